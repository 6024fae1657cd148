/* A heightmap made ready for rays. Its unit of length is the pixel, in all three directions. */
#ifndef MAZEVIEW_RENDER_LANDSCAPE_H
#define MAZEVIEW_RENDER_LANDSCAPE_H

#include "base/space.h"
#include "image/image.h"
#include "world/world.h"

enum { MAX_LEVELS = 17 };

typedef struct {
    float x, y, z;
} Triple;

/* What shading needs to know at a sample. Heights are in the samples' own units. */
typedef struct {
    uint16_t shadow; /* the sun does not reach below this */
    uint16_t around; /* the mean height nearby, which hides the sky */
    uint16_t floor;  /* the height of the road nearby */
    uint16_t mark;   /* the place, from 1, of a mark that is painted here */
} Light;

/* Each level holds the highest sample of every square of 2^level cells. */
typedef struct {
    int width;
    uint16_t *highest;
} Mipmap;

typedef struct {
    const Image *image;
    float rise;   /* pixels for one unit of a sample */
    float metres; /* in a pixel, at the default scale */
    float slab;   /* how far the ground goes down below 0 */
    float mark_radius;
    Triple sun; /* a unit vector towards it */
    Light *lights;
    Mipmap levels[MAX_LEVELS];
    int top_level; /* which is one square */
} Landscape;

/* The landscape starts zeroed. `sun` is a compass bearing in turns. */
bool landscape_create(Landscape *landscape, const World *world, double sun);
void landscape_free(Landscape *landscape);

static inline Triple triple_of(Vec3 vector) {
    return (Triple){(float)vector.x, (float)vector.y, (float)vector.z};
}

/* a + b * share */
static inline Triple triple_step(Triple a, Triple b, float share) {
    return (Triple){a.x + b.x * share, a.y + b.y * share, a.z + b.z * share};
}

static inline float triple_dot(Triple a, Triple b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Triple triple_scale(Triple a, float factor) {
    return (Triple){a.x * factor, a.y * factor, a.z * factor};
}

static inline Triple triple_unit(Triple a) {
    return triple_scale(a, 1 / sqrtf(triple_dot(a, a)));
}

static inline Triple triple_mix(Triple a, Triple b, float share) {
    return triple_step(triple_scale(a, 1 - share), b, share);
}

#endif
