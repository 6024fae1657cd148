/* PNM and PNG decoders, which hand over a row at a time so that each caller keeps only the form
 * that it needs. */
#ifndef IMAGE_DECODE_H
#define IMAGE_DECODE_H

#include "base/input.h"
#include "image/bands.h"

typedef struct Decoder Decoder;

struct Decoder {
    Input *input;
    Image *about; /* takes the keys, notes and marks */
    /* The size is within the general limits. */
    bool (*begin)(Decoder *decoder, int width, int height);
    /* Samples are 0 .. 65535. 1 to 4 channels are grey, grey and alpha, RGB, and RGBA. */
    void (*take_row)(Decoder *decoder, int y, const uint16_t *samples, int channels);
    void *context;
    int orientation; /* set once it is decoded: see exif.h */
};

/* Decodes the next picture of either format, or says what the input is instead. */
ReadResult decode_picture(Decoder *decoder);

bool decode_pnm(Decoder *decoder);
bool decode_png(Decoder *decoder);

/* Reads the header of a P4, P5 or P6, and leaves the rows to `bands`. */
bool open_binary_pnm(Input *input, Image *about, Bands *bands);

/* Colour becomes luma, and alpha is ignored. */
void to_heights(const uint16_t *samples, int channels, int width, uint16_t *row);

/* ITU-R BT.601's weights, on the samples as they are. Grey keeps its value. */
static inline unsigned luma(unsigned red, unsigned green, unsigned blue) {
    return (red * 19595 + green * 38470 + blue * 7471 + 32768) >> 16;
}

#endif
