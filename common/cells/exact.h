/* The true outline of a tiling's walls: straight or round, and evenly thick. */
#ifndef CELLS_EXACT_H
#define CELLS_EXACT_H

#include "grid/outline.h"

/* Starts zeroed. In tiles; a corner may stand a little beyond the grid. */
typedef struct {
    bool is_found; /* not if the tiles disagree with any tiling, or such thick walls would meet */
    Outline walls;
    Outline floor; /* all that the outer wall's outer face encloses, doorways included */
} ExactWalls;

/* An arc becomes chords that stay within `tolerance` of it. */
bool find_exact_walls(const Grid *grid, double thickness, double tolerance, ExactWalls *exact);
void exact_walls_free(ExactWalls *exact);

#endif
