/* probe track HEIGHTMAP <TRACK, at the default scale. Places are printed in pixels. */
#include "probe.h"

#define COLUMNS "t,x,y,z,qx,qy,qz,qw"

enum { METRES_A_PITCH = 4, WALL_METRES = 3 };

typedef struct {
    double time;
    Vector eye, ahead;
} Pose;

static Pose parse_pose(const char *line) {
    Pose pose;
    Vector q;
    double w;
    require(sscanf(line, "%lf,%lf,%lf,%lf,%lf,%lf,%lf,%lf", &pose.time, &pose.eye.x, &pose.eye.y,
                   &pose.eye.z, &q.x, &q.y, &q.z, &w) == 8,
            "a row of the track lacks a number");
    double square = dot(q, q) + w * w;
    require(fabs(square - 1) < 1e-4, "a rotation is no unit quaternion");
    /* Where the rotation takes -Z. */
    pose.ahead = (Vector){-2 * (q.x * q.z + w * q.y) / square, 2 * (w * q.x - q.y * q.z) / square,
                          2 * (q.x * q.x + q.y * q.y) / square - 1};
    return pose;
}

void probe_track(char **arguments) {
    Image image = read_image(*arguments);
    const char *line = strtok(read_file(NULL).at, "\n");
    require(line && strncmp(line, COLUMNS, strlen(COLUMNS)) == 0, "the track has no header");
    double metres = image.pitch > 0 ? METRES_A_PITCH / image.pitch : 1;
    double ground = 0, step = 0, turn = 0, lowest = INFINITY, highest = 0;
    Pose pose = {0}, before = {0};
    int rows = 0;
    for (; (line = strtok(NULL, "\n")); before = pose) {
        pose = parse_pose(line);
        double under = height_at(&image, pose.eye.x / metres, pose.eye.z / metres);
        ground = fmax(ground, under);
        lowest = fmin(lowest, pose.eye.y - under * WALL_METRES);
        highest = fmax(highest, pose.eye.y - under * WALL_METRES);
        if (!rows++) {
            printf("first %.0f,%.0f\n", pose.eye.x / metres, pose.eye.z / metres);
            continue;
        }
        require(pose.time > before.time, "the track's time does not rise");
        Vector move = minus(pose.eye, before.eye);
        step = fmax(step, sqrt(dot(move, move)));
        turn = fmax(turn, acos(fmin(dot(pose.ahead, before.ahead), 1)) * 180 / acos(-1));
    }
    require(rows > 0, "the track has no rows");
    printf("last %.0f,%.0f\nseconds %f\n", pose.eye.x / metres, pose.eye.z / metres, pose.time);
    printf("ground %f\nstep %f\nturn %f\nlowest_eye %f\nhighest_eye %f\n", ground, step, turn,
           lowest, highest);
}
