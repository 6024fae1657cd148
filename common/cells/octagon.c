/* Octagons in rows and columns, and then the squares that stand on a corner between each four. */
#include "cells/tiling.h"

enum { WIDTH = 32, PITCH = 20, WALL = 4 };

/* What a corner takes off each side: near WIDTH / (2 + sqrt 2), and exact in binary. */
#define CUT 9.375

static Point octagon_size(Point cells) {
    return (Point){WALL + WIDTH * cells.x, WALL + WIDTH * cells.y};
}

/* The centre is in half widths. */
static void add_polygon(Tiling *tiling, int x, int y, const Vec2 *corners, int count) {
    Vec2 centre = {(WALL + WIDTH * x) / 2.0, (WALL + WIDTH * y) / 2.0};
    tiling_add_face(tiling, centre);
    for (int i = 0; i < count; i++)
        tiling_add_side(tiling, vec2_add(centre, corners[i]),
                        vec2_add(centre, corners[(i + 1) % count]));
}

static bool lay_octagons(Tiling *tiling) {
    const double far = WIDTH / 2.0, near = far - CUT;
    const Vec2 octagon[] = {{far, -near}, {far, near},   {near, far},   {-near, far},
                            {-far, near}, {-far, -near}, {-near, -far}, {near, -far}};
    const Vec2 square[] = {{CUT, 0}, {0, CUT}, {-CUT, 0}, {0, -CUT}};
    for (int y = 0; y < tiling->cells.y; y++)
        for (int x = 0; x < tiling->cells.x; x++)
            add_polygon(tiling, 2 * x + 1, 2 * y + 1, octagon, COUNT_OF(octagon));
    for (int y = 1; y < tiling->cells.y; y++)
        for (int x = 1; x < tiling->cells.x; x++)
            add_polygon(tiling, 2 * x, 2 * y, square, COUNT_OF(square));
    return true;
}

const TilingKind octagon_tiling = {"octagon", "octagons", 8,           octagon_size,
                                   PITCH,     WALL,       lay_octagons};
