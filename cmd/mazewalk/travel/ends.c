#include "travel/ends.h"

#include "base/union_find.h"

/* The first link from which another goal can be reached, or else the last; NULL if there is none.
 */
static bool find_first_link(const Regions *regions, bool to_links, const Stop **first) {
    const Stop *stops = regions->stops.items, *end = stops + regions->stops.count;
    int count = regions->locks.count, *sets = NEW(int, 2 * (int64_t)count);
    if (!sets)
        return false;
    int *goals = sets + count;
    for (int i = 0; i < regions->borders.count; i++)
        set_join(sets, regions->borders.items[i].a, regions->borders.items[i].b);
    for (const Stop *stop = stops; stop < end; stop++)
        if (stop->region != REGION_BLOCKED)
            goals[set_root(sets, stop->region)] +=
                stop->tile == TILE_EXIT || (to_links && is_link(stop->tile));
    for (const Stop *stop = stops; stop < end; stop++) {
        if (!is_link(stop->tile))
            continue;
        *first = stop;
        if (goals[set_root(sets, stop->region)] > to_links)
            break;
    }
    free(sets);
    return true;
}

bool choose_ends(const Regions *regions, bool to_links, Ends *ends) {
    const Stops *stops = &regions->stops;
    const Stop *link = NULL;
    if (!list_stops(stops, TILE_START, &ends->starts) ||
        !list_stops(stops, TILE_EXIT, &ends->goals))
        return false;
    ends->starts.count = MIN(ends->starts.count, 1);
    if (!ends->starts.count && !find_first_link(regions, to_links, &link))
        return false;
    if (link && !PUSH(&ends->starts, link->node))
        return false;
    for (const Stop *stop = stops->items; to_links && stop && stop < stops->items + stops->count;
         stop++)
        if (is_link(stop->tile) && stop != link && !PUSH(&ends->goals, stop->node))
            return false;
    return true;
}

void ends_free(Ends *ends) {
    free(ends->starts.items);
    free(ends->goals.items);
}
