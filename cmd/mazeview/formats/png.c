/* PNG, with the header's lines in its text chunk. */
#include "formats/formats.h"
#include "image/png_write.h"

#include <string.h>

static bool copy_row(const void *context, int y, uint8_t *bytes) {
    const Canvas *canvas = context;
    memcpy(bytes, canvas_pixel(canvas, 0, y), 3 * (size_t)canvas->width);
    return true;
}

static bool write_pixels(const Canvas *canvas, const Header *header, Output *output) {
    Text comments = {0};
    header_format(header, "", &comments);
    bool ok = write_png(
        &(PngSource){canvas->width, canvas->height, 8, 3, copy_row, canvas, &comments}, output);
    text_free(&comments);
    return ok;
}

const PictureWriter png_picture_writer = {write_pixels};
