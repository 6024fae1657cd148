/* The best way over the nodes, by Dijkstra's algorithm. It keeps to the middle of corridors. */
#ifndef MAZEWALK_GROUND_SEARCH_H
#define MAZEWALK_GROUND_SEARCH_H

#include "ground/footing.h"

/* Fills `path` from a start to the nearest goal, or leaves it empty. It uses no `barred` node,
 * and exposed or tight ones only where it must. */
bool search_way(Footing *footing, const Ints *starts, const Ints *goals, int barred, Ints *path);

#endif
