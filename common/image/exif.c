#include "image/exif.h"

#include "base/memory.h"

#include <string.h>

enum { ENTRY_SIZE = 12, TYPE_SHORT = 3, FIRST_SWAPPING = 5, LAST_ORIENTATION = 8 };

/* A bit for each orientation. */
enum { MIRRORS_X = 0xcc, MIRRORS_Y = 0x198 };

typedef struct {
    const uint8_t *bytes;
    size_t length;
} Tiff;

/* 0 beyond the end. */
static uint32_t number_at(Tiff tiff, uint64_t at, unsigned size) {
    uint32_t value = 0;
    for (unsigned i = 0; i < size && at + size <= tiff.length; i++)
        value = value << 8 | tiff.bytes[at + (tiff.bytes[0] == 'M' ? i : size - 1 - i)];
    return value;
}

int exif_number(const uint8_t *bytes, size_t length, unsigned tag) {
    Tiff tiff = {bytes, length};
    uint64_t directory = number_at(tiff, 4, 4);
    for (uint64_t i = 0, count = number_at(tiff, directory, 2); i < count; i++) {
        uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        if (number_at(tiff, entry, 2) != tag)
            continue;
        uint32_t value =
            number_at(tiff, entry + 8, number_at(tiff, entry + 2, 2) == TYPE_SHORT ? 2 : 4);
        return value <= UINT16_MAX ? (int)value : 0;
    }
    return 0;
}

static Point upright_point(Point at, Point size, int orientation) {
    if (orientation >= FIRST_SWAPPING) {
        at = (Point){at.y, at.x};
        size = (Point){size.y, size.x};
    }
    return (Point){MIRRORS_X >> orientation & 1 ? size.x - 1 - at.x : at.x,
                   MIRRORS_Y >> orientation & 1 ? size.y - 1 - at.y : at.y};
}

void *turn_upright(void *pixels, size_t pixel_size, int *width, int *height, int orientation) {
    if (orientation <= 1 || orientation > LAST_ORIENTATION)
        return pixels;
    Point stored = {*width, *height};
    if (orientation >= FIRST_SWAPPING) {
        *width = stored.y;
        *height = stored.x;
    }
    char *turned = allocate((int64_t)stored.x * stored.y, pixel_size);
    const char *from = pixels;
    for (int y = 0; turned && y < stored.y; y++) {
        for (int x = 0; x < stored.x; x++, from += pixel_size) {
            Point to = upright_point((Point){x, y}, stored, orientation);
            memcpy(turned + (size_t)(to.y * *width + to.x) * pixel_size, from, pixel_size);
        }
    }
    free(pixels);
    return turned;
}
