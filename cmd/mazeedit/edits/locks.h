/* Doors that no route avoids, and keys that can be reached before them. A gate is a passage where
 * such a door could stand. */
#ifndef MAZEEDIT_EDITS_LOCKS_H
#define MAZEEDIT_EDITS_LOCKS_H

#include "edits/edits.h"
#include "grid/roads.h"

/* For a maze that has no locks. The roads are the grid's. */
bool lock_lattice(Grid *grid, Roads *roads, int count, Random *random);
bool lock_cells(Grid *grid, Roads *roads, int count, Random *random);

static inline char key_of_lock(int lock) {
    return "abcdfhijklmnopqrtuvwxyz"[lock];
}

static inline char door_of_lock(int lock) {
    return (char)(key_of_lock(lock) - 'a' + 'A');
}

/* The gate that spreads the locks evenly, more or less. */
static inline int wished_gate(int lock, int locks, int gates, Random *random) {
    return (int)((lock + 0.7 + 0.6 * random_fraction(random)) * gates / (locks + 1));
}

/* A key is best off the route, then past the last door, then in a dead end, then far from the
 * route.
 */
static inline int64_t hiding_score(bool is_off_route, bool is_past_door, bool is_dead_end,
                                   int depth, Random *random) {
    int64_t rank = is_off_route * 4 + is_past_door * 2 + is_dead_end;
    return (rank << 32) + random_below(random, depth);
}

bool check_gates(int gates, int locks);

/* Whether an S leads to an E with every door open but this one, which may be 0. */
bool leads_out(Roads *roads, char door);

#endif
