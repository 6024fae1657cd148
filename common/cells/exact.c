#include "cells/exact.h"

#include "cells/offset.h"

#include <string.h>

enum { SAMPLES_A_TILE = 4 };

/* Adds the part of an edge between two shares of it. An end that is no corner becomes a point of
 * its own. */
static bool add_piece(const Tiling *tiling, const Edge *edge, const double *shares,
                      Strokes *strokes) {
    Edge piece = *edge;
    for (int end = 0; end < 2; end++) {
        piece.turns[end] = edge->turns[0] + (edge->turns[1] - edge->turns[0]) * shares[end];
        if (shares[end] == end)
            continue;
        piece.corners[end] = strokes->points.count;
        if (!PUSH(&strokes->points, edge_point(tiling, edge, shares[end])))
            return false;
    }
    return PUSH(&strokes->edges, piece);
}

/* Doorways are where the tiles have them, which need not be from corner to corner. A wall's end
 * reaches half its thickness past its stroke, and a stub shorter than it is thick is left out. */
static bool add_wall(const Tiling *tiling, const Edge *edge, const Grid *grid, Strokes *strokes) {
    double length = edge_length(tiling, edge), first = 2, last = -1;
    int samples = (int)(length * SAMPLES_A_TILE) + 1;
    for (int i = 0; i <= samples; i++) {
        double share = (double)i / samples;
        if (is_end(grid->tiles[tile_under(grid, edge_point(tiling, edge, share))])) {
            first = MIN(first, share);
            last = share;
        }
    }
    if (last < 0)
        return add_piece(tiling, edge, (double[]){0, 1}, strokes);
    double thickness = tiling->wall / length;
    first -= thickness / 2;
    last += thickness / 2;
    return (first < thickness || add_piece(tiling, edge, (double[]){0, first}, strokes)) &&
           (last > 1 - thickness || add_piece(tiling, edge, (double[]){last, 1}, strokes));
}

static bool trace_walls(const TiledMaze *maze, const Grid *grid, Strokes *strokes,
                        ExactWalls *exact) {
    const Tiling *tiling = &maze->tiling;
    for (int edge = 0; edge < tiling->edges.count; edge++)
        if (is_wall(maze->on_edge[edge]) &&
            !add_wall(tiling, &tiling->edges.items[edge], grid, strokes))
            return false;
    return offset_strokes(strokes, false, &exact->walls, &exact->is_found);
}

static bool trace_floor(const TiledMaze *maze, Strokes *strokes, ExactWalls *exact) {
    const Tiling *tiling = &maze->tiling;
    bool is_simple;
    strokes->edges.count = 0;
    for (int index = 0; index < tiling->edges.count; index++) {
        Edge edge = tiling->edges.items[index];
        if (tiled_sides(maze, &edge) != 1)
            continue;
        if (!tiled_has(maze, edge.faces[0]))
            edge = (Edge){{edge.corners[1], edge.corners[0]},
                          .radius = edge.radius,
                          .turns = {edge.turns[1], edge.turns[0]}};
        if (!PUSH(&strokes->edges, edge))
            return false;
    }
    return offset_strokes(strokes, true, &exact->floor, &is_simple);
}

bool find_exact_walls(const Grid *grid, double thickness, double tolerance, ExactWalls *exact) {
    TiledMaze maze = {0};
    if (!tiled_read(grid, &maze))
        return false;
    const Tiling *tiling = &maze.tiling;
    if (!tiling->kind)
        return true;
    Strokes strokes = {tiling_polar(tiling, 0, 0), thickness / 2, tolerance};
    bool ok = RESERVE(&strokes.points, tiling->corners.count);
    if (ok) {
        strokes.points.count = tiling->corners.count;
        memcpy(strokes.points.items, tiling->corners.items,
               (size_t)tiling->corners.count * sizeof(Vec2));
    }
    ok = ok && trace_walls(&maze, grid, &strokes, exact) && trace_floor(&maze, &strokes, exact);
    free(strokes.points.items);
    free(strokes.edges.items);
    tiled_free(&maze);
    return ok;
}

void exact_walls_free(ExactWalls *exact) {
    outline_free(&exact->walls);
    outline_free(&exact->floor);
}
