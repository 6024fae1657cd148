/* Ink as a grid with a tile for each pixel: wall where there is ink, and road elsewhere. */
#ifndef SKETCH2MAZE_INK_INK_H
#define SKETCH2MAZE_INK_INK_H

#include "grid/grid.h"
#include "photo/grey.h"

/* In pixels. */
typedef struct {
    double stroke, corridor;
} Widths;

/* Levels below `strong` are ink, and so are those below `weak` that join them. */
bool ink_from_grey(const Grey *grey, int strong, int weak, Grid *ink);
/* Replaces each patch of one tile that is smaller than `area` by another. */
bool drop_patches(Grid *grid, char from, char to, double area);
bool measure_widths(const Grid *ink, Widths *widths);
/* Fills gaps of up to `gap` pixels between ink, along lines in eight directions. A closing by a
 * square or a disc would erode such a bridge away again wherever the stroke slants. */
bool bridge_gaps(Grid *ink, double gap);

#endif
