/* Finds where a ray meets the terrain, by stepping over the squares that it passes above (Tevs,
 * Ihrke and Seidel, "Maximum Mipmaps for Fast, Accurate, and Scalable Dynamic Height Field
 * Rendering"). Between four samples the ground is bilinear. */
#ifndef MAZEVIEW_RENDER_CAST_H
#define MAZEVIEW_RENDER_CAST_H

#include "render/landscape.h"

typedef struct {
    float distance; /* negative if the ray meets nothing */
    Triple at;
    Triple side; /* the normal, if it met the terrain's cut edge; else zero */
} Hit;

/* The direction is a unit vector. */
Hit cast_ray(const Landscape *landscape, Triple from, Triple direction);

#endif
