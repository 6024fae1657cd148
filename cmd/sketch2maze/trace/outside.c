/* Outside is all that a ball can touch which is rolled in from far away and is too large for any
 * doorway. Where it touches the outer wall, no route can go round. */
#include "trace/outside.h"

#include "base/distance.h"
#include "base/flood.h"
#include "grid/strokes.h"
#include "grid/widths.h"
#include "ink/ink.h"

#include <string.h>

enum { NEAR = 1, FAR, SEEN, CHOSEN };
static const double ball_in_pitches = 2.5;

static bool keep_within(char *tiles, Point size, char source, double radius) {
    int *squares = squared_distances(tiles, size.x, size.y, (uint8_t)source);
    for (int i = 0; squares && i < size.x * size.y; i++)
        tiles[i] = squares[i] <= radius * radius ? NEAR : FAR;
    bool ok = squares != NULL;
    free(squares);
    return ok;
}

/* Writes the grid's tiles to `result`, but for those outside the `chosen` walls. */
static bool roll_ball(const Grid *grid, const char *chosen, char *result) {
    double radius = MIN(ball_in_pitches * grid->pitch, MAX(grid->width, grid->height) / 2.0);
    int pad = (int)radius + 2;
    Point size = {grid->width + 2 * pad, grid->height + 2 * pad};
    if (!check_size(size.x, size.y, 1, "tiles"))
        return false;
    Flood flood = {NEW(char, size.x *size.y), size.x, size.y};
    for (int y = 0; flood.bytes && y < grid->height; y++)
        memcpy(&flood.bytes[(y + pad) * size.x + pad], &chosen[y * grid->width],
               (size_t)grid->width);
    bool ok = flood.bytes && keep_within(flood.bytes, size, TILE_WALL, radius) &&
              flood_from(&flood, 0, SEEN) && keep_within(flood.bytes, size, SEEN, radius + 0.5);
    for (int i = 0; ok && i < grid_area(grid); i++) {
        bool is_touched =
            flood.bytes[(i / grid->width + pad) * size.x + i % grid->width + pad] == NEAR;
        result[i] = (char)(is_touched && chosen[i] != TILE_WALL ? TILE_OUTSIDE : grid->tiles[i]);
    }
    free(flood.bytes);
    free(flood.region.items);
    return ok;
}

static bool meets_wall(const Grid *grid, Point at, Point way, double corridor) {
    for (int i = 1; i <= corridor; i++)
        if (grid_at(grid, 0, at.x + i * way.x, at.y + i * way.y) == TILE_WALL)
            return i > corridor / 4;
    return false;
}

static int corridor_tiles(const Grid *grid, const Ints *tiles, double corridor) {
    int count = 0;
    for (int i = 0; i < tiles->count; i++) {
        Point at = grid_point(grid, tiles->items[i]);
        for (int way = 0; way < 2 && is_road(grid->tiles[tiles->items[i]]); way++)
            count += meets_wall(grid, at, four_ways[way], corridor) &&
                     meets_wall(grid, at, four_ways[way + 2], corridor);
    }
    return count;
}

/* Of the clusters of walls that stand a corridor apart, leaves the one with the most corridor. */
static bool choose_cluster(const Grid *grid, double corridor, char *walls) {
    Flood flood = {walls, grid->width, grid->height};
    bool ok = keep_within(walls, (Point){grid->width, grid->height}, TILE_WALL, 0.8 * corridor);
    int best = 0, most = -1;
    for (int i = 0; ok && i < grid_area(grid); i++) {
        if (walls[i] != NEAR || !(ok = flood_from(&flood, i, SEEN)))
            continue;
        int count = corridor_tiles(grid, &flood.region, corridor);
        best = count > most ? i : best;
        most = MAX(most, count);
    }
    ok = ok && flood_from(&flood, best, CHOSEN);
    for (int i = 0; i < grid_area(grid); i++)
        walls[i] = (char)(walls[i] == CHOSEN ? grid->tiles[i] : TILE_ROAD);
    free(flood.region.items);
    return ok;
}

static bool is_near(const Grid *grid, Point at, int reach, bool (*is_kind)(char)) {
    for (int y = at.y - reach; y <= at.y + reach; y++)
        for (int x = at.x - reach; x <= at.x + reach; x++)
            if (is_kind(grid_at(grid, 0, x, y)))
                return true;
    return false;
}

static bool is_inside(char tile) {
    return tile != TILE_OUTSIDE;
}

/* A whole maze is walled nearly all round, and no further walls run beside its outer one. */
static bool is_whole_maze(const Grid *grid, const Grid *kept, const Point *ends) {
    double edge = 0, open = 0, flanked = 0;
    for (int i = 0; i < grid_area(grid); i++) {
        Point at = grid_point(grid, i);
        for (int way = 0; way < 4 && kept->tiles[i] != TILE_OUTSIDE; way++) {
            Point step = four_ways[way];
            if (grid_at(kept, 0, at.x + step.x, at.y + step.y) != TILE_OUTSIDE)
                continue;
            bool meets_ink = false;
            for (int out = 1; out <= 1.2 * grid->pitch; out++)
                meets_ink |=
                    grid_at(grid, 0, at.x + out * step.x, at.y + out * step.y) == TILE_WALL &&
                    grid_at(kept, 0, at.x + out * step.x, at.y + out * step.y) == TILE_OUTSIDE;
            edge++;
            /* The ball skips slivers along a slanted wall. */
            open += !is_near(kept, at, 2, is_wall);
            flanked += meets_ink;
        }
    }
    for (int i = 0; i < 2; i++)
        if (ends[i].x != NO_PLACE && !is_near(kept, ends[i], (int)grid->pitch, is_inside))
            return false;
    return open < edge / 4 && flanked < edge / 2;
}

static bool drop_loose_walls(const Grid *grid, char *walls) {
    Flood flood = {walls, grid->width, grid->height, .by_corners = true};
    Grid rest = *grid;
    rest.tiles = walls;
    bool ok = true;
    for (int i = 0; ok && i < grid_area(grid); i++)
        if (walls[i] == TILE_WALL && faces_outside(grid, 0, grid_point(grid, i), 1))
            ok = flood_from(&flood, i, TILE_ROAD);
    free(flood.region.items);
    return ok && drop_patches(&rest, TILE_WALL, TILE_ROAD, grid_count(&rest, TILE_WALL) / 16.0);
}

/* Small marks, and ink that runs off the picture, are most often not the outer wall; so the first
 * attempt does without them. */
bool mark_outside(Grid *grid, double corridor, bool drops_clutter, const Point *ends) {
    size_t area = (size_t)grid_area(grid);
    Grid kept = *grid;
    kept.tiles = NEW(char, grid_area(grid));
    bool ok = kept.tiles != NULL, is_certain = false;
    for (int attempt = 0; ok && drops_clutter && !is_certain && attempt < 2; attempt++) {
        memcpy(kept.tiles, grid->tiles, area);
        ok = (attempt || drop_loose_walls(grid, kept.tiles)) &&
             choose_cluster(grid, corridor, kept.tiles) && roll_ball(grid, kept.tiles, kept.tiles);
        is_certain = ok && is_whole_maze(grid, &kept, ends) &&
                     8.0 * grid_count(&kept, TILE_WALL) > grid_count(grid, TILE_WALL);
    }
    if (is_certain)
        memcpy(grid->tiles, kept.tiles, area);
    free(kept.tiles);
    return ok && (is_certain || roll_ball(grid, grid->tiles, grid->tiles));
}
