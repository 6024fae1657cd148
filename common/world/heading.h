/* Which way to face at a place on a heightmap. */
#ifndef WORLD_HEADING_H
#define WORLD_HEADING_H

#include "image/image.h"

/* Along the corridor and into the maze, as an angle_of. */
double image_heading(const Image *image, Vec2 at);

#endif
