/* The parts into which its doors cut a maze. A new opening within one bypasses no door. */
#ifndef MAZEEDIT_EDITS_ZONES_H
#define MAZEEDIT_EDITS_ZONES_H

#include "grid/roads.h"

/* Sets *zones to a number for each tile, which the caller frees, or to NULL if there are no doors.
 * Replaces the search. */
bool find_zones(Roads *roads, int **zones);

static inline bool in_one_zone(const int *zones, int a, int b) {
    return !zones || (zones[a] && zones[a] == zones[b]);
}

#endif
