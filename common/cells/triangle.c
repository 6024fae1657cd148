/* Triangles that point up and down in turn. The proportions are whole numbers of tiles near those
 * of the regular shape. */
#include "cells/tiling.h"

enum { SIDE = 28, ROW = 24, PITCH = 16, WALL = 4 };

static Point triangle_size(Point cells) {
    return (Point){WALL + SIDE / 2 * (cells.x + 1), WALL + ROW * cells.y};
}

static void add_triangle(Tiling *tiling, int x, int y) {
    int down = (x + y) % 2;
    double middle = (WALL + SIDE * (x + 1)) / 2.0;
    double base = WALL / 2.0 + ROW * (y + !down), tip = WALL / 2.0 + ROW * (y + down);
    Vec2 apex = {middle, tip}, west = {middle - SIDE / 2.0, base},
         east = {middle + SIDE / 2.0, base};
    tiling_add_face(tiling, (Vec2){middle, (2 * base + tip) / 3});
    tiling_add_side(tiling, apex, east);
    tiling_add_side(tiling, west, east);
    tiling_add_side(tiling, apex, west);
}

static bool lay_triangles(Tiling *tiling) {
    if (tiling->cells.x == 1 && tiling->cells.y > 2)
        return fail("a single column of triangles is not connected; make --size at least 2 wide");
    for (int y = 0; y < tiling->cells.y; y++)
        for (int x = 0; x < tiling->cells.x; x++)
            add_triangle(tiling, x, y);
    return true;
}

const TilingKind triangle_tiling = {
    "triangle", "triangles", 3, triangle_size, PITCH, WALL, lay_triangles, .is_cut_by_tiles = true};
