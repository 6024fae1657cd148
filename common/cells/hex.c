/* Hexagons that point up, with odd rows set half a cell to the east. The proportions are whole
 * numbers of tiles near those of the regular shape. */
#include "cells/tiling.h"

enum { WIDTH = 20, SIDE = 12, ROW = 18, PITCH = 18, WALL = 4 };

static Point hex_size(Point cells) {
    return (Point){WALL + WIDTH * cells.x + (cells.y > 1 ? WIDTH / 2 : 0),
                   WALL + ROW * cells.y + SIDE / 2};
}

static void add_hexagon(Tiling *tiling, int x, int y) {
    static const Vec2 corners[6] = {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}};
    int odd = y % 2;
    int order[6] = {0, 5 - odd, 3, 1, 2, 4 + odd}; /* along the row, then back in the same column */
    Vec2 centre = {(WALL + WIDTH * (2 * x + 1 + odd)) / 2.0, WALL / 2.0 + SIDE + ROW * y}, ends[2];
    tiling_add_face(tiling, centre);
    for (int slot = 0; slot < 6; slot++) {
        for (int end = 0; end < 2; end++) {
            Vec2 corner = corners[(order[slot] + end) % 6];
            ends[end] = vec2_add(centre, (Vec2){corner.x * WIDTH / 2, corner.y * SIDE / 2});
        }
        tiling_add_side(tiling, ends[0], ends[1]);
    }
}

static bool lay_hexagons(Tiling *tiling) {
    for (int y = 0; y < tiling->cells.y; y++) {
        if (!PUSH(&tiling->rows, (CellRow){1 + y * tiling->cells.x, tiling->cells.x}))
            return false;
        for (int x = 0; x < tiling->cells.x; x++)
            add_hexagon(tiling, x, y);
    }
    return true;
}

const TilingKind hex_tiling = {
    "hex", "hexagons", 6, hex_size, PITCH, WALL, lay_hexagons, .is_cut_by_tiles = true};
