#include "tilings.h"

#include "carve/carve.h"
#include "cells/tiled_maze.h"
#include "grid/entrances.h"

static bool mask_faces(const Plan *plan, const Tiling *tiling, Graph *graph) {
    bool *absent = NEW(bool, graph->cells);
    for (int face = 0; absent && face < tiling->faces.count; face++)
        absent[face + 1] = !mask_covers(&plan->mask, (Vec2){tiling->size.x, tiling->size.y},
                                        tiling->faces.items[face].centre, tiling->pitch);
    bool ok = absent && keep_one_piece(graph, absent, plan->joins);
    free(absent);
    return ok;
}

static bool carve_tiling(const Plan *plan, TiledMaze *maze) {
    const Tiling *tiling = &maze->tiling;
    Graph graph = {0};
    Random random = random_for(tiling->seed, 0, FOR_WORLD_0);
    bool ok =
        tiling_link(tiling, &graph) && (!plan->mask.dark || mask_faces(plan, tiling, &graph)) &&
        carve(&graph, plan->carving, &random, plan->mask.dark ? "a mask" : tiling->kind->plural);
    if (ok)
        tiled_take_graph(maze, &graph);
    graph_free(&graph);
    return ok;
}

static bool draw_with_entrances(TiledMaze *maze, int count, Grid *grid) {
    if (!count)
        return tiled_draw(maze, grid);
    if (maze->tiling.kind->is_cut_by_tiles)
        return tiled_draw(maze, grid) && open_entrances(grid, count, NULL);
    return tiled_open_entrances(maze, count) && tiled_draw(maze, grid);
}

bool build_tiling(const Plan *plan, uint64_t seed, Grid *grid) {
    const TilingKind *kind = tiling_kind(plan->tiling - 1);
    Point cells = {plan->size.width, plan->size.height}, size = kind->size(cells);
    TiledMaze maze = {{kind, cells, size, kind->pitch, kind->wall, seed}};
    bool ok = check_size(size.x, size.y, 1, "tiles") && tiling_lay(&maze.tiling) &&
              tiled_create(&maze) && carve_tiling(plan, &maze) &&
              draw_with_entrances(&maze, plan->entrances, grid);
    tiled_free(&maze);
    return ok;
}
