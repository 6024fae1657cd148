#include "scene/chunks.h"

static int count_along(double length, double pitch, int side) {
    return 1 + (int)(MAX(length - pitch, 0) / side);
}

Chunks chunks_of(const Frame *frame, int pitches) {
    double pitch = MAX(frame->pitch, 1);
    int side = nearest_int(MIN(pitch * pitches, 2.0 * MAX_SIDE));
    return (Chunks){
        side, {count_along(frame->size.x, pitch, side), count_along(frame->size.y, pitch, side)}};
}
