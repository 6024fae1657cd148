/* The dark shape of a picture, as a test that cells of any size can take. */
#ifndef MAZEGEN_MASK_H
#define MAZEGEN_MASK_H

#include "base/geometry.h"

#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    int width, height;
    int *dark; /* [y * (width + 1) + x]: the dark pixels above and left of x,y; NULL for no mask */
} Mask;

bool mask_read(const char *path, Mask *mask);

/* Whether a square is mostly dark, with the picture fitted into the middle of `extent`. */
bool mask_covers(const Mask *mask, Vec2 extent, Vec2 centre, double side);

#endif
