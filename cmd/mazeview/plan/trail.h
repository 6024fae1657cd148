/* A route as a line. Where corridors are wide, it is eased from the shortest way into their middle.
 */
#ifndef MAZEVIEW_PLAN_TRAIL_H
#define MAZEVIEW_PLAN_TRAIL_H

#include "grid/marks.h"
#include "plan/drawing.h"

/* Adds the stretches that lie in this plane to the last shape. */
bool draw_trail(Drawing *drawing, const Grid *grid, int plane, const Ints *route,
                const Marks *marks, double corridor);

#endif
