/* Gives equal things one number. */
#ifndef MAZEMESH_SCENE_DISTINCT_H
#define MAZEMESH_SCENE_DISTINCT_H

#include "base/memory.h"

typedef struct {
    const void *first;
    int count;
    size_t stride, size; /* in bytes; the size is a multiple of 4 */
} Things;

/* Sets each thing's number, counting from 0 in the order of first appearance. Returns how many
 * numbers there are, or -1 if memory ran out. */
int number_distinct(Things things, int *numbers);

#endif
