#include "figures.h"

#include "grid/route.h"
#include "lattice.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define OF_NETWORKS                                                                                \
    (FIGURE_BIT(COMPONENTS) | FIGURE_BIT(LOOPS) | FIGURE_BIT(CONNECTED) | FIGURE_BIT(PERFECT) |    \
     FIGURE_BIT(LONGEST_PATH))
#define OF_TURNINGS (FIGURE_BIT(DIFFICULTY) | FIGURE_BIT(DECISIONS))
#define OF_ROUTE (FIGURE_BIT(SOLUTION) | FIGURE_BIT(SOLVABLE) | OF_TURNINGS)
#define OF_HEADER (FIGURE_BIT(SEED) | FIGURE_BIT(WIDTH) | FIGURE_BIT(HEIGHT) | FIGURE_BIT(PLANES))

const char *figure_name(int figure) {
    static const char *const names[FIGURE_COUNT + 1] = {
        "seed",         "width",           "height",           "planes",     "roads",     "walls",
        "components",   "loops",           "solution",         "solvable",   "connected", "perfect",
        "cells",        "dead_ends",       "junctions",        "difficulty", "straights", "turns",
        "longest_path", "dead_end_length", "longest_dead_end", "decisions"};
    return names[figure];
}

bool figure_named(const char *name, size_t length, Figure *figure) {
    Text names = {0};
    for (int i = 0; i < FIGURE_COUNT; i++) {
        *figure = (Figure)i;
        if (strlen(figure_name(i)) == length && starts_with(name, figure_name(i)))
            return true;
    }
    for (int i = 0; i < FIGURE_COUNT; i++)
        text_printf(&names, " %s", figure_name(i));
    error_set("no such figure; there are:%s", text_string(&names));
    text_free(&names);
    return false;
}

Value mean_value(double total, double count) {
    uint64_t scaled = count > 0 ? (uint64_t)(total * 1000 / count + 0.5) : 0;
    return (Value){count > 0, scaled / 1000, (int)(scaled % 1000)};
}

int compare_values(Value a, Value b) {
    return a.whole != b.whole ? (a.whole > b.whole) - (a.whole < b.whole)
                              : a.thousandths - b.thousandths;
}

static void measure_networks(Roads *roads, FigureSet wanted, Value *of) {
    Topology topology = roads_topology(roads);
    of[COMPONENTS] = whole_value(topology.components);
    of[LOOPS] = whole_value(topology.loops);
    of[CONNECTED] = whole_value(topology.components == 1);
    of[PERFECT] = whole_value(topology.components == 1 && topology.loops == 0);
    /* In a tree, the tile furthest from any other is one end of a longest path. */
    if (of[PERFECT].whole && wanted & FIGURE_BIT(LONGEST_PATH))
        of[LONGEST_PATH] = whole_value(
            roads_distance(roads, roads_search_from(roads, roads->reached[roads->count - 1])));
}

static bool measure_route(Roads *roads, int from, int to, FigureSet wanted, Value *of) {
    Ints route = {0};
    bool ok = find_route(roads, from, to, &route);
    of[SOLVABLE] = whole_value(route.count > 0);
    if (route.count)
        of[SOLUTION] = whole_value(route.count - 1);
    if (ok && route.count && wanted & OF_TURNINGS && grid_is_lattice(roads->grid))
        measure_turnings(roads, &route, of);
    free(route.items);
    return ok;
}

bool measure(const Grid *grid, int from, int to, FigureSet wanted, Figures *figures) {
    *figures = (Figures){0};
    Value *of = figures->of;
    const char *seed = header_get(&grid->header, "seed");
    of[SEED].applies = seed && parse_whole(seed, &of[SEED].whole);
    of[WIDTH] = whole_value(grid->width);
    of[HEIGHT] = whole_value(grid->height);
    of[PLANES] = whole_value(grid_planes(grid));
    if (!(wanted & ~OF_HEADER))
        return true;
    Roads roads;
    bool is_tree = false;
    bool ok = roads_create(&roads, grid) &&
              (from != ANY_MARK || to != ANY_MARK || !(wanted & (OF_ROUTE | OF_NETWORKS)) ||
               measure_tree(&roads, of, &is_tree)) &&
              (is_tree || !(wanted & OF_ROUTE) || measure_route(&roads, from, to, wanted, of));
    of[ROADS] = whole_value(roads.road_count);
    of[WALLS] = whole_value(grid_count(grid, TILE_WALL));
    if (ok && !is_tree && wanted & OF_NETWORKS)
        measure_networks(&roads, wanted, of);
    if (ok && wanted & ~(OF_HEADER | OF_NETWORKS | OF_ROUTE) && grid_is_lattice(grid))
        measure_cells(&roads, of);
    roads_free(&roads);
    return ok;
}
