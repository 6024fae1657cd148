/* Locks on any maze's cells. Going along a shortest route, all that can be reached off it is
 * flooded; a passage is a gate if nothing flooded before it touches the route beyond. A door is a
 * line of tiles across its passage, and the tiles have the last word on whether it holds. */
#include "cells/walk.h"
#include "edits/locks.h"
#include "grid/route.h"

#include <limits.h>

typedef struct {
    int place; /* of the cell before it */
    int passage;
} Gate;

typedef struct {
    Grid *grid;
    Roads *roads;
    Cells cells;
    Walk walk; /* from the route, so that depth is the length of a detour */
    Ints route;
    int *place; /* on the route, from 1; or minus the first place from which a cell is reached */
    ARRAY(Gate) gates;
} Locksmith;

/* Returns the furthest place that the flood touches, other than by the route's own next passage. */
static int flood_off_route(Locksmith *smith, int place, int onwards) {
    const Cells *cells = &smith->cells;
    Walk *walk = &smith->walk;
    int furthest = 0;
    for (; walk->explored < walk->count; walk->explored++) {
        int cell = walk->reached[walk->explored];
        if (smith->place[cell] <= 0)
            smith->place[cell] = -place;
        for (int way = cells->first_way[cell]; way < cells->first_way[cell + 1]; way++) {
            int next = cell_across(cells_way(cells, way), cell);
            if (cells->ways[way] != onwards)
                furthest = MAX(furthest, smith->place[next]);
            if (smith->place[next] <= 0)
                walk_add_source(walk, next);
        }
    }
    for (int i = 0; i < cells->exits.count; i++)
        furthest = smith->place[cells->exits.items[i]] < 0 ? INT_MAX : furthest;
    return furthest;
}

static int passage_between(const Cells *cells, int from, int to) {
    int way = cells->first_way[from];
    while (cell_across(cells_way(cells, way), from) != to)
        way++;
    return cells->ways[way];
}

static bool find_gates(Locksmith *smith) {
    const Cells *cells = &smith->cells;
    const int *route = smith->route.items;
    for (int i = 0; i < smith->route.count; i++)
        smith->place[route[i]] = i + 1;
    walk_forget(&smith->walk);
    for (int i = 0; i < cells->starts.count; i++)
        walk_add_source(&smith->walk, cells->starts.items[i]);
    for (int place = 1, furthest = 0; place < smith->route.count; place++) {
        Gate gate = {place, passage_between(cells, route[place - 1], route[place])};
        walk_add_source(&smith->walk, route[place - 1]);
        int touched = flood_off_route(smith, place, gate.passage);
        furthest = MAX(furthest, touched);
        if (furthest <= place && cells->passages.items[gate.passage].kind == PASSAGE_PLAIN &&
            !PUSH(&smith->gates, gate))
            return false;
    }
    walk_from(&smith->walk, &smith->route);
    return true;
}

/* The best free cell before a gate, or -1. */
static int find_hiding_place(const Locksmith *smith, int last_place, int place, Random *random) {
    int best = -1;
    int64_t best_score = -1;
    for (int i = 0; i < smith->walk.count; i++) {
        int cell = smith->walk.reached[i], from = abs(smith->place[cell]),
            tile = smith->cells.cells.items[cell].tile;
        if (!from || from > place || !is_plain(smith->grid->tiles[tile]))
            continue;
        int64_t score =
            hiding_score(smith->place[cell] < 0, last_place < from,
                         cell_ways_out(&smith->cells, cell) == 1, smith->walk.depth[cell], random);
        if (score > best_score) {
            best = tile;
            best_score = score;
        }
    }
    return best;
}

/* The thinnest line that no step to the side crosses. */
static void draw_door(Grid *grid, int plane, const Vec2 *ends, char door) {
    Vec2 way = vec2_sub(ends[1], ends[0]);
    bool is_level = fabs(way.x) >= fabs(way.y);
    double from = is_level ? ends[0].x : ends[0].y, length = is_level ? way.x : way.y;
    for (int at = (int)floor(MIN(from, from + length)); at <= MAX(from, from + length); at++) {
        Vec2 point = vec2_mix(ends[0], ends[1], (at + 0.5 - from) / length);
        int x = is_level ? at : (int)floor(point.x), y = is_level ? (int)floor(point.y) : at;
        if (is_plain(grid_at(grid, plane, x, y)))
            grid_plane(grid, plane)[y * grid->width + x] = door;
    }
}

/* Leaves the maze as it was unless the door bars every route, with the key before it. */
static bool try_lock(Locksmith *smith, int lock, Gate gate, int key) {
    const Passage *passage = &smith->cells.passages.items[gate.passage];
    Grid *grid = smith->grid;
    Vec2 ends[2];
    passage_span(&smith->cells, passage, ends);
    grid->tiles[key] = key_of_lock(lock);
    draw_door(grid, passage->tile / grid_area(grid), ends, door_of_lock(lock));
    if (!leads_out(smith->roads, door_of_lock(lock)) && smith->roads->depth[key])
        return true;
    grid->tiles[key] = TILE_ROAD;
    grid_replace(grid, door_of_lock(lock), TILE_ROAD);
    return false;
}

/* The first gate with a free cell before it off the route; gates.count if there is none. */
static int first_gate_with_room(const Locksmith *smith) {
    int earliest = INT_MAX, gate = 0;
    for (int cell = 0; cell < smith->cells.cells.count; cell++)
        if (smith->place[cell] < 0 &&
            is_plain(smith->grid->tiles[smith->cells.cells.items[cell].tile]))
            earliest = MIN(earliest, -smith->place[cell]);
    while (gate < smith->gates.count && smith->gates.items[gate].place < earliest)
        gate++;
    return gate;
}

static bool fit_locks(Locksmith *smith, int count, Random *random) {
    int gates = smith->gates.count;
    for (int lock = 0, earliest = 0, last_place = 0; lock < count; lock++) {
        int wish = wished_gate(lock, count, gates, random), latest = gates - (count - lock);
        int roomy = first_gate_with_room(smith), found = -1;
        wish = CLAMP(roomy <= latest ? MAX(wish, roomy) : wish, earliest, latest);
        /* The gates from the wished one onwards, and then those before it. */
        for (int i = 0; found < 0 && i <= latest - earliest; i++) {
            int gate = wish + i <= latest ? wish + i : latest - i;
            int key = find_hiding_place(smith, last_place, smith->gates.items[gate].place, random);
            if (key >= 0 && try_lock(smith, lock, smith->gates.items[gate], key))
                found = gate;
        }
        if (found < 0)
            return fail("the maze has no room for so many keys");
        earliest = found + 1;
        last_place = smith->gates.items[found].place;
    }
    return true;
}

bool lock_cells(Grid *grid, Roads *roads, int count, Random *random) {
    Locksmith smith = {grid, roads};
    bool ok = cells_find(grid, &smith.cells) && walk_create(&smith.walk, &smith.cells) &&
              (smith.place = NEW(int, smith.cells.cells.count)) &&
              walk_shortest(&smith.walk, &smith.route) && find_gates(&smith) &&
              check_gates(smith.gates.count, count) && fit_locks(&smith, count, random) &&
              find_route(roads, ANY_MARK, ANY_MARK, &smith.route);
    if (ok && !smith.route.count)
        ok = fail("a door would cut off a key; ask for fewer locks, or give another --seed");
    walk_free(&smith.walk);
    cells_free(&smith.cells);
    free(smith.route.items);
    free(smith.place);
    free(smith.gates.items);
    return ok;
}
