#include "merged.h"

#include "base/union_find.h"
#include "rooms.h"

#include <stdlib.h>

/* A wall is a cell's number times 3, plus one of these. */
enum { TO_EAST, TO_SOUTH, TO_ABOVE, AXES };

typedef struct {
    const Plan *plan;
    const int *ends;
    int cells;
    int *nodes; /* each cell's number in the graph; 0 if absent */
    Graph graph;
    int *walls; /* by half-edge */
} Merger;

static int number_nodes(Merger *merger) {
    int count = 0, area = plane_cells(merger->plan);
    for (int cell = 0; cell < merger->cells; cell++) {
        int owner = merger->nodes[cell] ? cell / area * area + merger->nodes[cell] - 1 : cell;
        if (has_cell(merger->plan, cell % area))
            merger->nodes[cell] = owner == cell ? ++count : merger->nodes[owner];
    }
    return count;
}

/* -1 where there is no cell, or no ladder may go. */
static int cell_across(const Merger *merger, int cell, int axis) {
    Size size = merger->plan->size;
    if (axis == TO_EAST)
        return (cell + 1) % size.width ? cell + 1 : -1;
    if (axis == TO_SOUTH)
        return (cell / size.width + 1) % size.height ? cell + size.width : -1;
    int above = cell + plane_cells(merger->plan);
    bool is_taken = merger->ends && (merger->ends[0] == cell || merger->ends[1] == above);
    return above < merger->cells && !is_taken ? above : -1;
}

/* The half-edge that has this wall already, or else a free one, or else -1. */
static int half_edge_for(const Merger *merger, int node, int wall) {
    for (int slot = 0; slot < MAX_SLOTS; slot++) {
        int half_edge = half_edge_of(&merger->graph, node, slot);
        if (!merger->graph.neighbours[half_edge] || merger->walls[half_edge] == wall)
            return half_edge;
    }
    return -1;
}

/* In three dimensions a room has more walls than slots, so those that hold the graph together are
 * linked first, with `sets`. Returns how many sets were joined. */
static int link_walls(Merger *merger, int *sets) {
    int joins = 0;
    for (int axis = 0; axis < AXES; axis++) {
        for (int cell = 0; cell < merger->cells; cell++) {
            int other = cell_across(merger, cell, axis), wall = cell * AXES + axis;
            int a = merger->nodes[cell], b = other < 0 ? 0 : merger->nodes[other];
            if (!a || !b || a == b)
                continue;
            int out = half_edge_for(merger, a, wall), back = half_edge_for(merger, b, wall);
            if (out < 0 || back < 0 || (sets && !set_join(sets, a, b)))
                continue;
            merger->graph.neighbours[out] = b;
            merger->graph.neighbours[back] = a;
            merger->walls[out] = merger->walls[back] = wall;
            joins++;
        }
    }
    return joins;
}

static bool build_graph(Merger *merger) {
    Graph *graph = &merger->graph;
    if (!graph_create_listed(graph, number_nodes(merger), MAX_SLOTS))
        return false;
    merger->walls = NEW(int, graph->cells << graph->shift);
    int *sets = merger->walls ? NEW(int, graph->cells) : NULL;
    bool ok = sets && (link_walls(merger, sets) == graph->present - 1 ||
                       fail("the start and the exit leave no cell for a ladder; raise --size"));
    if (ok)
        link_walls(merger, NULL);
    free(sets);
    return ok;
}

static bool shares_room(const Merger *merger, int cell, int axis) {
    int other = cell_across(merger, cell, axis);
    return other >= 0 && merger->nodes[cell] == merger->nodes[other];
}

static void draw(const Merger *merger, const Grid *grid, char *tiles) {
    const Graph *graph = &merger->graph;
    for (int cell = 0; cell < merger->cells; cell++) {
        char *tile = &tiles[tile_of_cell(merger->plan, cell)];
        for (int dy = 0; merger->nodes[cell] && dy <= shares_room(merger, cell, TO_SOUTH); dy++)
            for (int dx = 0; dx <= shares_room(merger, cell, TO_EAST); dx++)
                tile[dy * grid->width + dx] = TILE_ROAD;
    }
    for (int node = 1; node < graph->cells; node++) {
        for (unsigned slots = graph->state[node] & CELL_OPENINGS; slots; slots &= slots - 1) {
            int wall = merger->walls[half_edge_of(graph, node, LOWEST_BIT(slots))];
            char *tile = &tiles[tile_of_cell(merger->plan, wall / AXES)];
            if (wall % AXES == TO_ABOVE)
                add_ladder(grid, tile);
            else
                tile[wall % AXES == TO_EAST ? 1 : grid->width] = TILE_ROAD;
        }
    }
}

bool carve_merged(const Plan *plan, Random *random, const int *ends, Grid *grid, int plane) {
    Merger merger = {plan, ends, plane_cells(plan) * plan->size.depth};
    merger.nodes = NEW(int, merger.cells);
    bool ok = merger.nodes != NULL;
    for (int z = 0; ok && z < plan->size.depth; z++)
        ok = place_rooms(plan, random, &merger.nodes[z * plane_cells(plan)]);
    ok = ok && build_graph(&merger) &&
         carve(&merger.graph, plan->carving, random, ends ? "three dimensions" : "rooms");
    if (ok)
        draw(&merger, grid, grid_plane(grid, plane));
    graph_free(&merger.graph);
    free(merger.nodes);
    free(merger.walls);
    return ok;
}
