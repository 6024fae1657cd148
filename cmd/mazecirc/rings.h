/* Algorithm 1 of Kim, "Maze Terrain Authoring System in Immersive Virtual Reality for New Visual
 * Realism", with barriers and false doors added. */
#ifndef MAZECIRC_RINGS_H
#define MAZECIRC_RINGS_H

#include "base/random.h"
#include "cells/polar.h"

/* The entrances are cells of the last row. */
bool carve_rings(Graph *graph, const Ints *entrances, Random *random);

#endif
