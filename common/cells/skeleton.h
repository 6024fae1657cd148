/* The centre lines of one plane's corridors, one tile wide and joined by their sides. They have the
 * same pieces and the same loops as the roads, and a branch for each dead end. */
#ifndef CELLS_SKELETON_H
#define CELLS_SKELETON_H

#include "grid/grid.h"

/* A place is a tile of the plane with a border of one round it. Starts zeroed. */
typedef struct {
    int width;
    int steps[4]; /* what each of the four_ways adds to a place */
    double pitch;
    uint8_t *is_line;
    int *squared_room; /* to the nearest tile that is not road */
    Ints places;       /* those of the lines */
} Skeleton;

bool skeleton_find(const Grid *grid, int plane, Skeleton *skeleton);
void skeleton_free(Skeleton *skeleton);

int skeleton_degree(const Skeleton *skeleton, int place);
/* Appends a place, the one beside it, and all beyond up to the next that has not two neighbours, or
 * to the first again. */
bool skeleton_follow(const Skeleton *skeleton, int from, int next, Ints *line);
/* As the crow flies over every few places, since a slanted line is a staircase. */
double skeleton_length(const Skeleton *skeleton, const int *line, int count);

#endif
