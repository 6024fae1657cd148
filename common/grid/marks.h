/* Starts, exits, ladders, portals, items, keys and doors, as points. */
#ifndef GRID_MARKS_H
#define GRID_MARKS_H

#include "base/geometry.h"
#include "grid/grid.h"

typedef struct {
    char tile;
    Vec2 at; /* in a grid, tile x,y reaches from x,y to x+1,y+1; in an image, a sample's place */
    /* A door, or an S or E in the outer wall, bars all within this far of `at`, across and down.
     * It is 0 for any other mark. */
    Vec2 reach;
} Mark;

typedef ARRAY(Mark) Marks;

/* Appends one mark for each group of touching tiles of one kind, on the group's middle. */
bool grid_find_marks(const Grid *grid, int plane, Marks *marks);

/* "start", "exit", "ladder", "portal", "item", "key" or "door". */
const char *mark_kind(char tile);

#endif
