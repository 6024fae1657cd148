#include "trace/ends.h"

#include "base/distance.h"
#include "base/flood.h"
#include "grid/farthest.h"
#include "grid/roads.h"

enum { SEEN = 1, WIDEST_GAP_IN_PITCHES = 4, NEAR_GAP_IN_PITCHES = 2 };

static bool is_at_edge(const Grid *grid, int tile) {
    Point at = grid_point(grid, tile);
    for (int way = 0; way < 4; way++)
        if (grid_at(grid, 0, at.x + four_ways[way].x, at.y + four_ways[way].y) == TILE_OUTSIDE)
            return true;
    return false;
}

bool drop_hollows(Grid *grid, double corridor) {
    Flood flood = {grid->tiles, grid->width, grid->height};
    bool ok = true;
    for (int tile = 0; ok && tile < grid_area(grid); tile++) {
        if (grid->tiles[tile] != TILE_ROAD || !(ok = flood_from(&flood, tile, SEEN)))
            continue;
        int edge = 0;
        for (int i = 0; i < flood.region.count; i++)
            edge += is_at_edge(grid, flood.region.items[i]);
        if (flood.region.count < edge * corridor)
            flood_paint(&flood, TILE_OUTSIDE);
        else if (flood.region.count < corridor * corridor / 5)
            flood_paint(&flood, TILE_WALL);
    }
    grid_replace(grid, SEEN, TILE_ROAD);
    free(flood.region.items);
    return ok;
}

static double distance_between(const Grid *grid, int tile, Point point) {
    Point at = grid_point(grid, tile);
    return vec2_length((Vec2){at.x - point.x, at.y - point.y});
}

static int nearest_road(const Grid *grid, Point point) {
    int best = -1;
    double least = INFINITY;
    for (int tile = 0; tile < grid_area(grid); tile++) {
        if (grid->tiles[tile] == TILE_ROAD && distance_between(grid, tile, point) < least) {
            least = distance_between(grid, tile, point);
            best = tile;
        }
    }
    return best;
}

/* The widest gap that the search has reached, away from `taken` unless that is -1. */
static int widest_gap(const Roads *roads, const int *clearance, double corridor, int taken) {
    const Grid *grid = roads->grid;
    int best = -1;
    for (int tile = 0; tile < grid_area(grid); tile++)
        if (roads->depth[tile] && grid->tiles[tile] == TILE_ROAD && is_at_edge(grid, tile) &&
            clearance[tile] >= corridor * corridor / 25 &&
            (best < 0 || clearance[tile] > clearance[best]) &&
            (taken < 0 || distance_between(grid, tile, grid_point(grid, taken)) >
                              MAX(sqrt(clearance[taken]), corridor) * 1.5))
            best = tile;
    return best;
}

/* The mark reaches from wall to wall, so that nothing passes it by. */
static void mark_gap(Grid *grid, int middle, double clearance, char mark) {
    Point centre = grid_point(grid, middle);
    int reach = (int)clearance;
    for (int y = centre.y - reach; y <= centre.y + reach; y++)
        for (int x = centre.x - reach; x <= centre.x + reach; x++)
            if (grid_at(grid, 0, x, y) == TILE_ROAD && is_at_edge(grid, y * grid->width + x) &&
                distance_between(grid, y * grid->width + x, centre) < clearance)
                grid->tiles[y * grid->width + x] = mark;
}

static int far_corner(Roads *roads, const int *clearance, double corridor, int from) {
    int far = roads_search_from(roads, from);
    for (int i = roads->count - 1; i > 0; i--)
        if (clearance[roads->reached[i]] >= corridor * corridor / 9)
            return roads->reached[i];
    return far;
}

static bool mark_missing(Grid *grid, Roads *roads, const int *clearance, double corridor,
                         int *tiles, bool *guessed) {
    static const char marks[] = {TILE_START, TILE_EXIT};
    bool is_gap[2] = {false};
    if (MAX(tiles[0], tiles[1]) >= 0) {
        roads_search_from(roads, MAX(tiles[0], tiles[1]));
    } else {
        roads_search_largest(roads);
        is_gap[0] = (tiles[0] = widest_gap(roads, clearance, corridor, -1)) >= 0;
        *guessed = !is_gap[0];
        if (*guessed)
            return mark_farthest(grid);
    }
    int missing = tiles[0] >= 0, known = tiles[!missing];
    is_gap[missing] = (tiles[missing] = widest_gap(roads, clearance, corridor, known)) >= 0;
    *guessed = !is_gap[missing];
    if (*guessed)
        tiles[missing] = far_corner(roads, clearance, corridor, known);
    bool swaps = is_gap[0] && is_gap[1] &&
                 distance_between(grid, tiles[0], (Point){0, 0}) >
                     distance_between(grid, tiles[1], (Point){0, 0});
    for (int i = 0; i < 2; i++) {
        if (is_gap[i])
            mark_gap(grid, tiles[i], sqrt(clearance[tiles[i]]), marks[i ^ swaps]);
        grid->tiles[tiles[i]] = marks[i ^ swaps];
    }
    return true;
}

/* Marks the road along the edge that joins the tiles in `gap`, up to some way from `middle`. */
static bool fill_gap(Grid *grid, Ints *gap, Point middle, char mark) {
    for (int i = 0; i < gap->count; i++) {
        Point at = grid_point(grid, gap->items[i]);
        for (int y = at.y - 1; y <= at.y + 1; y++) {
            for (int x = at.x - 1; x <= at.x + 1; x++) {
                int tile = y * grid->width + x;
                if (grid_at(grid, 0, x, y) != TILE_ROAD || !is_at_edge(grid, tile) ||
                    distance_between(grid, tile, middle) > WIDEST_GAP_IN_PITCHES * grid->pitch)
                    continue;
                grid->tiles[tile] = mark;
                if (!PUSH(gap, tile))
                    return false;
            }
        }
    }
    return true;
}

/* An end in a gap, or just inside one, takes all of it, or the rest would be a way out. */
static bool claim_gap(Grid *grid, Roads *roads, char mark) {
    int end = grid_find(grid, mark), nearest = 0;
    if (end < 0)
        return true;
    roads_search_near(roads, end, (int)(NEAR_GAP_IN_PITCHES * grid->pitch));
    while (nearest < roads->count && !is_at_edge(grid, roads->reached[nearest]))
        nearest++;
    if (nearest == roads->count)
        return true;
    Ints tiles = {0};
    bool ok = roads_trace(roads, roads->reached[nearest], NULL, &tiles), is_free = true;
    for (int i = 0; i < tiles.count; i++)
        is_free &= grid->tiles[tiles.items[i]] == TILE_ROAD || grid->tiles[tiles.items[i]] == mark;
    for (int i = 0; is_free && i < tiles.count; i++)
        grid->tiles[tiles.items[i]] = mark;
    tiles.count = 0;
    for (int tile = 0; ok && tile < grid_area(grid); tile++)
        if (grid->tiles[tile] == mark && is_at_edge(grid, tile))
            ok = PUSH(&tiles, tile);
    ok = ok && fill_gap(grid, &tiles, grid_point(grid, end), mark);
    free(tiles.items);
    return ok;
}

/* A slit between two strokes is no way to a gap, so the search keeps off the walls. */
static bool claim_gaps(Grid *grid, const int *clearance, double corridor) {
    Grid middles = *grid;
    Roads roads = {0};
    middles.tiles = duplicate(grid->tiles, (size_t)grid_area(grid));
    for (int tile = 0; middles.tiles && tile < grid_area(grid); tile++)
        if (grid->tiles[tile] == TILE_ROAD && clearance[tile] < MIN(corridor * corridor / 25, 4))
            middles.tiles[tile] = TILE_WALL;
    bool ok = middles.tiles && roads_create(&roads, &middles) &&
              claim_gap(grid, &roads, TILE_START) && claim_gap(grid, &roads, TILE_EXIT);
    roads_free(&roads);
    free(middles.tiles);
    return ok;
}

bool mark_ends(Grid *grid, double corridor, const Point *ends, bool *guessed) {
    int tiles[2] = {-1, -1};
    for (int i = 0; i < 2; i++)
        if (ends[i].x != NO_PLACE && (tiles[i] = nearest_road(grid, ends[i])) >= 0)
            grid->tiles[tiles[i]] = i ? TILE_EXIT : TILE_START;
    Roads roads = {0};
    int *clearance = squared_distances(grid->tiles, grid->width, grid->height, TILE_WALL);
    bool ok = clearance && roads_create(&roads, grid);
    if (ok && (tiles[0] < 0 || tiles[1] < 0))
        ok = mark_missing(grid, &roads, clearance, corridor, tiles, guessed);
    if (ok && grid->pitch > 2)
        ok = claim_gaps(grid, clearance, corridor);
    roads_free(&roads);
    free(clearance);
    return ok;
}
