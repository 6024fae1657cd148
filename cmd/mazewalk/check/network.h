/* The regions of all a maze's planes, joined by their ladders and portals, and where an avatar gets
 * to in them. Keys are never used up, so gathering all within reach decides that. */
#ifndef MAZEWALK_CHECK_NETWORK_H
#define MAZEWALK_CHECK_NETWORK_H

#include "ground/regions.h"
#include "image/planes.h"

/* A stop, with its region numbered across the planes. */
typedef struct {
    Stop stop;
    int plane;
    int loose_ends; /* ways from it to planes that were not given */
} Station;

/* Starts zeroed. */
typedef struct {
    ARRAY(Station) stations;
    Marks marks; /* one for each station */
    ARRAY(uint32_t) locks;
    ARRAY(Border) borders; /* once it is joined, only those of locked regions */
    int *sets;             /* of the regions that no door separates */
    bool *reached;         /* by the root of each */
    bool is_partial;       /* some way leads to a plane that was not given */
} Network;

bool network_add(Network *network, const Regions *regions, int plane, PlanePlace place);
bool network_join(Network *network, const PlaneSet *planes);

/* Finds all that the avatar reaches from a station, if it starts with these keys. */
void network_explore(Network *network, const Station *from, uint32_t keys);
bool network_reached(const Network *network, const Station *station);
/* Whether the avatar has come up to this door. */
bool network_faces(const Network *network, const Station *door);

void network_free(Network *network);

#endif
