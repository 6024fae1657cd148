/* How far a face strays from the samples under it, and from the points halfway between them. */
#ifndef MAZEMESH_NET_MISFIT_H
#define MAZEMESH_NET_MISFIT_H

#include "base/geometry.h"
#include "base/memory.h"
#include "base/number.h"

/* Places are in units of 1/FINE pixel. */
enum { FINE = 64 };

/* Halfway between two samples, a mesh may stray this many times the tolerance. */
#define HALFWAY_SLACK 2.49F

/* A rectangle of an image. */
typedef struct {
    const uint16_t *samples;
    int width, height, stride;
    float tolerance;        /* in the samples' units */
    const uint16_t *spread; /* how far each sample may be off, either way; or NULL */
    bool skips_halfway;     /* for a quick first pass */
} Field;

enum { MOVES_X = 1, MOVES_Y = 2, MOVES_FLAT = 3, MOVES_UP = 4, MOVES_FREELY = 7 };
enum { SLOPED, ON_FLOOR, ON_TOP };

/* A vertex. */
typedef struct {
    Point at;
    float height;
    uint8_t moves, level;
    uint8_t tries;       /* of moving or removing it */
    uint8_t ports, knot; /* in a stamp: a bit for each wall that leaves from it, at that knot */
    bool is_rim;         /* of a stamp's window */
    int edge;            /* a half-edge that leaves it, or NO_EDGE */
} Post;

typedef ARRAY(Post) Posts;

/* Errors are in tolerances, and only those past the hinge count. */
typedef struct {
    float cost; /* the sum of the squares of their excess */
    float worst, worst_on_sample;
    Point worst_at;
    float pull, weight; /* raising the first corner by -pull / weight would cost least */
    Vec2 slope;         /* tolerances a pixel */
} Misfit;

/* The corners turn clockwise, and lie in the field. */
Misfit face_misfit(const Field *field, const Post *a, const Post *b, const Post *c, float hinge);

static inline int field_at(const Field *field, int x, int y) {
    return field->samples[y * field->stride + x];
}

static inline Point field_corner(const Field *field) {
    return (Point){(field->width - 1) * FINE, (field->height - 1) * FINE};
}

/* Bilinear. */
float field_height(const Field *field, Point at);

static inline bool is_level_face(const Post *a, const Post *b, const Post *c) {
    return a->level & b->level & c->level;
}

#endif
