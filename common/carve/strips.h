/* A working copy of a flat lattice, for algorithms that jump about in it. It has a byte a cell, in
 * upright strips eight cells wide, so that a line of the processor's cache holds a square of cells
 * and not a piece of one row. A cell's place here is not its number in the graph. */
#ifndef CARVE_STRIPS_H
#define CARVE_STRIPS_H

#include "carve/graph.h"

enum { STRIP_WIDTH = 8 };

/* A place is this while its cell is present and not joined. After that it is the open slots. */
enum { FRESH_BIT = 7, PLACE_FRESH = 1 << FRESH_BIT };

typedef struct {
    uint8_t *places;
    int width, height;                  /* of the graph, with its absent border */
    int fresh;                          /* how many cells are left to join, at the start */
    int first;                          /* the place of the one joined cell */
    int steps[FLAT_SLOTS][STRIP_WIDTH]; /* by slot, and by column within a strip */
} Strips;

/* Fails only for memory. */
typedef bool StripCarver(const Strips *strips, Random *random);

/* Runs it on a copy of a graph in which only the cell `first` is joined, and then opens the graph's
 * slots as it did the copy's. */
bool carve_in_strips(Graph *graph, int first, StripCarver *carver, Random *random);

static inline int place_at(const Strips *strips, int x, int y) {
    return (x & -STRIP_WIDTH) * strips->height + y * STRIP_WIDTH + (x & (STRIP_WIDTH - 1));
}

static inline int place_beside(const Strips *strips, int place, int slot) {
    return place + strips->steps[slot][place & (STRIP_WIDTH - 1)];
}

/* 1 or 0. */
static inline int is_fresh(const uint8_t *places, int place) {
    return places[place] >> FRESH_BIT;
}

#endif
