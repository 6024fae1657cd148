#include "world/frame.h"

bool frame_scale(Frame *frame, Dimensions wanted) {
    double usual = frame->pitch > 0 ? METRES_A_PITCH / frame->pitch : 1;
    frame->step = wanted.width > 0 && frame->size.x > 0 ? wanted.width / frame->size.x : usual;
    frame->height = wanted.height > 0 ? wanted.height : WALL_METRES * frame->step / usual;
    frame->zoom = frame->step / usual;
    frame->level_stride = frame->height * (1 + SLAB_SHARE);
    return true;
}
