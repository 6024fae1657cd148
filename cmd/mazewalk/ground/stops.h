/* A plane's marks, as places where the avatar stands. */
#ifndef MAZEWALK_GROUND_STOPS_H
#define MAZEWALK_GROUND_STOPS_H

#include "ground/footing.h"

typedef struct {
    char tile;    /* road for an S or an E that --from or --to has replaced */
    Point pixel;  /* of the mark */
    int node;     /* the nearest at which the avatar fits, if one is near */
    Box gate;     /* the nodes of its door or doorway; last.x is NO_PLACE if it has none */
    Vec2 line[2]; /* in metres: a slanted door is only this line of that box; else both are 0 */
    int region;   /* see regions.h */
} Stop;

typedef ARRAY(Stop) Stops;

bool find_stops(const Footing *footing, const Terms *terms, Stops *stops);

static inline bool is_gate(const Stop *stop) {
    return stop->gate.last.x != NO_PLACE;
}

/* Appends the nodes of the stops with this tile. */
bool list_stops(const Stops *stops, char tile, Ints *nodes);

#endif
