#include "cells/tiled_maze.h"

#include "grid/strokes.h"

#include <string.h>

/* How far a straight piece of an arc may stray from it, in tiles. */
#define SAGITTA 0.01

bool tiled_create(TiledMaze *maze) {
    const Tiling *tiling = &maze->tiling;
    maze->has_face = NEW(bool, tiling->faces.count);
    maze->on_edge = NEW(char, tiling->edges.count);
    if (!maze->has_face || !maze->on_edge)
        return false;
    memset(maze->has_face, true, (size_t)tiling->faces.count);
    memset(maze->on_edge, TILE_WALL, (size_t)tiling->edges.count);
    return true;
}

void tiled_free(TiledMaze *maze) {
    tiling_free(&maze->tiling);
    free(maze->has_face);
    free(maze->on_edge);
    *maze = (TiledMaze){0};
}

int *tiled_count_walls(const TiledMaze *maze) {
    const Tiling *tiling = &maze->tiling;
    int *walls = NEW(int, tiling->corners.count);
    for (int edge = 0; walls && edge < tiling->edges.count; edge++)
        for (int end = 0; end < 2; end++)
            walls[tiling->edges.items[edge].corners[end]] += maze->on_edge[edge] != TILE_ROAD;
    return walls;
}

void tiled_take_graph(TiledMaze *maze, const Graph *graph) {
    const Tiling *tiling = &maze->tiling;
    for (int face = 0; face < tiling->faces.count; face++) {
        const Face *sides = &tiling->faces.items[face];
        maze->has_face[face] = is_present(graph, face + 1);
        for (int slot = 0; slot < sides->edge_count; slot++)
            if (graph->state[face + 1] >> slot & 1)
                maze->on_edge[sides->edges[slot]] = TILE_ROAD;
    }
    for (int edge = 0; edge < tiling->edges.count; edge++)
        if (!tiled_sides(maze, &tiling->edges.items[edge]))
            maze->on_edge[edge] = TILE_OUTSIDE;
}

static bool shares_corner(const Edge *a, const Edge *b) {
    return a->corners[0] == b->corners[0] || a->corners[0] == b->corners[1] ||
           a->corners[1] == b->corners[0] || a->corners[1] == b->corners[1];
}

/* The edge of the outer wall that faces this way, far out and near the middle, and that keeps a
 * post between itself and the doorways so far. Returns -1 if there is none. */
static int find_doorway(const TiledMaze *maze, Vec2 out, const int *taken, int taken_count) {
    const Tiling *tiling = &maze->tiling;
    int best = -1;
    double best_score = -INFINITY;
    for (int index = 0; index < tiling->edges.count; index++) {
        const Edge *edge = &tiling->edges.items[index];
        bool is_free = tiled_sides(maze, edge) == 1;
        for (int i = 0; is_free && i < taken_count; i++)
            is_free = !shares_corner(edge, &tiling->edges.items[taken[i]]);
        if (!is_free)
            continue;
        Vec2 along = vec2_unit(vec2_sub(edge_point(tiling, edge, 1), edge_point(tiling, edge, 0)));
        double facing = vec2_cross(out, along) * (tiled_has(maze, edge->faces[0]) ? 1 : -1);
        Vec2 at = vec2_sub(edge_point(tiling, edge, 0.5), tiling_polar(tiling, 0, 0));
        double score = vec2_dot(at, out) + facing * tiling->pitch - fabs(vec2_cross(at, out)) / 2;
        if (facing > 0 && score > best_score) {
            best = index;
            best_score = score;
        }
    }
    return best;
}

bool tiled_open_entrances(TiledMaze *maze, int count) {
    int doorways[4];
    for (int i = 0; i < count; i++) {
        Point inwards = four_ways[i * 4 / count];
        doorways[i] = find_doorway(maze, (Vec2){-inwards.x, -inwards.y}, doorways, i);
        if (doorways[i] < 0)
            return fail("the outer wall has no room for %d doorways; raise --size", count);
        maze->on_edge[doorways[i]] = i ? TILE_EXIT : TILE_START;
    }
    return true;
}

/* At a thickness of 1, an arc takes the tiles that the midpoint circle's test does. */
void stroke_edge(const Tiling *tiling, const Edge *edge, double thickness, char tile, Grid *grid) {
    int pieces = edge->radius > 0
                     ? 1 + (int)(edge_length(tiling, edge) / sqrt(8 * SAGITTA * edge->radius))
                     : 1;
    for (int i = 0; i < pieces; i++)
        stroke_line(grid, edge_point(tiling, edge, (double)i / pieces),
                    edge_point(tiling, edge, (i + 1.0) / pieces), thickness, tile);
}

/* Doorways come first, so that the walls beside them keep their ends. */
static bool draw_edges(const TiledMaze *maze, Grid *grid) {
    const Tiling *tiling = &maze->tiling;
    for (int walls = 0; walls < 2; walls++)
        for (int edge = 0; edge < tiling->edges.count; edge++)
            if (walls ? is_wall(maze->on_edge[edge]) : is_end(maze->on_edge[edge]))
                stroke_edge(tiling, &tiling->edges.items[edge], tiling->wall, maze->on_edge[edge],
                            grid);
    int face = 0;
    while (!maze->has_face[face])
        face++;
    return settle_strokes(grid, tiling->faces.items[face].centre);
}

bool tiled_draw(const TiledMaze *maze, Grid *grid) {
    const Tiling *tiling = &maze->tiling;
    grid->pitch = tiling->pitch;
    return grid_create(grid, tiling->size.x, tiling->size.y, TILE_OUTSIDE) &&
           header_set_whole(&grid->header, "wall", (uint64_t)tiling->wall) &&
           header_set(&grid->header, "tiling", tiling->kind->name) && draw_edges(maze, grid);
}

bool tiled_redraw(const TiledMaze *maze, Grid *grid) {
    char *old = duplicate(grid->tiles, (size_t)grid_area(grid));
    if (!old)
        return false;
    memset(grid->tiles, TILE_OUTSIDE, (size_t)grid_area(grid));
    bool ok = draw_edges(maze, grid);
    for (int tile = 0; tile < grid_area(grid); tile++)
        if (is_mark(old[tile]))
            grid->tiles[tile] = old[tile];
    free(old);
    return ok;
}
