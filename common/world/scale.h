/* From pixels or tiles to metres: the one rule that meshes, tracks and pictures share. */
#ifndef WORLD_SCALE_H
#define WORLD_SCALE_H

#include "image/image.h"

enum { METRES_A_PITCH = 4, WALL_METRES = 3 };

/* What the user asked for; 0 where they did not. */
typedef struct {
    double width, height;
} Dimensions;

typedef struct {
    double step;   /* the length of one pixel or tile */
    double height; /* of a wall */
    double zoom;   /* relative to the default, human scale */
} Scale;

/* `span` is the width and `pitch` the pitch (0 if unknown), both in pixels or tiles. */
Scale scale_for(double span, double pitch, Dimensions wanted);

Scale image_scale(const Image *image, Dimensions wanted);

#endif
