#include "world/track.h"
#include "fuzz.h"

void fuzz(Input *input) {
    TrackReader reader = {.input = input};
    for (Pose pose; track_read(&reader, &pose) == READ_ITEM;)
        if (!(fabs(pose.rotation.w) <= 1.001))
            abort();
}
