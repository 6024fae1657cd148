/* Tells the maze from the ground round it. */
#ifndef SKETCH2MAZE_TRACE_OUTSIDE_H
#define SKETCH2MAZE_TRACE_OUTSIDE_H

#include "grid/grid.h"

/* Turns that ground into outside tiles. With `drops_clutter`, ink that is certainly not the maze's
 * goes too. The two `ends`, unless their x is NO_PLACE, are known to be at the maze. */
bool mark_outside(Grid *grid, double corridor, bool drops_clutter, const Point *ends);

#endif
