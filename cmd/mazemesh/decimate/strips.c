#include "decimate/strips.h"

/* The column of the row's next vertex. One is needless where its row and both neighbouring rows are
 * level, since the faces then have the same heights without it. */
static int next_column(const Image *lifted, int x, int y, int last) {
    const uint16_t *row = image_row(lifted, y), *above = image_row(lifted, MAX(y - 1, 0));
    const uint16_t *below = image_row(lifted, MIN(y + 1, lifted->height - 1));
    int end = x;
    while (end < last && row[end + 1] == row[x] && above[end + 1] == above[x] &&
           below[end + 1] == below[x])
        end++;
    return MAX(end, x + 1);
}

/* Whether a cell's falling diagonal joins more similar heights than its rising one. */
static bool prefers_falling(const Image *lifted, int right, int y) {
    const uint16_t *top = &image_row(lifted, y)[right - 1], *bottom = top + lifted->width;
    return abs(top[0] - bottom[1]) < abs(top[1] - bottom[0]);
}

bool lay_strips(const Surface *surface, Point first, Point last, Spots *faces) {
    const Image *lifted = &surface->lifted;
    if (!RESERVE(faces, 6 * (last.x - first.x) * (last.y - first.y)))
        return false;
    for (int y = first.y; y < last.y; y++) {
        int top = first.x, next_top = next_column(lifted, top, y, last.x);
        int bottom = first.x, next_bottom = next_column(lifted, bottom, y + 1, last.x);
        while (top < last.x || bottom < last.x) {
            Spot *face = &faces->items[faces->count];
            faces->count += 3;
            face[0] = spot_at(bottom, y + 1);
            face[1] = spot_at(top, y);
            if (next_top == next_bottom ? !prefers_falling(lifted, next_top, y)
                                        : next_top < next_bottom) {
                top = next_top;
                next_top = next_column(lifted, top, y, last.x);
                face[2] = spot_at(top, y);
            } else {
                bottom = next_bottom;
                next_bottom = next_column(lifted, bottom, y + 1, last.x);
                face[2] = spot_at(bottom, y + 1);
            }
        }
    }
    return true;
}
