#ifndef GRID_CROSSINGS_H
#define GRID_CROSSINGS_H

#include "grid/outline.h"

/* Whether any two sides that are not neighbours cross, or come within a hundredth of a tile. */
bool outline_crosses_itself(const Outline *outline, bool *crosses);

#endif
