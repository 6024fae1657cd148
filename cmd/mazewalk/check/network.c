#include "check/network.h"

#include "base/union_find.h"

#include <string.h>

bool network_add(Network *network, const Regions *regions, int plane, PlanePlace place) {
    int first = network->locks.count;
    bool ok = true;
    for (int i = 0; ok && i < regions->locks.count; i++)
        ok = PUSH(&network->locks, regions->locks.items[i]);
    for (int i = 0; ok && i < regions->borders.count; i++) {
        Border border = regions->borders.items[i];
        ok = PUSH(&network->borders, (Border){first + border.a, first + border.b});
    }
    for (int i = 0; ok && i < regions->stops.count; i++) {
        Station station = {regions->stops.items[i], plane, place};
        station.stop.region =
            station.stop.region < FIRST_REGION ? REGION_BLOCKED : first + station.stop.region;
        ok = PUSH(&network->stations, station);
    }
    return ok;
}

static int compare_ints(int a, int b) {
    return (a > b) - (a < b);
}

/* The two ends of a ladder or a portal have one pixel, so this puts them near each other. */
static int by_pixel(const void *one, const void *other) {
    const Station *a = one, *b = other;
    const int pairs[][2] = {{a->stop.pixel.y, b->stop.pixel.y},
                            {a->stop.pixel.x, b->stop.pixel.x},
                            {a->place.level, b->place.level},
                            {a->place.world, b->place.world},
                            {a->stop.tile, b->stop.tile}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        if (pairs[i][0] != pairs[i][1])
            return compare_ints(pairs[i][0], pairs[i][1]);
    return 0;
}

static bool join_to(Network *network, const Station *from, PlanePlace place, char tile) {
    Station wanted = {.stop = {tile, from->stop.pixel}, .place = place};
    const Station *to = bsearch(&wanted, network->stations.items, (size_t)network->stations.count,
                                sizeof wanted, by_pixel);
    return !to || from->stop.region == REGION_BLOCKED || to->stop.region == REGION_BLOCKED ||
           PUSH(&network->borders, (Border){from->stop.region, to->stop.region});
}

static bool join_links(Network *network, Station *station, const PlaneSet *planes) {
    char tile = station->stop.tile;
    PlanePlace at = station->place;
    PlanePlace above = {at.level + (at.level < INT32_MAX), at.world},
               below = {at.level - 1, at.world};
    PlanePlace next = {at.level, at.world + (at.world < INT32_MAX)},
               last = {at.level, at.world - 1};
    if (!planes_are_complete(planes))
        station->loose_ends =
            (leads_up(tile) && !planes_have(planes, above)) +
            (leads_down(tile) && !planes_have(planes, below)) +
            (tile == TILE_PORTAL && !planes_have(planes, next) && !planes_have(planes, last));
    network->is_partial |= station->loose_ends > 0;
    if (leads_up(tile))
        return join_to(network, station, above, TILE_DOWN) &&
               join_to(network, station, above, TILE_UP_AND_DOWN);
    return tile != TILE_PORTAL || join_to(network, station, next, TILE_PORTAL);
}

bool network_join(Network *network, const PlaneSet *planes) {
    int count = network->stations.count, kept = 0;
    if (count)
        qsort(network->stations.items, (size_t)count, sizeof(Station), by_pixel);
    for (int i = 0; i < count; i++)
        if (!join_links(network, &network->stations.items[i], planes))
            return false;
    network->sets = NEW(int, network->locks.count);
    network->reached = NEW(bool, network->locks.count);
    if (!network->sets || !network->reached)
        return false;
    for (int i = 0; i < network->borders.count; i++) {
        Border border = network->borders.items[i];
        if (network->locks.items[border.a] || network->locks.items[border.b])
            network->borders.items[kept++] = border;
        else
            set_join(network->sets, border.a, border.b);
    }
    network->borders.count = kept;
    return true;
}

static bool *reached(const Network *network, int region) {
    return &network->reached[set_root(network->sets, region)];
}

bool network_reached(const Network *network, const Station *station) {
    return *reached(network, station->stop.region);
}

static bool cross(const Network *network, int from, int to, uint32_t keys) {
    if (!*reached(network, from) || *reached(network, to) || network->locks.items[to] & ~keys)
        return false;
    *reached(network, to) = true;
    return true;
}

void network_explore(Network *network, const Station *from, uint32_t keys) {
    memset(network->reached, 0, (size_t)network->locks.count);
    *reached(network, from->stop.region) = from->stop.region != REGION_BLOCKED;
    for (bool went_on = true; went_on;) {
        for (int i = 0; network->borders.count && i < network->stations.count; i++) {
            const Station *station = &network->stations.items[i];
            if (is_key(station->stop.tile) && network_reached(network, station))
                keys |= 1U << (station->stop.tile - 'a');
        }
        went_on = false;
        for (int i = 0; i < network->borders.count; i++) {
            Border border = network->borders.items[i];
            went_on |= cross(network, border.a, border.b, keys);
            went_on |= cross(network, border.b, border.a, keys);
        }
    }
}

bool network_faces(const Network *network, const Station *door) {
    for (int i = 0; !network_reached(network, door) && i < network->borders.count; i++) {
        Border border = network->borders.items[i];
        if (border.a == door->stop.region && *reached(network, border.b))
            return true;
    }
    return false;
}

void network_free(Network *network) {
    free(network->stations.items);
    free(network->locks.items);
    free(network->borders.items);
    free(network->sets);
    free(network->reached);
}
