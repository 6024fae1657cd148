/* Works out a maze's figures, each only if it is wanted. */
#ifndef MAZESTAT_MEASURE_H
#define MAZESTAT_MEASURE_H

#include "figures.h"

/* Measures at least the wanted figures. `from` and `to` are find_route()'s. */
bool measure(const Grid *grid, int from, int to, FigureSet wanted, Figures *figures);

#endif
