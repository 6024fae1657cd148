#include "cell_figures.h"

#include "cells/walk.h"

/* Two ways out are opposite if the cosine between them is below this: 150 degrees. */
#define STRAIGHT_ON (-0.866)

/* A cell with two ways out. */
static bool is_straight(const Cells *cells, int cell) {
    const Cell *here = &cells->cells.items[cell];
    Vec2 ways[2];
    for (int i = 0, way = cells->first_way[cell]; i < 2; i++, way++) {
        int to = way < cells->first_way[cell + 1]
                     ? cells->cells.items[cell_across(cells_way(cells, way), cell)].tile
                     : here->doorway;
        ways[i] =
            vec2_unit(vec2_sub(grid_centre(cells->grid, to), grid_centre(cells->grid, here->tile)));
    }
    return vec2_dot(ways[0], ways[1]) < STRAIGHT_ON;
}

/* Up to the first cell that has not exactly two ways out, or out through a doorway. */
static int dead_end_length(const Cells *cells, int cell) {
    for (int length = 1, before = -1;; length++) {
        int way = cells->first_way[cell];
        way += way < cells->first_way[cell + 1] && cells->ways[way] == before;
        if (way == cells->first_way[cell + 1])
            return length;
        before = cells->ways[way];
        cell = cell_across(cells_way(cells, way), cell);
        if (cell_ways_out(cells, cell) != 2)
            return length;
    }
}

static void count_kinds(const Cells *cells, Value *of) {
    int by_ways[4] = {0}, straights = 0, longest = 0;
    int64_t total = 0;
    for (int cell = 0; cell < cells->cells.count; cell++) {
        int ways = cell_ways_out(cells, cell),
            length = ways == 1 ? dead_end_length(cells, cell) : 0;
        by_ways[MIN(ways, 3)]++;
        straights += ways == 2 && is_straight(cells, cell);
        total += length;
        longest = MAX(longest, length);
    }
    of[CELLS] = whole_value(cells->cells.count);
    of[DEAD_ENDS] = whole_value(by_ways[1]);
    of[JUNCTIONS] = whole_value(by_ways[3]);
    of[STRAIGHTS] = whole_value(straights);
    of[TURNS] = whole_value(by_ways[2] - straights);
    of[DEAD_END_LENGTH] = mean_value((double)total, by_ways[1]);
    of[LONGEST_DEAD_END] = (Value){by_ways[1] > 0, (uint64_t)longest, 0};
}

/* A doorway counts as half a cell of the solution. There is no choice at an exit that lies within.
 */
static void measure_turnings(Walk *walk, const Ints *route, Value *of) {
    const Cells *cells = walk->cells;
    int first = route->items[0], last = route->items[route->count - 1], decisions = 0;
    bool enters = cells->cells.items[first].doorways > 0,
         leaves = cells->cells.items[last].doorways > (first == last && enters);
    int64_t difficulty = route->count + (enters && leaves);
    walk_forget(walk);
    for (int i = 0; i < route->count; i++)
        walk_add_source(walk, route->items[i]);
    int places = walk->explored = walk->count; /* a route that fetches keys passes some twice */
    for (int i = 0; i < places; i++) {
        int cell = walk->reached[i];
        if (cell == last && !leaves)
            continue;
        for (int way = cells->first_way[cell]; way < cells->first_way[cell + 1]; way++) {
            int before = walk->count;
            walk_add_source(walk, cell_across(cells_way(cells, way), cell));
            walk_on(walk);
            difficulty += turning_difficulty(walk->count - before);
        }
        decisions += cell_ways_out(cells, cell) > (i || enters ? 2 : 1);
    }
    of[DIFFICULTY] = whole_value(difficulty);
    of[DECISIONS] = whole_value(decisions);
}

bool measure_by_cells(const Grid *grid, const Ints *tiles, Value *of) {
    Cells cells = {0};
    Walk walk = {0};
    Ints route = {0};
    bool ok =
        cells_find(grid, &cells) && walk_create(&walk, &cells) && walk_along(&walk, tiles, &route);
    if (ok)
        count_kinds(&cells, of);
    if (ok && route.count)
        measure_turnings(&walk, &route, of);
    free(route.items);
    walk_free(&walk);
    cells_free(&cells);
    return ok;
}
