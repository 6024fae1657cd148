/* What a heightmap says of its maze, restated in pixels. */
#ifndef MAZERASTER_KEYS_H
#define MAZERASTER_KEYS_H

#include "image/image.h"
#include "layout.h"

/* Gives a fresh image its keys and marks. `walled` is as in a Painting. */
bool describe_plane(const Grid *grid, int plane, const Layout *layout, bool walled, Image *image);

#endif
