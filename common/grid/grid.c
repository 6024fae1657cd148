#include "grid/grid.h"

#include <string.h>

const Point four_ways[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

bool grid_create(Grid *grid, int64_t width, int64_t height, char fill) {
    grid->levels = MAX(grid->levels, 1);
    grid->worlds = MAX(grid->worlds, 1);
    if (!check_size(width, height, (int64_t)grid->levels * grid->worlds, "tiles"))
        return false;
    grid->width = (int)width;
    grid->height = (int)height;
    grid->tiles = NEW_DENSE(char, grid_tile_count(grid));
    if (!grid->tiles)
        return false;
    memset(grid->tiles, fill, (size_t)grid_tile_count(grid));
    return grid_restate_keys(grid);
}

bool grid_restate_keys(Grid *grid) {
    Header header = {0};
    header_remove(&grid->header, "planes");
    bool ok = header_set_whole(&header, "width", (uint64_t)grid->width) &&
              header_set_whole(&header, "height", (uint64_t)grid->height) &&
              (!grid_names_planes(grid) ||
               header_set_whole(&header, "planes", (uint64_t)grid_planes(grid))) &&
              header_set_real(&header, "pitch", grid->pitch) &&
              header_merge(&header, &grid->header);
    header_free(&grid->header);
    grid->header = header;
    return ok;
}

int grid_find(const Grid *grid, char tile) {
    const char *found = memchr(grid->tiles, tile, (size_t)grid_tile_count(grid));
    return found ? (int)(found - grid->tiles) : -1;
}

int grid_count(const Grid *grid, char tile) {
    int found = 0;
    for (int i = 0, count = grid_tile_count(grid); i < count; i++)
        found += grid->tiles[i] == tile;
    return found;
}

bool grid_locate(const Grid *grid, int plane, Point at, int *tile) {
    if (!grid_holds(grid, at.x, at.y))
        return fail("%d,%d is outside the grid, whose tiles run from 0,0 to %d,%d", at.x, at.y,
                    grid->width - 1, grid->height - 1);
    *tile = plane * grid_area(grid) + at.y * grid->width + at.x;
    return true;
}

void grid_replace(Grid *grid, char from, char to) {
    char *tiles = grid->tiles;
    for (int i = 0, count = grid_tile_count(grid); i < count; i++)
        tiles[i] = (char)(tiles[i] == from ? to : tiles[i]);
}

void grid_free(Grid *grid) {
    free(grid->tiles);
    header_free(&grid->header);
    *grid = (Grid){0};
}
