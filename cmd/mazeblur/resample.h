/* Reducing and enlarging by a whole factor, with a tent filter. Sample i of the small image lies at
 * (i - 1) * factor, so that its border holds the large one's repeated edge and nothing else. */
#ifndef MAZEBLUR_RESAMPLE_H
#define MAZEBLUR_RESAMPLE_H

#include "image/bands.h"

/* Each replaces the bands. The size is that which they had before they were reduced. */
bool reduce(Bands *bands, int factor);
bool enlarge(Bands *bands, int factor, int width, int height);

static inline uint16_t nearest_sample(float height) {
    int rounded = (int)(height + 0.5F);
    return (uint16_t)MIN(rounded, FULL_HEIGHT);
}

#endif
