/* Thicker walls for a free-form grid. */
#ifndef GRID_THICKEN_H
#define GRID_THICKEN_H

#include "grid/grid.h"

/* Walls grow by whole tiles on each side, of a grid that may have to be enlarged first. */
typedef struct {
    double wall; /* as it is */
    int zoom;    /* how many tiles across will stand for one */
    int growth;  /* in those; negative if the walls are clearly thicker already */
} Thickening;

/* For walls that are `share` of the pitch. */
bool plan_thickening(const Grid *grid, double share, Thickening *plan);
/* Enlarges the grid and gives it a border of the growth, which is positive. */
bool grid_make_room(Grid *grid, Thickening plan);
/* Then grows its walls. Fails if a route closes. */
bool grid_grow_walls(Grid *grid, int growth);

#endif
