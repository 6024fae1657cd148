#include "lattice.h"

#include "merged.h"

#include <stdlib.h>

static int graph_cell(const Plan *plan, const Graph *graph, int cell) {
    int row = cell / plan->size.width;
    return lattice_cell(graph, cell % plan->size.width, row % plan->size.height,
                        row / plan->size.height);
}

bool fit_mask(Plan *plan) {
    Graph graph = {0};
    int width = plan->size.width, height = plan->size.height;
    plan->absent = NEW(bool, plane_cells(plan));
    bool *absent = plan->absent && graph_create_lattice(&graph, width, height, 1)
                       ? NEW(bool, graph.cells)
                       : NULL;
    for (int y = 0; absent && y < height; y++)
        for (int x = 0; x < width; x++)
            absent[lattice_cell(&graph, x, y, 0)] =
                !mask_covers(&plan->mask, (Vec2){width, height}, (Vec2){x + 0.5, y + 0.5}, 1);
    bool ok = absent && keep_one_piece(&graph, absent, plan->joins);
    free(absent);
    for (int cell = 0; ok && cell < plane_cells(plan); cell++)
        plan->absent[cell] = !is_present(&graph, graph_cell(plan, &graph, cell));
    graph_free(&graph);
    return ok;
}

static inline bool is_open(unsigned state, int slot, unsigned other_state, int other_slot) {
    return (state >> slot | other_state >> other_slot) & 1;
}

/* Without a branch, so that it vectorises. */
static inline char tile_between(int opening, int other_opening) {
    return (char)(TILE_WALL + ((opening | other_opening) & 1) * (TILE_ROAD - TILE_WALL));
}

VECTORISED static void draw_row(const uint16_t *restrict state, const uint16_t *restrict south,
                                int width, char *restrict row, char *restrict below) {
    for (ptrdiff_t x = 0; x < width; x++) {
        row[2 * x] = TILE_ROAD;
        row[2 * x + 1] = tile_between(state[x] >> SLOT_ALONG, state[x + 1] >> SLOT_WEST);
        below[2 * x] = tile_between(state[x] >> SLOT_SOUTH, south[x] >> SLOT_BACK);
        below[2 * x + 1] = TILE_WALL;
    }
}

static void draw_graph(const Plan *plan, const Graph *graph, Grid *grid, int plane) {
    char *tiles = grid_plane(grid, plane);
    int width = plan->size.width, cells = plane_cells(plan) * plan->size.depth;
    for (int first = 0; first < cells; first += width) {
        const uint16_t *state = &graph->state[graph_cell(plan, graph, first)];
        char *row = &tiles[tile_of_cell(plan, first)];
        draw_row(state, state + graph->steps[SLOT_SOUTH], width, row, row + grid->width);
    }
    for (int cell = 0; cell < cells - plane_cells(plan); cell++) {
        const uint16_t *state = &graph->state[graph_cell(plan, graph, cell)];
        if (is_open(*state, SLOT_UP, state[graph->steps[SLOT_UP]], SLOT_DOWN))
            add_ladder(grid, &tiles[tile_of_cell(plan, cell)]);
    }
}

static bool touches_cell(const Plan *plan, int x, int y) {
    for (int row = MAX(y - 1, 0) / 2; row <= MIN(y / 2, plan->size.height - 1); row++)
        for (int column = MAX(x - 1, 0) / 2; column <= MIN(x / 2, plan->size.width - 1); column++)
            if (has_cell(plan, row * plan->size.width + column))
                return true;
    return false;
}

static void clear_outside(const Plan *plan, Grid *grid, int plane) {
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            if (!touches_cell(plan, x, y))
                for (int z = 0; z < plan->size.depth; z++)
                    grid_plane(grid, plane + z)[y * grid->width + x] = TILE_OUTSIDE;
}

static bool have_tiles(const Plan *plan, Grid *grid) {
    return grid->tiles ||
           grid_create(grid, 2 * plan->size.width + 1, 2 * plan->size.height + 1, TILE_WALL);
}

static bool carve_plain(const Plan *plan, Random *random, Grid *grid, int plane) {
    Graph graph = {0};
    Size size = plan->size;
    bool ok = graph_create_lattice(&graph, size.width, size.height, size.depth);
    for (int cell = 0; ok && plan->absent && cell < plane_cells(plan) * size.depth; cell++)
        if (plan->absent[cell % plane_cells(plan)])
            graph_remove_cell(&graph, graph_cell(plan, &graph, cell));
    ok = ok && carve(&graph, plan->carving, random, plan->absent ? "a mask" : "three dimensions") &&
         have_tiles(plan, grid);
    if (ok)
        draw_graph(plan, &graph, grid, plane);
    graph_free(&graph);
    return ok;
}

bool carve_lattice(const Plan *plan, Random *random, const int *ends, Grid *grid, int plane) {
    bool ok = ends || plan->rooms[0] || plan->rooms[1]
                  ? have_tiles(plan, grid) && carve_merged(plan, random, ends, grid, plane)
                  : carve_plain(plan, random, grid, plane);
    if (ok && plan->absent)
        clear_outside(plan, grid, plane);
    return ok;
}
