#include "formats/canvas.h"

#include "base/number.h"
#include "image/png_write.h"

#include <string.h>

bool canvas_create(Canvas *canvas, int64_t width, int64_t height) {
    *canvas = (Canvas){0};
    if (!check_size(width, height, 1, "pixels"))
        return false;
    *canvas = (Canvas){(int)width, (int)height, NEW(uint8_t, 3 * width * height)};
    return canvas->bytes != NULL;
}

static void copy_row(const void *context, int y, uint8_t *bytes) {
    const Canvas *canvas = context;
    memcpy(bytes, canvas_pixel(canvas, 0, y), 3 * (size_t)canvas->width);
}

bool canvas_write_png(const Canvas *canvas, const Header *header, Output *output) {
    Text comments = {0};
    header_format(header, "", &comments);
    bool ok = write_png(
        &(PngSource){canvas->width, canvas->height, 8, 3, copy_row, canvas, &comments}, output);
    text_free(&comments);
    return ok;
}

void canvas_write_ppm(const Canvas *canvas, Output *output) {
    Text head = {0};
    text_printf(&head, "P6\n%d %d\n255\n", canvas->width, canvas->height);
    output_take(output, &head);
    output_write(output, canvas->bytes, 3 * (size_t)canvas->width * (size_t)canvas->height);
}
