/* Gives a network of lines and arcs a thickness, as one outline. */
#ifndef CELLS_OFFSET_H
#define CELLS_OFFSET_H

#include "cells/tiled_maze.h"
#include "grid/outline.h"

typedef struct {
    Vec2 centre;      /* of all arcs */
    double reach;     /* half the thickness */
    double tolerance; /* between an arc and its chords */
    Polyline points;
    ARRAY(Edge) edges; /* they meet only at their corners, which are indexes of the points */
} Strokes;

/* With `left_only`, the edges form loops, and only their left sides are traced. `is_simple` is
 * false if the strokes are so thick that the outline meets itself. */
bool offset_strokes(const Strokes *strokes, bool left_only, Outline *outline, bool *is_simple);

#endif
