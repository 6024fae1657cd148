/* The cells of a lattice and of a tiling, whose places are known beforehand. */
#include "cells/cells.h"

static bool add_cell(Cells *cells, int tile) {
    cells->cell_of[tile] = cells->cells.count;
    return PUSH(&cells->cells, (Cell){tile});
}

/* With the cell before it, `step` tiles back, if there is one. Beside a missing post it is a
 * room's. */
static bool add_lattice_passage(Cells *cells, int tile, int step, int across) {
    const char *tiles = cells->grid->tiles;
    int middle = tile - step;
    Passage passage = {{cells->cell_of[middle - step], cells->cell_of[tile]}, middle};
    if (passage.cells[0] < 0 || tiles[middle] == TILE_OUTSIDE)
        return true;
    if (is_road(tiles[middle - across]) || is_road(tiles[middle + across]))
        passage.kind = PASSAGE_IN_ROOM;
    Passages *list = is_road(tiles[middle]) ? &cells->passages : &cells->walls;
    return PUSH(list, passage);
}

bool find_lattice_cells(Cells *cells) {
    const Grid *grid = cells->grid;
    bool ok = true;
    for (int plane = 0; plane < grid_planes(grid); plane++) {
        for (int y = 1; y < grid->height; y += 2) {
            for (int x = 1; ok && x < grid->width; x += 2) {
                int tile = plane * grid_area(grid) + y * grid->width + x;
                if (is_road(grid->tiles[tile]))
                    ok = add_cell(cells, tile) &&
                         (x == 1 || add_lattice_passage(cells, tile, 1, grid->width)) &&
                         (y == 1 || add_lattice_passage(cells, tile, grid->width, 1));
            }
        }
    }
    return ok;
}

bool find_tiling_cells(Cells *cells) {
    const TiledMaze *maze = &cells->tiled;
    const Tiling *tiling = &maze->tiling;
    const Face *faces = tiling->faces.items;
    bool ok = true;
    for (int face = 0; ok && face < tiling->faces.count; face++)
        ok = !maze->has_face[face] || add_cell(cells, tile_under(cells->grid, faces[face].centre));
    for (int index = 0; ok && index < tiling->edges.count; index++) {
        const Edge *edge = &tiling->edges.items[index];
        if (tiled_sides(maze, edge) < 2)
            continue;
        Passage passage = {.tile = tile_under(cells->grid, edge_point(tiling, edge, 0.5)),
                           .edge = index};
        for (int side = 0; side < 2; side++)
            passage.cells[side] =
                cells->cell_of[tile_under(cells->grid, faces[edge->faces[side]].centre)];
        Passages *list = is_road(maze->on_edge[index]) ? &cells->passages : &cells->walls;
        ok = PUSH(list, passage);
    }
    return ok;
}
