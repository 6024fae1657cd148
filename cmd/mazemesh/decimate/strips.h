/* The faces to start from: strips between rows, without the vertices inside level runs. */
#ifndef MAZEMESH_DECIMATE_STRIPS_H
#define MAZEMESH_DECIMATE_STRIPS_H

#include "decimate/surface.h"

/* Covers the samples from `first` to `last`, both included. Rectangles that share a side agree on
 * its vertices. */
bool lay_strips(const Surface *surface, Point first, Point last, Spots *faces);

#endif
