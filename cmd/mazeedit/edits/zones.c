#include "edits/zones.h"

bool find_zones(Roads *roads, int **zones) {
    const Grid *grid = roads->grid;
    bool stops[256] = {false}, has_doors = false;
    for (int tile = 0; tile < grid_tile_count(grid); tile++) {
        if (is_door(grid->tiles[tile]))
            has_doors = stops[(int)grid->tiles[tile]] = true;
    }
    *zones = NULL;
    if (!has_doors)
        return true;
    *zones = NEW(int, grid_tile_count(grid));
    if (!*zones)
        return false;
    roads_forget(roads);
    for (int tile = 0; tile < grid_tile_count(grid); tile++) {
        if (!is_road(grid->tiles[tile]) || is_door(grid->tiles[tile]) || roads->depth[tile])
            continue;
        int first = roads->count;
        roads_add_source(roads, tile);
        roads_search(roads, stops);
        for (int i = first; i < roads->count; i++)
            (*zones)[roads->reached[i]] = tile + 1;
    }
    return true;
}
