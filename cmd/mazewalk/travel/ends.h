/* Where a walk over one plane begins and ends. */
#ifndef MAZEWALK_TRAVEL_ENDS_H
#define MAZEWALK_TRAVEL_ENDS_H

#include "ground/regions.h"

/* Nodes. Starts zeroed. */
typedef struct {
    Ints starts; /* one, or none */
    Ints goals;
} Ends;

/* The first S, and every E. On one plane of several, ladders and portals stand in for both; but
 * they are goals only with `to_links`. */
bool choose_ends(const Regions *regions, bool to_links, Ends *ends);
void ends_free(Ends *ends);

#endif
