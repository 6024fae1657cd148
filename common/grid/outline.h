/* The outlines of a plane's walls, or of any other kind of tile, as closed polygons. */
#ifndef GRID_OUTLINE_H
#define GRID_OUTLINE_H

#include "base/geometry.h"
#include "grid/grid.h"

typedef ARRAY(Vec2) Polyline;

/* Starts zeroed. In the picture, the inside is on the right of each loop. Tiles that touch by a
 * corner are inside one loop, as they are one barrier to the roads. */
typedef struct {
    Polyline points; /* in tiles; loop after loop */
    Ints ends;       /* of each loop in `points` */
} Outline;

/* With a tolerance of 0, the loops follow the tiles' edges. With more, staircases become the curves
 * that they stand for, to within that many tiles; square corners stay, no loops cross, and every
 * tile's centre stays on its own side. */
bool outline_trace(const Grid *grid, int plane, bool (*is_inside)(char), double tolerance,
                   Outline *outline);

/* Cuts off the corners that stand beyond a grid of this size. */
bool outline_clip(Outline *outline, Vec2 size);

static inline int outline_start(const Outline *outline, int loop) {
    return loop ? outline->ends.items[loop - 1] : 0;
}

void outline_free(Outline *outline);

#endif
