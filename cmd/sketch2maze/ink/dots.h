/* The pair of coloured dots with which people mark a start and an exit. */
#ifndef SKETCH2MAZE_INK_DOTS_H
#define SKETCH2MAZE_INK_DOTS_H

#include "ink/ink.h"

/* If the ink holds a red dot and a green or blue one, rubs them out and sets ends[0] to the green
 * one's centre and ends[1] to the red one's. */
bool take_dots(const Photo *photo, const Grey *grey, Grid *ink, Point *ends);

#endif
