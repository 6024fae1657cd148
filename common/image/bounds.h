/* What heights cannot show of where a maze ends, and its keys therefore say. "spans" has a word for
 * each S, E and door, in the order of the marks: how far it reaches across and down, as WxH; W+H or
 * W-H for a door that is the falling or the rising diagonal of that; or 0 for an end that stands
 * inside. "holes" has a pixel of each patch of outside ground that the maze surrounds. */
#ifndef IMAGE_BOUNDS_H
#define IMAGE_BOUNDS_H

#include "image/image.h"

typedef ARRAY(Point) Holes;

bool image_set_spans(Image *image);
/* Sets the marks' reach, or drops the key if it does not fit them. */
void image_take_spans(Image *image);

static inline bool image_has_spans(const Image *image) {
    return header_get(&image->header, "spans") != NULL;
}

bool image_set_holes(Image *image, const Holes *holes);
bool image_get_holes(const Image *image, Holes *holes);

#endif
