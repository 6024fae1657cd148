/* The figures of cells, for any maze. lattice.c has the same for lattices, in less time and memory.
 */
#ifndef MAZESTAT_CELL_FIGURES_H
#define MAZESTAT_CELL_FIGURES_H

#include "figures.h"

/* `tiles` are the solution's, and may be none. */
bool measure_by_cells(const Grid *grid, const Ints *tiles, Value *of);

#endif
