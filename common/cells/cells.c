#include "cells/cells.h"

#include "base/flood.h"
#include "base/union_find.h"
#include "grid/links.h"
#include "grid/marks.h"

#include <string.h>

enum { SPAN_DIRECTIONS = 24, STEPS_A_TILE = 3 };

/* Gives each road tile the cell that is nearest by road, within its plane. */
static bool spread_cells(Cells *cells) {
    const Grid *grid = cells->grid;
    int *cell_of = cells->cell_of;
    Ints queue = {0};
    bool ok = true;
    for (int tile = 0, count = grid_tile_count(grid); ok && tile < count; tile++)
        ok = cell_of[tile] < 0 || PUSH(&queue, tile);
    for (int i = 0; ok && i < queue.count; i++) {
        int tile = queue.items[i];
        Point at = grid_point(grid, tile);
        for (int way = 0; ok && way < 4; way++) {
            Point step = four_ways[way];
            int next = tile + step.y * grid->width + step.x;
            if (!grid_holds(grid, at.x + step.x, at.y + step.y) || cell_of[next] >= 0 ||
                !is_road(grid->tiles[next]))
                continue;
            cell_of[next] = cell_of[tile];
            ok = PUSH(&queue, next);
        }
    }
    free(queue.items);
    return ok;
}

/* An edited lattice may have roads that run between its cells, and join what no passage does. */
static bool covers_roads(const Cells *cells, bool *covers) {
    const Grid *grid = cells->grid;
    const int *cell_of = cells->cell_of;
    int *sets = NEW(int, cells->cells.count);
    if (!sets)
        return false;
    for (int i = 0; i < cells->passages.count; i++)
        set_join(sets, cells->passages.items[i].cells[0], cells->passages.items[i].cells[1]);
    *covers = true;
    for (int tile = 0, count = grid_tile_count(grid); *covers && tile < count; tile++) {
        if (!is_road(grid->tiles[tile]))
            continue;
        Point at = grid_point(grid, tile);
        int before[] = {at.x ? cell_of[tile - 1] : -1, at.y ? cell_of[tile - grid->width] : -1};
        *covers = cell_of[tile] >= 0;
        for (int i = 0; *covers && i < 2; i++)
            *covers = before[i] < 0 || set_root(sets, before[i]) == set_root(sets, cell_of[tile]);
    }
    free(sets);
    return true;
}

static bool find_from(Cells *cells, CellSource source) {
    static bool (*const finders[])(Cells *) = {find_lattice_cells, find_tiling_cells,
                                               find_centre_line_cells};
    cells->source = source;
    cells->cells.count = cells->passages.count = cells->walls.count = 0;
    memset(cells->cell_of, -1, (size_t)grid_tile_count(cells->grid) * sizeof *cells->cell_of);
    return finders[source](cells) && spread_cells(cells);
}

static bool add_links(Cells *cells) {
    const Grid *grid = cells->grid;
    for (int tile = 0, count = grid_planes(grid) > 1 ? grid_tile_count(grid) : 0; tile < count;
         tile++) {
        for (Link link = LINK_UP; link < LINKS; link += 2) {
            int other = grid_follow(grid, tile, link);
            if (other < 0)
                continue;
            Passage passage = {
                {cells->cell_of[tile], cells->cell_of[other]}, tile, .kind = PASSAGE_LINK};
            const Passage *last =
                cells->passages.count ? &cells->passages.items[cells->passages.count - 1] : NULL;
            bool is_new =
                !last || last->cells[0] != passage.cells[0] || last->cells[1] != passage.cells[1];
            if (is_new && !PUSH(&cells->passages, passage))
                return false;
        }
    }
    return true;
}

/* All the tiles of one S or E go to one cell, however wide it is. */
static bool add_end(Cells *cells, int plane, char mark, const Ints *group) {
    int first = plane * grid_area(cells->grid), middle = first + group->items[group->count / 2];
    int cell = cells->cell_of[middle];
    for (int i = 0; i < group->count; i++)
        cells->cell_of[first + group->items[i]] = cell;
    if (group_meets_outside(cells->grid, plane, group)) {
        cells->cells.items[cell].doorway = middle;
        cells->cells.items[cell].doorways++;
    }
    Ints *ends = mark == TILE_START ? &cells->starts : &cells->exits;
    return PUSH(ends, cell);
}

static bool add_ends(Cells *cells) {
    const Grid *grid = cells->grid;
    char *tiles = duplicate(grid->tiles, (size_t)grid_tile_count(grid));
    Flood flood = {NULL, grid->width, grid->height, .by_corners = !grid_is_lattice(grid)};
    bool ok = tiles != NULL;
    for (int tile = 0, count = grid_tile_count(grid); ok && tile < count; tile++) {
        if (!is_end(tiles[tile]))
            continue;
        flood.bytes = tiles + tile - tile % grid_area(grid);
        ok = flood_from(&flood, tile % grid_area(grid), TILE_ROAD) &&
             add_end(cells, tile / grid_area(grid), grid->tiles[tile], &flood.region);
    }
    free(tiles);
    free(flood.region.items);
    return ok;
}

bool cells_link(Cells *cells) {
    int count = cells->cells.count;
    free(cells->first_way);
    free(cells->ways);
    int *first = cells->first_way = NEW(int, count + 1);
    cells->ways = NEW(int, 2 * (int64_t)cells->passages.count);
    if (!first || !cells->ways)
        return false;
    for (int i = 0; i < 2 * cells->passages.count; i++)
        first[cells->passages.items[i / 2].cells[i % 2]]++;
    for (int cell = 1; cell <= count; cell++)
        first[cell] += first[cell - 1];
    for (int i = 2 * cells->passages.count - 1; i >= 0; i--)
        cells->ways[--first[cells->passages.items[i / 2].cells[i % 2]]] = i / 2;
    return true;
}

bool cells_find(const Grid *grid, Cells *cells) {
    bool is_found = false;
    cells->grid = grid;
    cells->cell_of = NEW(int, grid_tile_count(grid));
    if (!cells->cell_of || !tiled_read(grid, &cells->tiled))
        return false;
    if (cells->tiled.tiling.kind) {
        is_found = true;
        if (!find_from(cells, FROM_TILING))
            return false;
    } else if (grid_is_lattice(grid) &&
               !(find_from(cells, FROM_LATTICE) && covers_roads(cells, &is_found))) {
        return false;
    }
    if (!is_found && !find_from(cells, FROM_CENTRE_LINES))
        return false;
    return add_links(cells) && add_ends(cells) && cells_link(cells);
}

void cells_free(Cells *cells) {
    tiled_free(&cells->tiled);
    free(cells->cells.items);
    free(cells->passages.items);
    free(cells->walls.items);
    free(cells->cell_of);
    free(cells->first_way);
    free(cells->ways);
    free(cells->starts.items);
    free(cells->exits.items);
    *cells = (Cells){0};
}

static Vec2 end_of_road(const Grid *grid, int plane, Vec2 at, Vec2 step) {
    while (is_road(grid_at(grid, plane, (int)floor(at.x), (int)floor(at.y))))
        at = vec2_add(at, step);
    return vec2_add(at, vec2_scale(step, STEPS_A_TILE / 2.0));
}

void passage_span(const Cells *cells, const Passage *passage, Vec2 *ends) {
    const Grid *grid = cells->grid;
    if (cells->source == FROM_TILING) {
        const Tiling *tiling = &cells->tiled.tiling;
        for (int end = 0; end < 2; end++)
            ends[end] = edge_point(tiling, &tiling->edges.items[passage->edge], end);
        return;
    }
    int plane = passage->tile / grid_area(grid);
    Vec2 middle = grid_centre(grid, passage->tile);
    for (int i = 0; i < SPAN_DIRECTIONS; i++) {
        Vec2 step = vec2_scale(direction_of(0.5 * i / SPAN_DIRECTIONS), 1.0 / STEPS_A_TILE);
        Vec2 a = end_of_road(grid, plane, middle, step),
             b = end_of_road(grid, plane, middle, vec2_scale(step, -1));
        if (i == 0 || vec2_length(vec2_sub(a, b)) < vec2_length(vec2_sub(ends[0], ends[1]))) {
            ends[0] = a;
            ends[1] = b;
        }
    }
}
