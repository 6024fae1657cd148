/* To add an algorithm, declare it here and give it a row in carve.c. */
#ifndef CARVE_ALGORITHMS_H
#define CARVE_ALGORITHMS_H

#include "carve/carve.h"

/* The graph is fresh, and has what the algorithm's row says that it needs. Fails only for memory.
 */
typedef bool Carver(Graph *graph, const Carving *carving, Random *random);

Carver carve_prim, carve_prim_frontier;
Carver carve_backtracker, carve_growing_tree, carve_hunt_and_kill;
Carver carve_kruskal;
Carver carve_wilson, carve_aldous_broder;
Carver carve_binary_tree, carve_sidewinder, carve_eller;
Carver carve_division;

enum { CELL_TAKEN = CELL_JOINED | CELL_ABSENT };

static inline bool is_flat_lattice(const Graph *graph) {
    return !graph->neighbours && graph->slots == FLAT_SLOTS;
}

static inline Graph as_flat_lattice(Graph graph) {
    graph.neighbours = NULL;
    graph.slots = FLAT_SLOTS;
    graph.shift = 2;
    return graph;
}

/* Calls an inline algorithm on a copy of the graph's shape. The compiler makes a second version,
 * for the usual shape, in which the slots are known; so the copy must go to no function that is not
 * inline. */
#define SPECIALISED(algorithm, graph, ...)                                                         \
    (is_flat_lattice(graph) ? algorithm(as_flat_lattice(*(graph)), __VA_ARGS__)                    \
                            : algorithm(*(graph), __VA_ARGS__))

/* How many of four bits are set. */
static inline int count_flat_slots(unsigned slots) {
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[slots];
}

/* One of the set bits, each as likely. There is at least one. */
static inline int random_slot(Random *random, unsigned slots) {
    /* For each set of four slots, two bits a member; a lattice needs no more. */
    static const uint8_t members[16] = {0, 0, 1, 4, 2, 8, 9, 36, 3, 12, 13, 52, 14, 56, 57, 228};
    int skip =
        random_below(random, count_flat_slots(slots & 15) + count_flat_slots(slots >> 4 & 15) +
                                 count_flat_slots(slots >> 8));
    if (slots < 16)
        return members[slots] >> 2 * skip & 3;
    while (skip--)
        slots &= slots - 1;
    return LOWEST_BIT(slots);
}

/* Opens the slot and returns the cell beyond it, now joined. */
static inline int join_through(Graph *graph, int cell, int slot) {
    int next = neighbour(graph, cell, slot);
    open_slot(graph, cell, slot);
    graph->state[next] |= CELL_JOINED;
    return next;
}

static inline int join_random_cell(Graph *graph, Random *random) {
    int cell = graph_random_cell(graph, random);
    graph->state[cell] |= CELL_JOINED;
    return cell;
}

/* Joins a cell to a random one of its joined neighbours. */
static inline void attach(Graph *graph, int cell, Random *random) {
    unsigned joined = ~slots_without(graph, cell, CELL_JOINED) & ((1U << graph->slots) - 1);
    open_slot(graph, cell, random_slot(random, joined));
    graph->state[cell] |= CELL_JOINED;
}

static inline int take_random(Ints *items, Random *random) {
    int *place = &items->items[random_below(random, items->count)], item = *place;
    *place = items->items[--items->count];
    return item;
}

#endif
