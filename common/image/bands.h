/* A heightmap's samples as a window that moves down it, so that memory goes with the width and not
 * the area. Rows are made once each, in order, when they are first asked for: by reading, by
 * painting, or by filtering other Bands. The keys and marks travel beside it, in an Image that has
 * the full size and no samples. */
#ifndef IMAGE_BANDS_H
#define IMAGE_BANDS_H

#include "image/image.h"

typedef struct {
    /* Fills the whole row. It is called for y = 0, 1, 2 ..., and never after it has failed. */
    bool (*make_row)(void *state, int y, uint16_t *row);
    void (*release)(void *state); /* frees the state itself too */
    void *state;
} RowMaker;

/* Zeroed but for the first three fields. */
typedef struct {
    int width, height; /* of the whole image */
    RowMaker maker;
    uint16_t *store; /* room for `capacity` rows; holds rows `first` .. `made` - 1 */
    int capacity, first, made;
} Bands;

/* Makes rows top .. bottom - 1 ready, and lets go of those above. `top` is never less than it was
 * the last time, and `bottom` is at most the height. After a failure, only bands_free() is left. */
bool bands_hold(Bands *bands, int top, int bottom);

/* A row that is held, until the next bands_hold(). */
static inline uint16_t *bands_row(const Bands *bands, int y) {
    return &bands->store[(y - bands->first) * bands->width];
}

/* Held rows as an image without keys, whose row 0 is `top`. It owns nothing. */
static inline Image bands_window(const Bands *bands, int top, int bottom) {
    return (Image){bands->width, bottom - top, bands_row(bands, top)};
}

/* Holds this row alone. NULL on failure. */
static inline const uint16_t *bands_advance(Bands *bands, int y) {
    return bands_hold(bands, y, y + 1) ? bands_row(bands, y) : NULL;
}

/* Move all the samples from one form to the other. No row may have been let go. */
Bands bands_from_image(Image *image);
bool bands_to_image(Bands *bands, Image *image);

void bands_free(Bands *bands);

#endif
