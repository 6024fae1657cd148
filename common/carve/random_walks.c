/* The two algorithms that make every spanning tree equally likely. */
#include "carve/algorithms.h"

/* A step needs only a few random bits, so one draw serves many. */
typedef struct {
    Random random;
    uint64_t bits;
    int left;
} Dice;

static inline int roll_slot(const Graph *graph, Dice *dice) {
    for (;;) {
        if (dice->left < graph->shift) {
            dice->bits = random_bits(&dice->random);
            dice->left = 64;
        }
        int slot = slot_of(graph, (int)(dice->bits & 15));
        dice->bits >>= graph->shift;
        dice->left -= graph->shift;
        if (slot < graph->slots)
            return slot;
    }
}

static inline int random_step(const Graph *graph, int cell, Dice *dice) {
    for (;;) {
        int slot = roll_slot(graph, dice);
        if (is_present(graph, neighbour(graph, cell, slot)))
            return slot;
    }
}

/* As neighbour(). Walking a lattice by pointer is quicker than by index. */
static inline uint16_t *state_beyond(const Graph *graph, uint16_t *state, int slot) {
    if (!graph->neighbours)
        return state + graph->steps[slot];
    return &graph->state[neighbour(graph, (int)(state - graph->state), slot)];
}

/* Until a cell is joined, its state is the slot by which a walk last left it. */
static ALWAYS_INLINE void walk_to_maze(const Graph *graph, int cell, Dice *dice) {
    for (uint16_t *here = &graph->state[cell];;) {
        int slot = roll_slot(graph, dice);
        uint16_t *next = state_beyond(graph, here, slot);
        *here = (uint16_t)slot;
        if (LIKELY(!(*next & CELL_TAKEN)))
            here = next;
        else if (!(*next & CELL_ABSENT))
            return;
    }
}

/* Wilson, "Generating Random Spanning Trees More Quickly than the Cover Time": from each new cell,
 * walk until the maze is met. Keeping only the last way out of each cell erases the loops. */
static ALWAYS_INLINE bool wilson(Graph shape, Random *random) {
    Dice dice = {*random, 0, 0};
    for (int start = 0; start < shape.cells; start++) {
        if (shape.state[start] & CELL_TAKEN)
            continue;
        walk_to_maze(&shape, start, &dice);
        for (int cell = start; !(shape.state[cell] & CELL_JOINED);) {
            int slot = shape.state[cell];
            shape.state[cell] = (uint16_t)(CELL_JOINED | 1 << slot);
            cell = neighbour(&shape, cell, slot);
        }
    }
    *random = dice.random;
    return true;
}

bool carve_wilson(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    join_random_cell(graph, random);
    return SPECIALISED(wilson, graph, random);
}

/* One walk, which opens the wall through which it first enters each cell. */
bool carve_aldous_broder(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    int cell = join_random_cell(graph, random);
    Dice dice = {*random, 0, 0};
    for (int left = graph->present - 1; left > 0;) {
        int slot = random_step(graph, cell, &dice), next = neighbour(graph, cell, slot);
        if (!(graph->state[next] & CELL_JOINED)) {
            join_through(graph, cell, slot);
            left--;
        }
        cell = next;
    }
    *random = dice.random;
    return true;
}
