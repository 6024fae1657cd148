/* The colours of 2D pictures. */
#ifndef MAZEVIEW_PLAN_PALETTE_H
#define MAZEVIEW_PLAN_PALETTE_H

#include <stdint.h>

typedef uint32_t Colour; /* 0xRRGGBB */

enum {
    COLOUR_PAPER = 0xffffff,
    COLOUR_WALL = 0x22272e,
    COLOUR_OUTSIDE = 0xe9eee4,
    COLOUR_ROUTE = 0xe5392b,
    COLOUR_CAPTION = 0x57606a,
    HEAT_BANDS = 64,
};

static inline int colour_channel(Colour colour, int channel) {
    return (int)(colour >> (16 - 8 * channel) & 255);
}

/* A key and its door have the same. */
Colour mark_colour(char tile);
/* From pale yellow, near the start, to deep blue. */
Colour heat_colour(int band);

#endif
