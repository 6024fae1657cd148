#include "carve/algorithms.h"

typedef enum { ANY_GRAPH, ROWS, RECTANGLE } Needs;

static const struct {
    const char *name;
    Carver *carve;
    Needs needs;
} algorithms[] = {
    {"prim", carve_prim, ANY_GRAPH},
    {"prim-frontier", carve_prim_frontier, ANY_GRAPH},
    {"kruskal", carve_kruskal, ANY_GRAPH},
    {"backtracker", carve_backtracker, ANY_GRAPH},
    {"hunt-and-kill", carve_hunt_and_kill, ANY_GRAPH},
    {"growing-tree", carve_growing_tree, ANY_GRAPH},
    {"wilson", carve_wilson, ANY_GRAPH},
    {"aldous-broder", carve_aldous_broder, ANY_GRAPH},
    {"binary-tree", carve_binary_tree, ROWS},
    {"sidewinder", carve_sidewinder, ROWS},
    {"eller", carve_eller, ROWS},
    {"division", carve_division, RECTANGLE},
};

const char *algorithm_name(int index) {
    return index < COUNT_OF(algorithms) ? algorithms[index].name : NULL;
}

int algorithm_for_rows(int index) {
    for (int algorithm = 0; algorithm < COUNT_OF(algorithms); algorithm++)
        if (algorithms[algorithm].needs != RECTANGLE && index-- == 0)
            return algorithm;
    return -1;
}

bool carve(Graph *graph, Carving carving, Random *random, const char *shape) {
    Needs needs = algorithms[carving.algorithm].needs;
    if ((needs != ANY_GRAPH && !graph->rows.count) || (needs == RECTANGLE && graph->neighbours))
        return fail("%s needs %s, so it cannot carve %s; prim, kruskal, backtracker and wilson can",
                    algorithm_name(carving.algorithm),
                    needs == ROWS ? "whole rows of cells" : "a whole rectangle of square cells",
                    shape);
    return algorithms[carving.algorithm].carve(graph, &carving, random);
}
