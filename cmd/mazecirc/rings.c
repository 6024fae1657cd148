/* A passage from each entrance turns by a random angle in every ring and opens into the next;
 * passages that meet go on as one. The rest of each ring is then opened, with a few false doors,
 * wherever that makes no loop. What stays shut are the barriers. */
#include "rings.h"

#include "base/union_find.h"

#include <stdlib.h>

enum { CELLS_A_FALSE_DOOR = 6 };

static bool open_if_new(Graph *graph, int *sets, int cell, int slot) {
    if (!set_join(sets, cell, neighbour(graph, cell, slot)))
        return false;
    open_slot(graph, cell, slot);
    return true;
}

/* Returns where the passage goes on in the next ring, or 0 if it has met another there. */
static int turn_and_descend(Graph *graph, int *sets, int cell, int longest, Random *random) {
    int slot = random_coin(random) ? SLOT_ALONG : SLOT_AGAINST;
    for (int steps = 1 + random_below(random, longest); steps > 0; steps--) {
        int next = neighbour(graph, cell, slot);
        if (graph->state[next] & CELL_JOINED)
            break;
        open_if_new(graph, sets, cell, slot);
        graph->state[cell = next] |= CELL_JOINED;
    }
    int inner = neighbour(graph, cell, SLOT_BACK);
    bool met = graph->state[inner] & CELL_JOINED;
    open_if_new(graph, sets, cell, SLOT_BACK);
    graph->state[inner] |= CELL_JOINED;
    return met ? 0 : inner;
}

static bool dig_passages(Graph *graph, const Ints *entrances, int *sets, Random *random) {
    int count = MAX(entrances->count, 1), *heads = NEW(int, count);
    if (!heads)
        return false;
    for (int i = 0; i < count; i++) {
        heads[i] = entrances->count ? entrances->items[i] : graph->cells - 1;
        graph->state[heads[i]] |= CELL_JOINED;
    }
    for (int r = graph->rows.count - 1; r > 0; r--) {
        int longest = MAX(graph->rows.items[r].length / (count + 1), 1);
        for (int i = 0; i < count; i++)
            heads[i] = heads[i] ? turn_and_descend(graph, sets, heads[i], longest, random) : 0;
    }
    free(heads);
    return true;
}

bool carve_rings(Graph *graph, const Ints *entrances, Random *random) {
    Ints doors = {0};
    int *sets = NEW(int, graph->cells);
    bool ok =
        sets && RESERVE(&doors, 2 * graph->cells) && dig_passages(graph, entrances, sets, random);
    for (int cell = CENTRE + 1; ok && cell < graph->cells; cell++) {
        doors.items[doors.count++] = half_edge_of(graph, cell, SLOT_ALONG);
        if (random_below(random, CELLS_A_FALSE_DOOR) == 0)
            doors.items[doors.count++] = half_edge_of(graph, cell, SLOT_BACK);
    }
    random_shuffle(random, doors.items, doors.count);
    for (int i = 0; i < doors.count; i++)
        open_if_new(graph, sets, cell_of(graph, doors.items[i]), slot_of(graph, doors.items[i]));
    free(doors.items);
    free(sets);
    return ok;
}
