/* Which way a corridor runs from a mark. */
#ifndef WORLD_FACING_H
#define WORLD_FACING_H

#include "base/geometry.h"

typedef enum { GROUND_ROAD, GROUND_WALL, GROUND_BEYOND } Ground;

typedef Ground GroundProbe(const void *context, Vec2 at);

/* The heading with the longest clear view that ends at a wall, and so leads into the maze. The
 * corridor's width is in the probe's units. */
double corridor_heading(GroundProbe *probe, const void *context, Vec2 from, double corridor);

#endif
