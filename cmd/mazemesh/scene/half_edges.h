/* Triangles as a list of corners, three a face. Half-edge i runs from corner i to the next corner
 * of its face, and its twin runs back along the same edge in the face beyond. */
#ifndef MAZEMESH_SCENE_HALF_EDGES_H
#define MAZEMESH_SCENE_HALF_EDGES_H

#include "base/memory.h"
#include "base/number.h"

enum { NO_EDGE = -1 };

static inline int next_edge(int edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline int previous_edge(int edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

static inline void pair_edges(int *twins, int edge, int twin) {
    twins[edge] = twin;
    if (twin != NO_EDGE)
        twins[twin] = edge;
}

/* Twice the area: positive if the corners run clockwise in the picture, as all plane faces here do.
 */
static inline int64_t turn_of(Point a, Point b, Point c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* The size of the box round a face. */
static inline Point extent_of(Point a, Point b, Point c) {
    return (Point){MAX(MAX(a.x, b.x), c.x) - MIN(MIN(a.x, b.x), c.x),
                   MAX(MAX(a.y, b.y), c.y) - MIN(MIN(a.y, b.y), c.y)};
}

/* Returns each half-edge's twin, or NO_EDGE where it has none. The caller frees them. */
int *find_twins(const int *corners, int corner_count, int vertex_count);

#endif
