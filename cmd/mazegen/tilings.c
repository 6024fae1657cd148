#include "tilings.h"

#include "grid/entrances.h"
#include "grid/strokes.h"

/* In tiles. The proportions are whole numbers near those of the regular shapes. */
enum {
    WALL = 4,
    HEX_WIDTH = 20,
    HEX_SIDE = 12,
    HEX_ROW = 18,
    TRIANGLE_SIDE = 28,
    TRIANGLE_ROW = 24
};
enum { HEX_PITCH = 18, TRIANGLE_PITCH = 16 };

typedef struct {
    Point to;     /* the neighbour's column and row */
    Vec2 ends[2]; /* of the wall */
} Side;

typedef struct {
    Vec2 centre;
    Side sides[6]; /* by slot */
} Cell;

/* Points up, with odd rows set half a cell to the east. */
static Cell hexagon(int x, int y) {
    static const Vec2 corners[6] = {{1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}, {0, -2}};
    int odd = y % 2;
    Point around[6] = {{x + 1, y}, {x + odd, y + 1},     {x + odd - 1, y + 1},
                       {x - 1, y}, {x + odd - 1, y - 1}, {x + odd, y - 1}};
    int order[6] = {0, 5 - odd, 3, 1, 2, 4 + odd}; /* along the row, then back in the same column */
    Cell cell = {
        {(WALL + HEX_WIDTH * (2 * x + 1 + odd)) / 2.0, WALL / 2.0 + HEX_SIDE + HEX_ROW * y}};
    for (int slot = 0; slot < 6; slot++) {
        cell.sides[slot].to = around[order[slot]];
        for (int end = 0; end < 2; end++) {
            Vec2 corner = corners[(order[slot] + end) % 6];
            cell.sides[slot].ends[end] = (Vec2){cell.centre.x + corner.x * HEX_WIDTH / 2,
                                                cell.centre.y + corner.y * HEX_SIDE / 2};
        }
    }
    return cell;
}

static Cell triangle(int x, int y) {
    int down = (x + y) % 2;
    double middle = (WALL + TRIANGLE_SIDE * (x + 1)) / 2.0, half = TRIANGLE_SIDE / 2.0;
    double base = WALL / 2.0 + TRIANGLE_ROW * (y + !down),
           tip = WALL / 2.0 + TRIANGLE_ROW * (y + down);
    Vec2 apex = {middle, tip}, west = {middle - half, base}, east = {middle + half, base};
    return (Cell){{middle, (2 * base + tip) / 3},
                  {{{x + 1, y}, {apex, east}},
                   {{x, y + 1 - 2 * down}, {west, east}},
                   {{x - 1, y}, {apex, west}}}};
}

static Cell cell_at(const Plan *plan, int cell) {
    int x = (cell - 1) % plan->size.width, y = (cell - 1) / plan->size.width;
    return plan->tiling == TILING_HEX ? hexagon(x, y) : triangle(x, y);
}

static Vec2 extent_of(const Plan *plan) {
    double width = plan->size.width, height = plan->size.height;
    if (plan->tiling == TILING_HEX)
        return (Vec2){WALL + HEX_WIDTH * (width + (height > 1) / 2.0),
                      WALL + HEX_ROW * height + HEX_SIDE / 2.0};
    return (Vec2){WALL + TRIANGLE_SIDE * (width + 1) / 2, WALL + TRIANGLE_ROW * height};
}

static bool link_cells(const Plan *plan, double pitch, Graph *graph) {
    int width = plan->size.width, height = plan->size.height;
    if (!graph_create_listed(graph, plane_cells(plan), plan->tiling == TILING_HEX ? 6 : 3))
        return false;
    for (int y = 0; plan->tiling == TILING_HEX && y < height; y++)
        if (!PUSH(&graph->rows, (CellRow){1 + y * width, width}))
            return false;
    for (int index = 1; index < graph->cells; index++) {
        Cell cell = cell_at(plan, index);
        for (int slot = 0; slot < graph->slots; slot++) {
            Point to = cell.sides[slot].to;
            if (to.x >= 0 && to.y >= 0 && to.x < width && to.y < height)
                graph->neighbours[half_edge_of(graph, index, slot)] = 1 + to.y * width + to.x;
        }
        if (plan->mask.dark && !mask_covers(&plan->mask, extent_of(plan), cell.centre, pitch))
            graph_remove_cell(graph, index);
    }
    return !plan->mask.dark || keep_one_piece(graph);
}

static bool draw_cells(const Plan *plan, const Graph *graph, Grid *grid) {
    Vec2 inside = {0, 0};
    for (int index = 1; index < graph->cells; index++) {
        if (!is_present(graph, index))
            continue;
        Cell cell = cell_at(plan, index);
        inside = cell.centre;
        for (int slot = 0; slot < graph->slots; slot++) {
            int other = neighbour(graph, index, slot);
            const Vec2 *ends = cell.sides[slot].ends;
            if (!is_present(graph, other) || (other > index && !graph_is_open(graph, index, slot)))
                stroke_line(grid, ends[0], ends[1], WALL, TILE_WALL);
        }
    }
    return settle_strokes(grid, inside);
}

bool build_tiling(const Plan *plan, uint64_t seed, Grid *grid) {
    bool is_hex = plan->tiling == TILING_HEX;
    if (!is_hex && plan->size.width == 1 && plan->size.height > 2)
        return fail("a single column of triangles is not connected; make --size at least 2 wide");
    Graph graph = {0};
    Random random = random_for(seed, 0, FOR_WORLD_0);
    Vec2 extent = extent_of(plan);
    grid->pitch = is_hex ? HEX_PITCH : TRIANGLE_PITCH;
    const char *shape = plan->mask.dark ? "a mask" : is_hex ? "hexagons" : "triangles";
    bool ok = grid_create(grid, (int64_t)extent.x, (int64_t)extent.y, TILE_OUTSIDE) &&
              header_set_whole(&grid->header, "wall", WALL) &&
              link_cells(plan, grid->pitch, &graph) &&
              carve(&graph, plan->carving, &random, shape) && draw_cells(plan, &graph, grid) &&
              (!plan->entrances || open_entrances(grid, plan->entrances, NULL));
    graph_free(&graph);
    return ok;
}
