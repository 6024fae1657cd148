#include "formats/canvas.h"

#include "base/number.h"

bool canvas_create(Canvas *canvas, int64_t width, int64_t height) {
    *canvas = (Canvas){0};
    if (!check_size(width, height, 1, "pixels"))
        return false;
    *canvas = (Canvas){(int)width, (int)height, NEW(uint8_t, 3 * width * height)};
    return canvas->bytes != NULL;
}
