/* The figures that only a lattice maze has. */
#ifndef MAZESTAT_LATTICE_H
#define MAZESTAT_LATTICE_H

#include "figures.h"

/* Replaces the search. */
void measure_cells(Roads *roads, Value *of);

/* What a wrong turning with so many tiles behind it adds to the difficulty. */
static inline int turning_difficulty(int tiles) {
    return tiles > 1 ? 2 * (32 - __builtin_clz((unsigned)tiles / 2)) : 0;
}

/* The decisions along a route, and the difficulty. Replaces the search. */
void measure_turnings(Roads *roads, const Ints *route, Value *of);

/* Appends a CSV row with the code of each cell's walls. */
bool format_patterns(const Grid *grid, Text *row);

#endif
