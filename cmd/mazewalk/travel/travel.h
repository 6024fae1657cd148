/* A travel system after Kevin Meinert, "Travel Systems for Virtual Environments": an avatar, a
 * camera attached to it, and small operators that run in a fixed time step. Angles are in turns. */
#ifndef MAZEWALK_TRAVEL_TRAVEL_H
#define MAZEWALK_TRAVEL_TRAVEL_H

#include "base/output.h"
#include "base/space.h"
#include "travel/keyframes.h"

#define TIME_STEP (1.0 / 120)
enum { MAX_TRACK_SECONDS = 24 * 60 * 60 };

typedef struct {
    Vec2 place;
    double height; /* of the feet */
    double heading, tilt;
    Vec2 velocity;
    double climb, spin; /* the rates of height and heading */
    double stride;      /* the distance walked */
    double bob;         /* added to the eye's height */
    bool has_jumped;    /* by teleport, in this step */
} Avatar;

/* What the traveller asks for. */
typedef struct {
    double forward, right, up; /* shares of the speed */
    double turn;               /* still to be made, to the right */
    double tilt;
    bool jump;
} Intent;

typedef struct {
    int method;
    double speed, eye_height, follow, fps;
    bool bob;
} Manner;

typedef struct Travel Travel;
typedef void Operator(Travel *travel);
/* The input operator, which alone can fail. */
typedef bool Pilot(Travel *travel, void *context);

struct Travel {
    const Footing *footing;
    const Manner *manner;
    Pilot *pilot; /* NULL to follow the route */
    void *pilot_context;
    bool is_live; /* someone is waiting for each row */
    Keyframes route;
    double progress, pace; /* along the route: in keyframes, and in metres a second */
    double next_hop;       /* the time of the next teleport */
    Avatar avatar;
    Intent intent;
    double time;
    bool finished;
};

const char *method_name(int index);
/* Runs from the avatar's place until an operator says that it is finished, and writes the track. */
bool travel_run(Travel *travel, Output *output);

#endif
