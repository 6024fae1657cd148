/* A heightmap, the heights that a mesh's vertices take on it, and how far a face may stray.
 *
 * A chord across a bend errs to one side only, so a vertex on the surface wastes half of the
 * tolerance. Vertices are therefore moved outwards from each bend, which lets faces be larger. */
#ifndef MAZEMESH_DECIMATE_SURFACE_H
#define MAZEMESH_DECIMATE_SURFACE_H

#include "image/image.h"

/* A sample's place, as y << 16 | x. */
typedef uint32_t Spot;

typedef ARRAY(Spot) Spots;

typedef struct {
    const Image *image;
    Image lifted;     /* the height of a vertex at each sample */
    int low, high;    /* the extremes of both */
    double tolerance; /* in the samples' units */
} Surface;

static inline Spot spot_at(int x, int y) {
    return (Spot)y << 16 | (Spot)x;
}

static inline Point spot_point(Spot spot) {
    return (Point){(int)(spot & 0xffff), (int)(spot >> 16)};
}

static inline int lifted_at(const Surface *surface, Point at) {
    return image_row(&surface->lifted, at.y)[at.x];
}

/* Whether a straight line between the two runs along the image's border. */
static inline bool along_border(const Image *image, Point a, Point b) {
    return (a.x == b.x && (a.x == 0 || a.x == image->width - 1)) ||
           (a.y == b.y && (a.y == 0 || a.y == image->height - 1));
}

void find_extremes(const Image *image, int *low, int *high);

/* Its tolerance is 0. Free `lifted` whatever the result. */
bool surface_create(Surface *surface, const Image *image);

/* Raises the tolerance. No vertex moves by more than the increase, so a mesh that fitted still
 * does. */
bool surface_relax(Surface *surface, double tolerance, int threads);

#endif
