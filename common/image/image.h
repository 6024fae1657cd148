/* A heightmap. maze(5) describes its keys and marks. */
#ifndef IMAGE_IMAGE_H
#define IMAGE_IMAGE_H

#include "grid/marks.h"

enum { FULL_HEIGHT = 65535 };

/* Starts zeroed. */
typedef struct {
    int width, height;
    uint16_t *samples; /* linear heights, top row first */
    Header header;
    Marks marks;
    int indent; /* while it is read: the blanks before its line of keys, plus 1; 0 before that */
} Image;

/* Checks the limits and gives it samples of 0. */
bool image_create(Image *image, int64_t width, int64_t height);
void image_free(Image *image);
/* Fails unless it has the two samples each way that a terrain needs. */
bool image_has_area(const Image *image);

static inline uint16_t *image_row(const Image *image, int y) {
    return &image->samples[y * image->width];
}

/* Edge samples repeat. */
static inline int image_at(const Image *image, int x, int y) {
    return image_row(image, CLAMP(y, 0, image->height - 1))[CLAMP(x, 0, image->width - 1)];
}

/* Bilinear, from 0 to 1. */
double image_height_at(const Image *image, Vec2 at);

/* The share of the full height that the ground under the maze takes; 0 if that is level. */
double image_relief(const Image *image);

/* Top for bottom; the marks go along, and the key "flipped" comes or goes. */
bool image_flip(Image *image);

/* Puts it top row first, if it is stored flipped. */
void image_unflip(Image *image);

/* The key "pixels" is the size for which the pitch and the marks hold. */
bool image_stamp_size(Image *image);
bool image_keys_are_stale(const Image *image);
/* Drops all that is measured in pixels. */
void image_forget_maze(Image *image);

/* Appends the keys, notes and marks as lines. */
void image_format_comments(const Image *image, Text *text);

/* Takes one such line, without its sign, and cuts it up. */
bool image_parse_comment(Image *image, char *line);

#endif
