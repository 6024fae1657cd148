/* probe track HEIGHTMAP <TRACK, at the default scale. Places are printed in pixels. */
#include "world/track.h"
#include "probe.h"
#include "world/scale.h"

#include <stdio.h>

bool probe_track(char **arguments) {
    Image image = {0};
    Input input;
    TrackReader reader = {.input = &input};
    ReadResult result =
        input_open(&input, "-") && load_image(*arguments, &image) ? READ_ITEM : READ_FAILED;
    Scale scale = image_scale(&image, (Dimensions){0});
    double ground = 0, step = 0, turn = 0, lowest = INFINITY, highest = 0;
    Pose pose = {0}, before = {0};
    for (; result == READ_ITEM && (result = track_read(&reader, &pose)) == READ_ITEM;
         before = pose) {
        double under =
            image_height_at(&image, (Vec2){pose.eye.x / scale.step, pose.eye.z / scale.step});
        ground = MAX(ground, under);
        lowest = MIN(lowest, pose.eye.y - under * scale.height);
        highest = MAX(highest, pose.eye.y - under * scale.height);
        if (reader.rows == 1) {
            printf("first %.0f,%.0f\n", pose.eye.x / scale.step, pose.eye.z / scale.step);
            continue;
        }
        Vec3 move = vec3_sub(pose.eye, before.eye), ahead = {0, 0, -1};
        double cosine = vec3_dot(rotate(pose.rotation, ahead), rotate(before.rotation, ahead));
        step = MAX(step, sqrt(vec3_dot(move, move)));
        turn = MAX(turn, acos(MIN(cosine, 1)) * 360 / TURN_IN_RADIANS);
    }
    printf(
        "last %.0f,%.0f\nseconds %f\nground %f\nstep %f\nturn %f\nlowest_eye %f\nhighest_eye %f\n",
        pose.eye.x / scale.step, pose.eye.z / scale.step, pose.time, ground, step, turn, lowest,
        highest);
    input_close(&input);
    image_free(&image);
    return result == READ_END;
}
