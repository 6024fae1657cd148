/* --check over a stream: holds each maze's planes until all have come, and then judges it. */
#ifndef MAZEWALK_CHECK_GATHER_H
#define MAZEWALK_CHECK_GATHER_H

#include "check/verdict.h"
#include "cli/tool.h"

/* Takes the plane's image over, and zeroes the caller's. */
bool gather_plane(Job *job, const Terms *terms, Plane *plane);
/* If all is `ok`, judges the mazes of which planes are missing. */
bool gather_finish(Job *job, const Terms *terms, bool ok);

#endif
