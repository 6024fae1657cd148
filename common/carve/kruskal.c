/* Kruskal's algorithm: visits every wall once, in random order, and opens it if the cells on its
 * two sides are not yet connected. */
#include "base/union_find.h"
#include "carve/algorithms.h"

/* The order is random, so nearly every access would miss the cache unless asked for early. */
enum { LOOK_AHEAD = 16 };

static bool list_walls(const Graph *graph, Ints *walls) {
    if (!RESERVE(walls, graph->present * ((graph->slots + 1) / 2) + MAX_SLOTS))
        return false;
    for (int cell = 0; cell < graph->cells; cell++) {
        for (int slot = 0; is_present(graph, cell) && slot < graph->slots; slot++) {
            int other = neighbour(graph, cell, slot);
            if (other > cell && is_present(graph, other))
                walls->items[walls->count++] = half_edge_of(graph, cell, slot);
        }
    }
    return true;
}

/* Asks for a wall's sets, and later for their parents. gcc drops a call that only does that. */
static ALWAYS_INLINE void look_ahead(const Graph *graph, const int *sets, const int *walls) {
    int far = walls[2 * LOOK_AHEAD], near = walls[LOOK_AHEAD];
    PREFETCH(&sets[cell_of(graph, far)]);
    PREFETCH(&sets[cell_beyond(graph, far)]);
    PREFETCH(&graph->state[cell_of(graph, near)]);
    PREFETCH(&sets[MAX(sets[cell_of(graph, near)], 0)]);
    PREFETCH(&sets[MAX(sets[cell_beyond(graph, near)], 0)]);
}

bool carve_kruskal(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    Ints walls = {0};
    int *sets = list_walls(graph, &walls) ? NEW(int, graph->cells) : NULL;
    bool ok = sets != NULL;
    random_shuffle(random, walls.items, walls.count);
    for (int i = 0, left = graph->present - 1; ok && i < walls.count && left > 0; i++) {
        int half_edge = walls.items[i];
        if (i + 2 * LOOK_AHEAD < walls.count)
            look_ahead(graph, sets, &walls.items[i]);
        if (set_join(sets, cell_of(graph, half_edge), cell_beyond(graph, half_edge))) {
            open_slot(graph, cell_of(graph, half_edge), slot_of(graph, half_edge));
            left--;
        }
    }
    free(walls.items);
    free(sets);
    return ok;
}
