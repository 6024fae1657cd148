/* Draws one plane of a maze from above, in units of a tile. */
#ifndef MAZEVIEW_PLAN_PLAN_H
#define MAZEVIEW_PLAN_PLAN_H

#include "plan/drawing.h"
#include "plan/overlay.h"

/* With `thin`, the walls of a lattice or a tiling are lines. */
bool draw_plane(Drawing *drawing, const Grid *grid, int plane, const Overlay *overlay, bool thin);

#endif
