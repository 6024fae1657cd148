#include "keys.h"

#include "base/distance.h"
#include "base/flood.h"
#include "image/bounds.h"

#include <string.h>

static bool restate_keys(const Grid *grid, int plane, const Layout *layout, Header *header) {
    if (!header_set_real(header, "pitch", grid->pitch * layout->scale) ||
        !header_set_real(header, "wall", layout->wall))
        return false;
    if (grid_names_planes(grid)) {
        uint64_t level = (uint64_t)grid->first_level + (uint64_t)(plane / grid->worlds);
        if (!header_set_whole(header, "level", level) ||
            !header_set_whole(header, "world", (uint64_t)(plane % grid->worlds)) ||
            !header_set_whole(header, "plane", (uint64_t)plane))
            return false;
    }
    bool ok = header_merge(header, &grid->header);
    if (ok && header_get(header, "level"))
        ok = header_set_whole(header, "planes", (uint64_t)grid_planes(grid));
    header_remove(header, "width");
    header_remove(header, "height");
    return ok;
}

static Vec2 pixel_of(const Layout *layout, Vec2 tiles) {
    return (Vec2){floor(layout->left + layout_offset(layout, tiles.x)),
                  floor(layout->top + layout_offset(layout, tiles.y))};
}

static double reach_in_pixels(const Layout *layout, double middle, double reach) {
    if (reach == 0)
        return 0;
    double at = layout_offset(layout, middle);
    return MAX(layout_offset(layout, middle + reach) - at,
               at - layout_offset(layout, middle - reach));
}

/* A smoothed or an exact wall may stand back from its tiles. A slanted door keeps its slant. */
static Vec2 with_slack(const Layout *layout, const Mark *mark) {
    double slack = layout->is_lattice || mark->reach.x == 0 ? 0 : 0.5 + layout->walls->slack;
    if (mark->slant)
        return vec2_add(mark->reach, vec2_scale(vec2_unit(mark->reach), slack));
    bool is_thin_door = is_door(mark->tile) && MIN(mark->reach.x, mark->reach.y) <= 1;
    return vec2_add(mark->reach, (Vec2){is_thin_door && mark->reach.x < mark->reach.y ? 0 : slack,
                                        is_thin_door && mark->reach.y < mark->reach.x ? 0 : slack});
}

static bool place_marks(const Grid *grid, int plane, const Layout *layout, Marks *marks) {
    if (!grid_find_marks(grid, plane, marks))
        return false;
    for (int i = 0; i < marks->count; i++) {
        Mark *mark = &marks->items[i];
        mark->reach = with_slack(layout, mark);
        mark->reach = (Vec2){reach_in_pixels(layout, mark->at.x, mark->reach.x),
                             reach_in_pixels(layout, mark->at.y, mark->reach.y)};
        mark->at = pixel_of(layout, mark->at);
    }
    return true;
}

static int roomiest(const Ints *tiles, const int *room) {
    int best = tiles->items[0];
    for (int i = 1; i < tiles->count; i++)
        best = room[tiles->items[i]] > room[best] ? tiles->items[i] : best;
    return best;
}

static bool find_holes(const Grid *grid, int plane, const Layout *layout, Holes *holes) {
    const char *tiles = grid_plane(grid, plane);
    if (!memchr(tiles, TILE_OUTSIDE, (size_t)grid_area(grid)))
        return true;
    Flood flood = {duplicate(tiles, (size_t)grid_area(grid)), grid->width, grid->height};
    int *room = NULL;
    bool ok = flood.bytes != NULL;
    for (int tile = 0; ok && tile < grid_area(grid); tile++) {
        if (flood.bytes[tile] != TILE_OUTSIDE)
            continue;
        ok = flood_from(&flood, tile, TILE_ROAD);
        if (!ok || flood_reached_edge(&flood))
            continue;
        if (!room)
            room = squared_distances(tiles, grid->width, grid->height, TILE_WALL);
        if (room) {
            Vec2 at = pixel_of(layout, grid_centre(grid, roomiest(&flood.region, room)));
            ok = PUSH(holes, (Point){(int)at.x, (int)at.y});
        }
        ok = ok && room;
    }
    free(room);
    free(flood.bytes);
    free(flood.region.items);
    return ok;
}

bool describe_plane(const Grid *grid, int plane, const Layout *layout, bool walled, Image *image) {
    Holes holes = {0};
    bool ok = restate_keys(grid, plane, layout, &image->header) &&
              place_marks(grid, plane, layout, &image->marks) && image_set_spans(image) &&
              (walled || find_holes(grid, plane, layout, &holes)) && image_set_holes(image, &holes);
    free(holes.items);
    return ok;
}
