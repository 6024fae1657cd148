/* A verdict in words. */
#ifndef MAZEWALK_CHECK_EXPLAIN_H
#define MAZEWALK_CHECK_EXPLAIN_H

#include "check/verdict.h"

/* Leaves `fault` empty if the maze is sound. Where a larger size would pass, it names one. */
bool check_stack(const Stack *stack, const Terms *terms, Text *fault);

#endif
