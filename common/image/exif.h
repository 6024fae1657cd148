/* The few facts that we need of a picture's EXIF data, and turning it upright by them. */
#ifndef IMAGE_EXIF_H
#define IMAGE_EXIF_H

#include "base/number.h"

#include <stddef.h>

enum { TAG_ORIENTATION = 0x112, TAG_PICTURE_COUNT = 0xb001 };

/* From the first directory of a TIFF structure, as EXIF and multi-picture JPEG have. 0 if the tag
 * is absent or past 16 bits. */
int exif_number(const uint8_t *tiff, size_t length, unsigned tag);

/* Orientations are 1 to 8; others do nothing. Returns the pixels upright, and sets their size. The
 * old ones are freed, or returned if they are upright already; on failure they are freed too. */
void *turn_upright(void *pixels, size_t pixel_size, int *width, int *height, int orientation);

#endif
