/* Two randomised forms of Prim's algorithm. Both grow outwards from one cell and leave many short
 * dead ends. */
#include "carve/algorithms.h"
#include "carve/strips.h"

/* Strips gain nothing for a maze that is no larger. */
enum { CELLS_IN_CACHE = 1 << 16 };

/* Keeps the walls beside the road, and opens a random one that leads to a new cell. Whether it does
 * is a toss-up, so both cases run the same instructions. */
static ALWAYS_INLINE bool prim(Graph graph, int cell, Random *random) {
    Ints walls = {0};
    int left = graph.present - 1, count = 0, is_new = 1;
    Random dice = *random;
    while (left > 0 && RESERVE(&walls, count + MAX_SLOTS)) {
        UNROLLED
        for (int slot = 0; slot < graph.slots; slot++) {
            walls.items[count] = half_edge_of(&graph, cell, slot);
            count += is_new & !(graph.state[neighbour(&graph, cell, slot)] & CELL_TAKEN);
        }
        int *place = &walls.items[random_below(&dice, count)], half_edge = *place;
        *place = walls.items[--count];
        cell = cell_beyond(&graph, half_edge);
        is_new = !(graph.state[cell] & CELL_JOINED);
        graph.state[cell] |= CELL_JOINED;
        graph.state[cell_of(&graph, half_edge)] |= (uint16_t)(is_new << slot_of(&graph, half_edge));
        left -= is_new;
    }
    *random = dice;
    free(walls.items);
    return left == 0;
}

/* The same steps. Each waits for the last one's cell to come from memory, so this works on strips,
 * and asks for the cell that the next step is likely to want. A wall is listed as the place beyond
 * it, with the slot that leads back. */
static bool prim_in_strips(const Strips *strips, Random *random) {
    uint8_t *places = strips->places;
    Ints walls = {0};
    int place = strips->first, left = strips->fresh, count = 0, is_new = 1;
    Random dice = *random;
    while (left > 0 && RESERVE(&walls, count + FLAT_SLOTS)) {
        int added = 0;
        UNROLLED
        for (int slot = 0; slot < FLAT_SLOTS; slot++) {
            int beyond = place_beside(strips, place, slot);
            walls.items[count + added] = beyond << 2 | opposite_slot(slot);
            added += is_fresh(places, beyond);
        }
        count += added & -is_new;
        PREFETCH(&places[walls.items[random_foresee(dice, 1, count)] >> 2]);
        int *chosen = &walls.items[random_below(&dice, count)], wall = *chosen;
        *chosen = walls.items[--count];
        place = wall >> 2;
        is_new = is_fresh(places, place);
        places[place] ^= (uint8_t)(-is_new & (PLACE_FRESH | 1 << (wall & 3)));
        left -= is_new;
    }
    *random = dice;
    free(walls.items);
    return left == 0;
}

bool carve_prim(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    int first = join_random_cell(graph, random);
    if (is_flat_lattice(graph) && graph->cells > CELLS_IN_CACHE)
        return carve_in_strips(graph, first, prim_in_strips, random);
    return SPECIALISED(prim, graph, first, random);
}

/* Keeps the cells beside the road, and joins a random one to it. */
bool carve_prim_frontier(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    Ints frontier = {0};
    int cell = join_random_cell(graph, random), left = graph->present - 1;
    for (; left > 0 && RESERVE(&frontier, MAX_SLOTS); left--) {
        for (int slot = 0; slot < graph->slots; slot++) {
            int next = neighbour(graph, cell, slot);
            frontier.items[frontier.count] = next;
            frontier.count += !(graph->state[next] & (CELL_TAKEN | CELL_FRONTIER));
            graph->state[next] |= CELL_FRONTIER;
        }
        cell = take_random(&frontier, random);
        attach(graph, cell, random);
    }
    free(frontier.items);
    return left == 0;
}
