/* Algorithms that work a row at a time. A lattice's first row is its top, and a circle's is its
 * centre. */
#include "carve/algorithms.h"

/* Each cell opens along its row or back to the last one. */
bool carve_binary_tree(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    for (int r = 0; r < graph->rows.count; r++) {
        CellRow row = graph->rows.items[r];
        int last = row.first + row.length - 1;
        for (int cell = row.first; cell < last; cell++)
            open_slot(graph, cell, r > 0 && random_coin(random) ? SLOT_BACK : SLOT_ALONG);
        if (r > 0)
            open_slot(graph, last, SLOT_BACK);
    }
    return true;
}

/* Each row is cut into runs, and one random cell of each run opens back. */
bool carve_sidewinder(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    for (int r = 0; r < graph->rows.count; r++) {
        CellRow row = graph->rows.items[r];
        int last = row.first + row.length - 1;
        for (int cell = row.first, run = cell; cell <= last; cell++) {
            if (cell < last && (r == 0 || random_coin(random))) {
                open_slot(graph, cell, SLOT_ALONG);
            } else if (r > 0) {
                open_slot(graph, run + random_below(random, cell + 1 - run), SLOT_BACK);
                run = cell + 1;
            }
        }
    }
    return true;
}
