/* A colour picture. */
#ifndef MAZEVIEW_FORMATS_CANVAS_H
#define MAZEVIEW_FORMATS_CANVAS_H

#include "base/output.h"
#include "plan/palette.h"
#include "text/header.h"

typedef struct {
    int width, height;
    uint8_t *bytes; /* red, green and blue, top row first; the caller frees them */
} Canvas;

/* Checks the limits. */
bool canvas_create(Canvas *canvas, int64_t width, int64_t height);

static inline uint8_t *canvas_pixel(const Canvas *canvas, int x, int y) {
    return &canvas->bytes[3 * ((size_t)y * (size_t)canvas->width + (size_t)x)];
}

static inline Colour canvas_colour(const Canvas *canvas, int x, int y) {
    const uint8_t *pixel = canvas_pixel(canvas, x, y);
    return (Colour)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

#endif
