/* Opens dead ends in a maze that has no cells. */
#ifndef MAZEEDIT_EDITS_BRAID_FREE_FORM_H
#define MAZEEDIT_EDITS_BRAID_FREE_FORM_H

#include "base/random.h"
#include "grid/grid.h"

bool braid_free_form(Grid *grid, double share, Random *random);

#endif
