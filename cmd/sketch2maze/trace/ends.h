/* Gives a maze from a picture its start and its exit. */
#ifndef SKETCH2MAZE_TRACE_ENDS_H
#define SKETCH2MAZE_TRACE_ENDS_H

#include "grid/grid.h"

/* Turns what only looks like road, in the hollows of the outer wall, into outside ground. */
bool drop_hollows(Grid *grid, double corridor);
/* S goes to the road nearest ends[0], and E to that nearest ends[1]. An end whose x is NO_PLACE
 * takes a gap in the outer wall or, failing that, a far corner, and then *guessed is set. */
bool mark_ends(Grid *grid, double corridor, const Point *ends, bool *guessed);

#endif
