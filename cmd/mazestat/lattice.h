/* The figures of a lattice's cells, straight from its tiles. */
#ifndef MAZESTAT_LATTICE_H
#define MAZESTAT_LATTICE_H

#include "figures.h"

/* Replaces the search. */
void measure_cells(Roads *roads, Value *of);

/* The decisions along a route, and the difficulty. Replaces the search. */
void measure_turnings(Roads *roads, const Ints *route, Value *of);

/* Appends a CSV row with the code of each cell's walls. */
bool format_patterns(const Grid *grid, Text *row);

#endif
