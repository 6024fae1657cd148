/* The colour of what a ray meets, in linear light: stone walls on grass, under sun and sky. */
#ifndef MAZEVIEW_RENDER_SHADE_H
#define MAZEVIEW_RENDER_SHADE_H

#include "render/cast.h"

/* All that changes slowly from pixel to pixel, and so may be blended between rays. */
typedef struct {
    Triple light;   /* that falls on it; for what has no texture, its whole colour */
    float textured; /* 1 or 0 */
    Triple normal;
    float stony; /* from grass, 0, to wall, 1 */
} Surface;

Surface surface_at(const Landscape *landscape, const Hit *hit);
/* `blur` is the width of a pixel at that distance; finer detail fades out. */
Triple shade_surface(const Landscape *landscape, const Surface *surface, Triple at, float blur);
Triple shade_sky(Triple direction);

#define HAZE ((Triple){0.72f, 0.80f, 0.88f})

#endif
