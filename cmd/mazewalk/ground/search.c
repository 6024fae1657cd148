#include "ground/search.h"

#include "base/heap.h"

typedef struct {
    Footing *footing;
    int barred;
    double *costs; /* 0 at a start, and until reached */
    uint8_t *came_by;
    Heap waiting;
} Search;

/* A way that may be blocked is to show where, so it keeps off the walls' tops and the open. */
static double obstacle_toll(const Footing *footing, int node) {
    if (footing->flags[node] & NODE_HIGH)
        return 2e6;
    if (footing->flags[node] & (NODE_STEEP | NODE_EXPOSED))
        return 1e6;
    double lack = footing->radius / MAX(node_room(footing, node), footing->spacing);
    return 1e3 * MIN(lack * lack * lack * lack, 500);
}

static double toll(const Search *search, int node) {
    const Footing *footing = search->footing;
    int flags = footing->flags[node];
    if (!(search->barred & NODE_TIGHT) && flags & (NODE_TIGHT | NODE_HIGH | NODE_EXPOSED))
        return obstacle_toll(footing, node);
    double squeeze = MAX(footing->corridor / 2 / node_room(footing, node), 1);
    return MIN(1 + squeeze * squeeze, 200) * (flags & NODE_EXPOSED ? 20 : 1);
}

static bool go_on_from(Search *search, int node) {
    const Footing *footing = search->footing;
    for (int way = 0; way < WAYS; way++) {
        int next = node_beside(footing, node, way);
        if (next < 0 || footing->flags[next] & (search->barred | NODE_SEEN))
            continue;
        double cost = search->costs[node] + toll(search, next) * (way < 4 ? 1 : sqrt(2));
        if (search->costs[next] > 0 && search->costs[next] <= cost)
            continue;
        search->costs[next] = cost;
        search->came_by[next] = (uint8_t)way;
        if (!heap_push(&search->waiting, cost, next))
            return false;
    }
    return true;
}

static bool trace_back(const Search *search, int node, Ints *path) {
    for (; search->costs[node] > 0;
         node = node_beside(search->footing, node, search->came_by[node] ^ 2))
        if (!PUSH(path, node))
            return false;
    if (!PUSH(path, node))
        return false;
    for (int i = 0, j = path->count - 1; i < j; i++, j--) {
        node = path->items[i];
        path->items[i] = path->items[j];
        path->items[j] = node;
    }
    return true;
}

bool search_way(Footing *footing, const Ints *starts, const Ints *goals, int barred, Ints *path) {
    Search search = {footing, barred, NEW(double, footing_nodes(footing))};
    search.came_by = NEW(uint8_t, footing_nodes(footing));
    footing_clear(footing, NODE_SEEN | NODE_GOAL);
    for (int i = 0; i < goals->count; i++)
        footing->flags[goals->items[i]] |= NODE_GOAL;
    bool ok = search.costs && search.came_by;
    for (int i = 0; ok && i < starts->count; i++)
        ok = footing->flags[starts->items[i]] & barred ||
             heap_push(&search.waiting, 0, starts->items[i]);
    while (ok && search.waiting.count && !path->count) {
        HeapEntry nearest = heap_pop(&search.waiting);
        int node = nearest.value;
        if (footing->flags[node] & NODE_SEEN)
            continue;
        footing->flags[node] |= NODE_SEEN;
        search.costs[node] = nearest.priority; /* one start may have reached another */
        ok = footing->flags[node] & NODE_GOAL ? trace_back(&search, node, path)
                                              : go_on_from(&search, node);
    }
    free(search.costs);
    free(search.came_by);
    free(search.waiting.items);
    return ok;
}
