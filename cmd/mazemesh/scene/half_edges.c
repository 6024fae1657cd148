#include "scene/half_edges.h"

int *find_twins(const int *corners, int corner_count, int vertex_count) {
    /* Each vertex has a list of the half-edges that leave it and still wait for their twins. While
     * one waits, its entry in `twins` is the list's link. Indexes in the lists are plus one. */
    int *twins = NEW(int, corner_count), *waiting = twins ? NEW(int, vertex_count) : NULL;
    if (!waiting) {
        free(twins);
        return NULL;
    }
    for (int edge = 0; edge < corner_count; edge++) {
        int from = corners[edge], *link = &waiting[corners[next_edge(edge)]];
        while (*link && corners[next_edge(*link - 1)] != from)
            link = &twins[*link - 1];
        int twin = *link - 1;
        if (twin == NO_EDGE) {
            twins[edge] = waiting[from];
            waiting[from] = edge + 1;
        } else {
            *link = twins[twin];
            pair_edges(twins, edge, twin);
        }
    }
    for (int vertex = 0; vertex < vertex_count; vertex++) {
        for (int edge = waiting[vertex] - 1, next; edge != NO_EDGE; edge = next) {
            next = twins[edge] - 1;
            twins[edge] = NO_EDGE;
        }
    }
    free(waiting);
    return twins;
}
