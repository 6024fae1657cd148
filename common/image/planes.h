/* The planes of a maze come as separate images, in any order. This tells which belong together. */
#ifndef IMAGE_PLANES_H
#define IMAGE_PLANES_H

#include "base/byte_set.h"
#include "image/image.h"

PlanePlace image_place(const Image *image);

/* The planes so far of one maze. Starts zeroed. */
typedef struct {
    Text seed;
    int width, height;
    int expected; /* 0 if its images do not say */
    PlanePlace first;
    ByteSet places;
} PlaneSet;

bool planes_add(PlaneSet *set, const Image *image);
bool planes_have(const PlaneSet *set, PlanePlace place);
bool planes_are_complete(const PlaneSet *set);
/* Whether the image is one of those that are still to come. */
bool planes_await(const PlaneSet *set, const Image *image);
void planes_free(PlaneSet *set);

#endif
