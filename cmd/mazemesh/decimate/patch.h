/* Removes vertices from one piece of a mesh, and leaves its seams with other pieces alone. */
#ifndef MAZEMESH_DECIMATE_PATCH_H
#define MAZEMESH_DECIMATE_PATCH_H

#include "decimate/surface.h"

typedef struct {
    const Surface *surface;
    bool *settled; /* for each sample: its vertex could not be removed when last tried */
    double share;  /* of the faces, the most that may go */

} Thinning;

/* `faces` has three spots for each. */
bool thin_patch(const Thinning *thinning, Spots *faces);

#endif
