/* The camera, which is at the avatar's eyes or chases it. */
#ifndef MAZEWALK_TRAVEL_CAMERA_H
#define MAZEWALK_TRAVEL_CAMERA_H

#include "travel/travel.h"

typedef struct {
    Vec3 eye;
    double heading, tilt;
} Camera;

/* Starts zeroed. */
typedef struct {
    Camera camera;
    ARRAY(Vec3) trail; /* a clear way from the camera to the avatar's head, from `next` on */
    int next;
} Chaser;

/* Call it once a step. */
bool attach_camera(const Travel *travel, Chaser *chaser, Camera *camera);

#endif
