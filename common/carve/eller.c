/* Eller's algorithm works from the last row to the first, and knows only which cells of the current
 * row are connected so far. On the toss of a coin, a cell opens along its row into another set.
 * Then on another it opens back, and a set's last cell must if none has. */
#include "base/union_find.h"
#include "carve/algorithms.h"

#include <string.h>

/* For rows of any lengths. All the arrays are indexed by place in a row. */
typedef struct {
    int *sets, *next_sets, *roots;
    int *unopened; /* by root: members that may yet open back; -1 - place once one has */
} Eller;

static void join_along(Graph *graph, CellRow row, int *sets, bool all, Random *random) {
    for (int i = 0; i + 1 < row.length; i++)
        if ((all || random_coin(random)) && set_join(sets, i, i + 1))
            open_slot(graph, row.first + i, SLOT_ALONG);
}

static void join_back(Graph *graph, CellRow row, CellRow next, Eller *eller, Random *random) {
    memset(eller->next_sets, 0, (size_t)next.length * sizeof(int));
    memset(eller->unopened, 0, (size_t)row.length * sizeof(int));
    int *roots = eller->roots;
    for (int i = 0; i < row.length; i++)
        eller->unopened[roots[i] = set_root(eller->sets, i)]++;
    for (int i = 0; i < row.length; i++) {
        int *unopened = &eller->unopened[roots[i]];
        int place = neighbour(graph, row.first + i, SLOT_BACK) - next.first;
        if (!random_coin(random) && *unopened != 1) {
            *unopened -= *unopened > 0;
        } else if (*unopened > 0) {
            *unopened = -1 - place;
            open_slot(graph, row.first + i, SLOT_BACK);
        } else if (set_join(eller->next_sets, -1 - *unopened, place)) {
            open_slot(graph, row.first + i, SLOT_BACK);
        }
    }
}

static bool carve_any_rows(Graph *graph, Random *random) {
    int longest = 0;
    for (int r = 0; r < graph->rows.count; r++)
        longest = MAX(longest, graph->rows.items[r].length);
    int *block = NEW(int, 4 * (int64_t)longest);
    if (!block)
        return false;
    Eller eller = {block, &block[longest], &block[2 * longest], &block[3 * longest]};
    for (int r = graph->rows.count - 1; r > 0; r--) {
        join_along(graph, graph->rows.items[r], eller.sets, false, random);
        join_back(graph, graph->rows.items[r], graph->rows.items[r - 1], &eller, random);
        eller = (Eller){eller.next_sets, eller.sets, eller.roots, eller.unopened};
    }
    join_along(graph, graph->rows.items[0], eller.sets, true, random);
    free(block);
    return true;
}

/* In a rectangle a column keeps its place from row to row, so each set can be a ring of columns, in
 * order. Sets never cross, so two neighbours are in one set just if the second is next in the ring.
 * Every step then takes a few stores, and no branch. */
typedef struct {
    int previous, next;
} Ring;

/* Tosses a coin for each column, lists those that got `side`, and returns how many did. */
static int toss_coins(Random *random, int columns, bool side, int *chosen) {
    Random dice = *random;
    int count = 0;
    for (int column = 0; column < columns; column++) {
        chosen[count] = column;
        count += random_coin(&dice) == side;
    }
    *random = dice;
    return count;
}

static void link_columns(Ring *rings, int first, int second) {
    rings[first].next = second;
    rings[second].previous = first;
}

/* Splicing changes nothing if the two are in one ring already. */
static void open_along(uint16_t *row, Ring *rings, int column) {
    int next = rings[column].next;
    row[column] |= (uint16_t)((next != column + 1) << SLOT_ALONG);
    link_columns(rings, rings[column + 1].previous, next);
    link_columns(rings, column, column + 1);
}

/* The column starts a set of its own. If it was alone, it is its set's last way back. */
static void close_back(uint16_t *row, Ring *rings, int column) {
    Ring ring = rings[column];
    row[column] ^= (uint16_t)((ring.next != column) << SLOT_BACK);
    link_columns(rings, ring.previous, ring.next);
    link_columns(rings, column, column);
}

static bool carve_rectangle(Graph *graph, Random *random) {
    int width = graph->rows.items[0].length, *chosen = NEW(int, width);
    Ring *rings = chosen ? NEW(Ring, width) : NULL;
    if (!rings) {
        free(chosen);
        return false;
    }
    for (int column = 0; column < width; column++)
        link_columns(rings, column, column);
    for (int r = graph->rows.count - 1; r > 0; r--) {
        uint16_t *row = &graph->state[graph->rows.items[r].first];
        for (int column = 0; column < width; column++)
            row[column] |= 1 << SLOT_BACK;
        for (int i = 0, count = toss_coins(random, width - 1, true, chosen); i < count; i++)
            open_along(row, rings, chosen[i]);
        for (int i = 0, count = toss_coins(random, width, false, chosen); i < count; i++)
            close_back(row, rings, chosen[i]);
    }
    for (int column = 0; column + 1 < width; column++)
        open_along(&graph->state[graph->rows.items[0].first], rings, column);
    free(rings);
    free(chosen);
    return true;
}

bool carve_eller(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    return graph->neighbours ? carve_any_rows(graph, random) : carve_rectangle(graph, random);
}
