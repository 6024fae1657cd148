/* The rows that are held lie in order in one block, so that they can pass for an Image. When the
 * window reaches the block's end, the rows that are still wanted move to its start. */
#include "image/bands.h"

#include <string.h>

/* Afterwards the store starts at `top`, or is empty if that row is still to come. */
static bool make_room(Bands *bands, int top, int rows) {
    int kept = MAX(bands->made - top, 0);
    uint16_t *store = bands->store;
    if (rows > bands->capacity && !(store = NEW(uint16_t, (int64_t)rows * bands->width)))
        return false;
    if (kept)
        memmove(store, bands_row(bands, top), (size_t)kept * (size_t)bands->width * sizeof *store);
    if (store != bands->store)
        free(bands->store);
    bands->store = store;
    bands->capacity = MAX(bands->capacity, rows);
    bands->first = top;
    return true;
}

bool bands_hold(Bands *bands, int top, int bottom) {
    if (bottom > bands->first + bands->capacity && !make_room(bands, top, MAX(bottom - top, 1)))
        return false;
    /* A row that is skipped is made where the first one will overwrite it. */
    for (int y = bands->made; y < bottom; y = ++bands->made)
        if (!bands->maker.make_row(bands->maker.state, y, bands_row(bands, MAX(y, bands->first))))
            return false;
    return true;
}

Bands bands_from_image(Image *image) {
    Bands bands = {image->width, image->height, .store = image->samples, .capacity = image->height,
                   .made = image->height};
    image->samples = NULL;
    return bands;
}

bool bands_to_image(Bands *bands, Image *image) {
    if (!bands_hold(bands, 0, bands->height))
        return false;
    image->samples = bands->store;
    bands->store = NULL;
    bands_free(bands);
    return true;
}

void bands_free(Bands *bands) {
    if (bands->maker.state)
        bands->maker.release(bands->maker.state);
    free(bands->store);
    *bands = (Bands){0};
}
