/* What --solution and --distance show over a maze. */
#ifndef MAZEVIEW_PLAN_OVERLAY_H
#define MAZEVIEW_PLAN_OVERLAY_H

#include "grid/grid.h"

/* Starts zeroed. */
typedef struct {
    Ints route;    /* empty if there is none */
    uint8_t *heat; /* for each tile, its band plus 1, or 0 if no start leads there; or NULL */
} Overlay;

bool overlay_distance(const Grid *grid, Overlay *overlay);
void overlay_free(Overlay *overlay);

#endif
