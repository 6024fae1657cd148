/* Changes the length of the way between two nodes of a tree, by swapping its branches for walls. */
#ifndef MAZEEDIT_EDITS_REWIRE_H
#define MAZEEDIT_EDITS_REWIRE_H

#include "base/memory.h"
#include "base/random.h"

/* Where two nodes meet. */
typedef struct {
    int nodes[2];
    bool is_open;
    bool is_fixed; /* it stays as it is */
} Seam;

/* The open seams join all the nodes, and make no loop. */
typedef struct {
    int node_count;
    ARRAY(Seam) seams;
} Tree;

/* Brings the way as near as it can to so many nodes. */
bool rewire(Tree *tree, int from, int to, int length, Random *random);

#endif
