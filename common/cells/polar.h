/* Rings of cells round a central one. A ring has twice the cells of the last once they fit. The
 * pitch is the distance from ring to ring, and each ring is one of the tiling's rows. */
#ifndef CELLS_POLAR_H
#define CELLS_POLAR_H

#include "cells/tiling.h"

/* Beside SLOT_ALONG (clockwise) and SLOT_BACK (inwards). The centre's slots all lead outwards. */
enum { SLOT_AGAINST = 2, SLOT_OUTWARDS };
enum { CENTRE = 1, NARROWEST_CORRIDOR = 3 };

/* The least radius of the central cell. */
int polar_innermost(const TilingKind *kind, int pitch);

#endif
