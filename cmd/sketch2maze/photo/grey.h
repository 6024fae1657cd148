/* Grey pictures, and the light that fell on them. */
#ifndef SKETCH2MAZE_PHOTO_GREY_H
#define SKETCH2MAZE_PHOTO_GREY_H

#include "photo/photo.h"

typedef struct {
    int width, height;
    uint8_t *levels;
} Grey;

typedef enum {
    GREY_LUMA,
    GREY_DARK_INK, /* coloured ink comes out darker than its luma */
    GREY_LIGHT_INK /* the same for the negative */
} GreyKind;

bool grey_from_photo(const Photo *photo, GreyKind kind, Grey *grey);
/* Whether the strokes are lighter than what surrounds them. */
bool has_light_ink(const Grey *grey, bool *is_light);
/* Divides by the brightness of the paper, which becomes 255 everywhere. */
bool level_light(Grey *grey);
/* The highest level of the darker class (Otsu, "A Threshold Selection Method from Gray-Level
 * Histograms"), and the two classes' means. */
int otsu_threshold(const Grey *grey, double *dark, double *light);

#endif
