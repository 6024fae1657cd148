/* The operators that move an avatar as its traveller intends. */
#ifndef MAZEWALK_TRAVEL_MOTION_H
#define MAZEWALK_TRAVEL_MOTION_H

#include "travel/travel.h"

Operator steer;
/* Acceleration and friction: along the ground, and up and down. */
Operator accelerate, thrust;
/* Moves by the velocity, along what it meets and never through it: on the ground, and in the air.
 */
Operator slide, glide;
/* Gravity and jumps. A jump clears no slope that is too steep to walk. */
Operator fall;
/* Keeps the feet on the ground. */
Operator stand;
Operator bob_head;
/* Covers in one step, twice a second, what a walk would. */
Operator hop;

#endif
