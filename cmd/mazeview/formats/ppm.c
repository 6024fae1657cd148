/* Binary PPM. It has no comments, so that video encoders take a stream of it. */
#include "formats/formats.h"

static bool write_pixels(const Canvas *canvas, const Header *header, Output *output) {
    (void)header;
    Text head = {0};
    text_printf(&head, "P6\n%d %d\n255\n", canvas->width, canvas->height);
    output_take(output, &head);
    output_write(output, canvas->bytes, 3 * (size_t)canvas->width * (size_t)canvas->height);
    return true;
}

const PictureWriter ppm_writer = {write_pixels};
