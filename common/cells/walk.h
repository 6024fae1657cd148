/* Breadth-first search over cells, and the route through them. */
#ifndef CELLS_WALK_H
#define CELLS_WALK_H

#include "cells/cells.h"

/* Doors are open here. Call walk_free() whatever the result. */
typedef struct {
    const Cells *cells;
    int *depth;   /* cells from the nearest source, plus 1; 0 where not reached */
    int *came_by; /* the passage by which each was reached; -1 at a source */
    int *reached; /* nearest first */
    int count, explored;
} Walk;

bool walk_create(Walk *walk, const Cells *cells);
void walk_free(Walk *walk);

void walk_forget(Walk *walk);
void walk_add_source(Walk *walk, int cell);
/* Goes on from all that has been added, as far as it can. */
void walk_on(Walk *walk);
/* A new search. */
void walk_from(Walk *walk, const Ints *sources);

/* Fills `route` with the cells from a start to the nearest exit, or leaves it empty. It leaves the
 * search from the starts. */
bool walk_shortest(Walk *walk, Ints *route);
/* The cells of the way that find_route() gave as tiles, which may fetch keys or have other ends. */
bool walk_along(Walk *walk, const Ints *tiles, Ints *route);

#endif
