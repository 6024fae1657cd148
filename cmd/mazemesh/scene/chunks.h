/* How a plane is divided into square chunks. Lengths are in the frame's units, tiles or pixels. */
#ifndef MAZEMESH_SCENE_CHUNKS_H
#define MAZEMESH_SCENE_CHUNKS_H

#include "world/frame.h"

/* Borders are at the multiples of `side`. The last row and column reach to the plane's edge. */
typedef struct {
    int side;
    Point count; /* at least 1 each way */
} Chunks;

/* Chunks of about this many pitches, or units if there is no pitch. A remainder of less than a
 * pitch, such as a lattice's last wall, joins the chunk before it. */
Chunks chunks_of(const Frame *frame, int pitches);

#endif
