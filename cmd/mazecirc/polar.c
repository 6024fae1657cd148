#include "polar.h"

#include "grid/strokes.h"

/* How far a straight piece of an arc may stray from it, in tiles. */
#define SAGITTA 0.01

/* Of the wall outside a row. */
static int circle_radius(const Polar *polar, int row) {
    return polar->radius - (polar->circles - 1 - row) * polar->spacing;
}

static bool count_cells(Polar *polar, int *total) {
    double narrowest = MAX(0.85 * polar->spacing, polar->thickness + 3);
    CellRow row = {CENTRE, 1};
    for (int r = 0; PUSH(&polar->graph.rows, row); r++) {
        *total = row.first + row.length - 1;
        if (r + 1 == polar->circles)
            return true;
        int fit = (int)(TURN_IN_RADIANS * circle_radius(polar, r) / narrowest);
        row.first += row.length;
        row.length = r == 0                  ? MIN(fit, MAX_SLOTS)
                     : fit >= 2 * row.length ? 2 * row.length
                                             : row.length;
    }
    return false;
}

bool polar_link(Polar *polar) {
    Graph *graph = &polar->graph;
    int total;
    if (!count_cells(polar, &total) || !graph_create_listed(graph, total, MAX_SLOTS))
        return false;
    for (int r = 1; r < graph->rows.count; r++) {
        CellRow row = graph->rows.items[r], inner = graph->rows.items[r - 1];
        int share = row.length / inner.length;
        for (int i = 0; i < row.length; i++) {
            int cell = row.first + i, next = row.first + (i + 1) % row.length;
            int parent = inner.first + i / share, slot = (r > 1 ? SLOT_OUTWARDS : 0) + i % share;
            graph->neighbours[half_edge_of(graph, cell, SLOT_ALONG)] = next;
            graph->neighbours[half_edge_of(graph, next, SLOT_AGAINST)] = cell;
            graph->neighbours[half_edge_of(graph, cell, SLOT_BACK)] = parent;
            graph->neighbours[half_edge_of(graph, parent, slot)] = cell;
        }
    }
    return true;
}

bool polar_choose_entrances(Polar *polar, int count, Random *random) {
    CellRow rim = polar->graph.rows.items[polar->circles - 1];
    if (count > rim.length / 2)
        return fail("the outer ring has room for %d entrances; lower --entrances or raise --radius",
                    rim.length / 2);
    int offset = random_below(random, rim.length);
    for (int64_t i = 0; i < count; i++)
        if (!PUSH(&polar->entrances,
                  rim.first + (int)((offset + i * rim.length / count) % rim.length)))
            return false;
    return true;
}

static Vec2 place(const Grid *grid, double radius, double turns) {
    return vec2_add((Vec2){grid->width / 2.0, grid->height / 2.0},
                    vec2_scale(direction_of(turns), radius));
}

/* At a thickness of 1, a stroke takes the tiles that the midpoint circle's test does. */
static void stroke_arc(const Polar *polar, Grid *grid, int radius, CellRow row, int cell,
                       char tile) {
    int pieces = 1 + (int)(TURN_IN_RADIANS * radius / row.length / sqrt(8 * SAGITTA * radius));
    double first = (double)(cell - row.first) * pieces, all = (double)row.length * pieces;
    for (int i = 0; i < pieces; i++)
        stroke_line(grid, place(grid, radius, (first + i) / all),
                    place(grid, radius, (first + i + 1) / all), polar->thickness, tile);
}

static void draw_row(const Polar *polar, int r, Grid *grid) {
    CellRow row = polar->graph.rows.items[r];
    int inner = circle_radius(polar, r - 1), outer = circle_radius(polar, r);
    for (int cell = row.first; cell < row.first + row.length; cell++) {
        double end = (cell - row.first + 1.0) / row.length;
        if (!graph_is_open(&polar->graph, cell, SLOT_BACK))
            stroke_arc(polar, grid, inner, row, cell, TILE_WALL);
        if (!graph_is_open(&polar->graph, cell, SLOT_ALONG))
            stroke_line(grid, place(grid, inner, end), place(grid, outer, end), polar->thickness,
                        TILE_WALL);
    }
}

static void draw_rim(const Polar *polar, Grid *grid) {
    CellRow rim = polar->graph.rows.items[polar->circles - 1];
    const Ints *doors = &polar->entrances;
    for (int i = 0; i < doors->count; i++)
        stroke_arc(polar, grid, polar->radius, rim, doors->items[i], TILE_START);
    for (int i = 0; i < MAX(doors->count, 1); i++) {
        int from = doors->count ? doors->items[i] + 1 : rim.first;
        int to = doors->count ? doors->items[(i + 1) % doors->count] : from;
        for (int cell = from; cell < to + (to <= from ? rim.length : 0); cell++)
            stroke_arc(polar, grid, polar->radius, rim, cell, TILE_WALL);
    }
}

bool polar_draw(const Polar *polar, Grid *grid) {
    draw_rim(polar, grid);
    for (int r = 1; r < polar->circles; r++)
        draw_row(polar, r, grid);
    Vec2 centre = place(grid, 0, 0);
    if (!settle_strokes(grid, centre))
        return false;
    grid->tiles[(int)centre.y * grid->width + (int)centre.x] = TILE_EXIT;
    return true;
}
