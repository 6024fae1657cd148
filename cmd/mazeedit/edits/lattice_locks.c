/* Locks on a lattice's tiles. Going along a shortest route, all that can be reached
 * off it is flooded; a tile is unavoidable if nothing flooded before it touches the route beyond.
 */
#include "edits/locks.h"

#include "grid/route.h"

#include <limits.h>
#include <string.h>

typedef struct {
    Grid *grid;
    Roads *roads; /* searched from the route, so that depth is the length of a detour */
    Ints route;
    int *place; /* on the route, from 1; or minus the first place from which a tile is reached */
    Ints gates; /* places where a door could stand */
} Locksmith;

/* Returns the furthest place on the route that the flood from the queue touches. */
static int flood_off_route(Locksmith *smith, int place) {
    Roads *roads = smith->roads;
    int furthest = 0;
    for (; roads->explored < roads->count; roads->explored++) {
        int tile = roads->reached[roads->explored];
        if (smith->place[tile] <= 0) {
            smith->place[tile] = -place;
            furthest = smith->grid->tiles[tile] == TILE_EXIT ? INT_MAX : furthest;
        }
        for (unsigned links = roads->links[tile]; links; links &= links - 1) {
            int next = tile + roads->steps[LOWEST_BIT(links)];
            furthest = MAX(furthest, smith->place[next]);
            if (smith->place[next] <= 0)
                roads_add_source(roads, next);
        }
    }
    return furthest;
}

static bool find_gates(Locksmith *smith) {
    Roads *roads = smith->roads;
    for (int i = 0; i < smith->route.count; i++)
        smith->place[smith->route.items[i]] = i + 1;
    roads_forget(roads);
    roads_add_sources(roads, TILE_START);
    for (int place = 1, furthest = 0; place <= smith->route.count; place++) {
        int tile = smith->route.items[place - 1];
        if (furthest <= place && is_plain(smith->grid->tiles[tile]) &&
            !grid_is_cell(smith->grid, tile) && link_count(roads->links[tile]) == 2 &&
            !PUSH(&smith->gates, place))
            return false;
        roads_add_source(roads, tile);
        int touched = flood_off_route(smith, place);
        furthest = MAX(furthest, touched);
    }
    roads_forget(roads);
    for (int i = 0; i < smith->route.count; i++)
        roads_add_source(roads, smith->route.items[i]);
    roads_search(roads, NULL);
    return true;
}

/* The best free cell before a door, or -1. */
static int find_hiding_place(const Locksmith *smith, int last_door, int door, Random *random) {
    const Roads *roads = smith->roads;
    int best = -1;
    int64_t best_score = -1;
    for (int i = 0; i < roads->count; i++) {
        int tile = roads->reached[i], place = abs(smith->place[tile]);
        if (place >= door || !is_plain(smith->grid->tiles[tile]) ||
            !grid_is_cell(smith->grid, tile))
            continue;
        int64_t score =
            hiding_score(smith->place[tile] < 0, last_door < place,
                         link_count(roads->links[tile]) == 1, roads->depth[tile], random);
        if (score > best_score) {
            best = tile;
            best_score = score;
        }
    }
    return best;
}

/* The first gate with a free cell before it off the route; gates.count if there is none. */
static int first_gate_with_room(const Locksmith *smith) {
    int earliest = INT_MAX, gate = 0;
    for (int i = smith->route.count; i < smith->roads->count; i++) {
        int tile = smith->roads->reached[i];
        if (is_plain(smith->grid->tiles[tile]) && grid_is_cell(smith->grid, tile))
            earliest = MIN(earliest, -smith->place[tile]);
    }
    while (gate < smith->gates.count && smith->gates.items[gate] <= earliest)
        gate++;
    return gate;
}

static bool fit_locks(Locksmith *smith, int count, Random *random) {
    int gates = smith->gates.count;
    if (!check_gates(gates, count))
        return false;
    for (int lock = 0, gate = -1, last_door = 0; lock < count; lock++) {
        int wish = wished_gate(lock, count, gates, random);
        int roomy = first_gate_with_room(smith), latest = gates - (count - lock), key = -1;
        wish = roomy <= latest ? MAX(wish, roomy) : wish;
        for (gate = CLAMP(wish, gate + 1, latest); gate <= latest; gate++)
            if ((key = find_hiding_place(smith, last_door, smith->gates.items[gate], random)) >= 0)
                break;
        if (key < 0)
            return fail("the maze has no room for so many keys");
        last_door = smith->gates.items[gate];
        smith->grid->tiles[key] = key_of_lock(lock);
        smith->grid->tiles[smith->route.items[last_door - 1]] = door_of_lock(lock);
    }
    return true;
}

bool lock_lattice(Grid *grid, Roads *roads, int count, Random *random) {
    Locksmith smith = {grid, roads, .place = NEW(int, grid_tile_count(grid))};
    bool ok = smith.place && find_route(roads, ANY_MARK, ANY_MARK, &smith.route) &&
              find_gates(&smith) && fit_locks(&smith, count, random);
    free(smith.route.items);
    free(smith.place);
    free(smith.gates.items);
    return ok;
}
