/* Cuts the regions between line segments into triangles, with no new points. */
#ifndef MAZEMESH_WALLS_TESSELLATE_H
#define MAZEMESH_WALLS_TESSELLATE_H

#include "base/memory.h"
#include "base/number.h"

/* Segments meet only at their ends, or coincide. Coordinates are from 0 to 2^29. */
typedef struct {
    Point from, to;
    int toggles; /* the bits that differ between the regions on its two sides */
} Segment;

typedef ARRAY(Segment) Segments;

/* Starts zeroed. */
typedef struct {
    ARRAY(Point) points;
    Ints corners; /* three points a face, clockwise in the picture */
    Ints regions; /* each face's bits; the outside, which has none, is left out */
} Tessellation;

/* Reorders the segments. */
bool tessellate(Segments *segments, Tessellation *result);
void tessellation_free(Tessellation *tessellation);

#endif
