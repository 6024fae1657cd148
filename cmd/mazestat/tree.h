/* A short cut for the mazes that batches are made of: a lattice of one plane whose roads are a
 * tree, with one S, one E and no doors. One walk then gives what would take four searches. */
#ifndef MAZESTAT_TREE_H
#define MAZESTAT_TREE_H

#include "figures.h"

/* If the lattice is such, sets `is_tree` and the figures of its networks and its route. */
bool measure_tree(const Roads *roads, Value *of, bool *is_tree);

#endif
