/* Makes one shape of the cells that a mask covers. */
#ifndef MAZEGEN_PIECES_H
#define MAZEGEN_PIECES_H

#include "carve/graph.h"

/* Removes from a whole graph the cells that are `absent`, and the specks that scaling chips off a
 * shape. Several pieces are an error, unless it `joins` them by bridges one cell wide. */
bool keep_one_piece(Graph *graph, bool *absent, bool joins);

#endif
