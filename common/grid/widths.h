/* How wide the walls and corridors of a grid are, where its header does not say. */
#ifndef GRID_WIDTHS_H
#define GRID_WIDTHS_H

#include "grid/grid.h"

/* The median width along the length of one kind of tile, where the width at a tile is the shortest
 * run through it along a row, a column or a diagonal. 0 if there are no such tiles. */
bool median_width(const char *tiles, int width, int height, bool (*is_kind)(char), double *median);

/* Sets grid->pitch. */
bool grid_measure_pitch(Grid *grid);

/* The walls' thickness in tiles: positive, and below the pitch. */
bool grid_wall_thickness(const Grid *grid, double *thickness);
bool grid_corridor_width(const Grid *grid, double *width);

#endif
