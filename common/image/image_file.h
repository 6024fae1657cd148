/* Heightmaps as files. */
#ifndef IMAGE_IMAGE_FILE_H
#define IMAGE_IMAGE_FILE_H

#include "base/input.h"
#include "base/output.h"
#include "image/bands.h"

/* Reads the next PNM or PNG into a zeroed image, which the caller frees whatever the result.
 * Colour becomes luma, and alpha is ignored. `area_bits` tightens the limit on area to that power
 * of two, unless it is 0. */
ReadResult image_read(Input *input, int area_bits, Image *image);

/* Likewise, but the samples go to zeroed bands, which the caller frees too. Of a binary PNM this
 * reads only the header, and the input is at the next item once the last row has been held. A PNG
 * or a plain PNM may have keys after its samples, so it is read whole, within `area_bits`. */
ReadResult image_read_bands(Input *input, int area_bits, Image *about, Bands *bands);

typedef struct {
    bool (*write)(const Image *about, Bands *bands, int bits, Output *output); /* 8 or 16 bits */
    bool reads_back;
} ImageWriter;

extern const ImageWriter pgm_writer, png_writer, raw_writer;

#endif
