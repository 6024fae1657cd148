/* Mazes of any tiling but squares, drawn as free-form grids. */
#ifndef MAZEGEN_TILINGS_H
#define MAZEGEN_TILINGS_H

#include "grid/grid.h"
#include "plan.h"

bool build_tiling(const Plan *plan, uint64_t seed, Grid *grid);

#endif
