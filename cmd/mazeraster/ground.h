/* Uneven land under a maze. */
#ifndef MAZERASTER_GROUND_H
#define MAZERASTER_GROUND_H

#include "image/bands.h"

bool read_ground(const char *path, Image *ground);

/* Makes each height relief * ground + (1 - relief) * maze, with the ground stretched so that its
 * corner samples lie on the maze's. The ground must outlast the bands. */
bool stand_on_ground(Bands *maze, const Image *ground, double relief);

#endif
