/* Whether an edge or a face keeps close enough to a surface. */
#ifndef MAZEMESH_DECIMATE_FIT_H
#define MAZEMESH_DECIMATE_FIT_H

#include "decimate/surface.h"

typedef struct {
    Point at;
    int height;
} Peg;

/* Between samples, a mesh may stray this many times the tolerance. */
#define SLACK_BETWEEN_SAMPLES 2.4

/* Looks where the edge crosses rows and columns. With the samples, those are the only places where
 * the error along a row or a column can peak. */
bool edge_fits(const Surface *surface, Peg a, Peg b);

/* Whether it is within the tolerance at each sample, and is no sliver that tilts away from the
 * surface and would show as a streak. The middles of its edges are known to fit. */
bool face_fits(const Surface *surface, const Peg *a, const Peg *b, const Peg *c);

/* The greatest error at a sample under the face, or the first that is past `enough`. */
double face_error(const Image *image, Peg a, Peg b, Peg c, double enough);

#endif
