/* What the user asked for, checked and with the defaults filled in. */
#ifndef MAZEGEN_PLAN_H
#define MAZEGEN_PLAN_H

#include "carve/carve.h"
#include "cli/options.h"
#include "mask.h"
#include "pieces.h"

/* Any other tiling is 1 plus its index for tiling_kind(). */
enum { TILING_SQUARE };

typedef struct {
    Size size; /* in cells; depth is at least 1 */
    Carving carving;
    int entrances, tiling;
    int rooms[2]; /* 2x2 and 3x3 */
    int levels, first_level, worlds;
    int portals;      /* 0: as many as suit the size */
    int min_distance; /* 0: entrances in the outer wall */
    Mask mask;
    bool joins;   /* the mask's pieces */
    bool *absent; /* for each cell of a square plane, row after row; NULL without a mask */
} Plan;

/* Every level draws from streams of its own, so that it is the same in any window of the stack. */
typedef enum { FOR_WORLD_0, FOR_WORLD_1, FOR_LANDING, FOR_PORTALS, FOR_STACK, PURPOSES } Purpose;

static inline Random random_for(uint64_t seed, int64_t level, Purpose purpose) {
    return random_from(seed, (uint64_t)level * PURPOSES + purpose);
}

static inline int plane_cells(const Plan *plan) {
    return plan->size.width * plan->size.height;
}

static inline bool has_cell(const Plan *plan, int cell) {
    return !plan->absent || !plan->absent[cell];
}

/* Cells are numbered row after row and plane after plane, as tiles are. */
static inline int tile_of_cell(const Plan *plan, int cell) {
    int width = plan->size.width, row = cell / width;
    return (2 * row + 1 + row / plan->size.height) * (2 * width + 1) + 2 * (cell % width) + 1;
}

#endif
