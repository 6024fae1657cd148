#include "grid/thicken.h"

#include "base/distance.h"
#include "base/flood.h"
#include "grid/marks.h"
#include "grid/roads.h"
#include "grid/widths.h"

/* A coarser grid is enlarged first, or a tile more on each side would be too big a step. */
enum { FINE_PITCH = 12, CHECKED = 1 };

typedef struct {
    Topology topology;
    int marks;
} Routes;

static bool count_routes(const Grid *grid, Routes *routes) {
    Roads roads;
    Marks marks = {0};
    bool ok = roads_create(&roads, grid);
    if (ok)
        routes->topology = roads_topology(&roads);
    for (int plane = 0; ok && plane < grid_planes(grid); plane++)
        ok = grid_find_marks(grid, plane, &marks);
    routes->marks = marks.count;
    roads_free(&roads);
    free(marks.items);
    return ok;
}

static void copy_enlarged(const Grid *from, int plane, int zoom, int border, Grid *to) {
    for (int y = 0; y < from->height * zoom; y++)
        for (int x = 0; x < from->width * zoom; x++)
            grid_plane(to, plane)[(y + border) * to->width + x + border] =
                grid_at(from, plane, x / zoom, y / zoom);
}

static bool grow_walls(Grid *grid, int plane, int growth) {
    char *tiles = grid_plane(grid, plane);
    int *squared = squared_distances(tiles, grid->width, grid->height, TILE_WALL);
    if (!squared)
        return false;
    for (int i = 0; i < grid_area(grid); i++)
        if (squared[i] <= (int64_t)growth * (growth + 1))
            tiles[i] = TILE_WALL;
    free(squared);
    return true;
}

/* Growing walls pinch off the tips of sharp corners, which were never routes. */
static bool fill_pockets(Grid *grid, int plane) {
    char *tiles = grid_plane(grid, plane);
    Flood flood = {NEW(char, grid_area(grid)), grid->width, grid->height, .by_corners = false};
    bool ok = flood.bytes != NULL;
    for (int i = 0; ok && i < grid_area(grid); i++)
        flood.bytes[i] = is_road(tiles[i]) ? 0 : CHECKED;
    for (int i = 0; ok && i < grid_area(grid); i++) {
        if (flood.bytes[i] || !(ok = flood_from(&flood, i, CHECKED)))
            continue;
        bool pocket = flood.region.count < grid->pitch * grid->pitch / 16;
        for (int j = 0; pocket && j < flood.region.count; j++)
            pocket = !is_mark(tiles[flood.region.items[j]]);
        for (int j = 0; pocket && j < flood.region.count; j++)
            tiles[flood.region.items[j]] = TILE_WALL;
    }
    free(flood.bytes);
    free(flood.region.items);
    return ok;
}

bool grid_grow_walls(Grid *grid, int growth) {
    Routes before, after;
    bool ok = true;
    for (int plane = 0; ok && plane < grid_planes(grid); plane++)
        ok = fill_pockets(grid, plane);
    ok = ok && count_routes(grid, &before);
    for (int plane = 0; ok && plane < grid_planes(grid); plane++)
        ok = grow_walls(grid, plane, growth) && fill_pockets(grid, plane);
    if (!ok || !count_routes(grid, &after))
        return false;
    return (after.topology.components == before.topology.components &&
            after.topology.loops >= before.topology.loops && after.marks >= before.marks) ||
           fail("walls that thick close a route; give a smaller --wall-width");
}

bool plan_thickening(const Grid *grid, double share, Thickening *plan) {
    if (!grid_wall_thickness(grid, &plan->wall))
        return false;
    plan->zoom = (int)ceil(FINE_PITCH / MAX(grid->pitch, 1));
    plan->growth = nearest_int((share * grid->pitch - plan->wall) * plan->zoom / 2);
    return true;
}

bool grid_make_room(Grid *grid, Thickening plan) {
    int zoom = plan.zoom, growth = plan.growth;
    Grid thick = {.levels = grid->levels,
                  .worlds = grid->worlds,
                  .first_level = grid->first_level,
                  .pitch = grid->pitch * zoom};
    bool ok = grid_create(&thick, grid->width * zoom + 2 * growth, grid->height * zoom + 2 * growth,
                          TILE_OUTSIDE) &&
              header_merge(&thick.header, &grid->header) &&
              header_set_real(&thick.header, "wall", plan.wall * zoom + 2 * growth);
    for (int plane = 0; ok && plane < grid_planes(grid); plane++)
        copy_enlarged(grid, plane, zoom, growth, &thick);
    grid_free(grid);
    *grid = thick;
    return ok;
}
