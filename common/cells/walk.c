#include "cells/walk.h"

bool walk_create(Walk *walk, const Cells *cells) {
    int count = cells->cells.count;
    *walk = (Walk){cells, NEW(int, count), NEW(int, count), NEW(int, count)};
    return walk->depth && walk->came_by && walk->reached;
}

void walk_free(Walk *walk) {
    free(walk->depth);
    free(walk->came_by);
    free(walk->reached);
}

void walk_forget(Walk *walk) {
    while (walk->count)
        walk->depth[walk->reached[--walk->count]] = 0;
    walk->explored = 0;
}

static void reach(Walk *walk, int cell, int depth, int passage) {
    if (walk->depth[cell])
        return;
    walk->depth[cell] = depth;
    walk->came_by[cell] = passage;
    walk->reached[walk->count++] = cell;
}

void walk_add_source(Walk *walk, int cell) {
    reach(walk, cell, 1, -1);
}

void walk_on(Walk *walk) {
    const Cells *cells = walk->cells;
    for (; walk->explored < walk->count; walk->explored++) {
        int cell = walk->reached[walk->explored];
        for (int way = cells->first_way[cell]; way < cells->first_way[cell + 1]; way++)
            reach(walk, cell_across(cells_way(cells, way), cell), walk->depth[cell] + 1,
                  cells->ways[way]);
    }
}

void walk_from(Walk *walk, const Ints *sources) {
    walk_forget(walk);
    for (int i = 0; i < sources->count; i++)
        walk_add_source(walk, sources->items[i]);
    walk_on(walk);
}

/* From a source to a reached cell; it takes the place of the route's last, which is that source. */
static bool append_way(const Walk *walk, int cell, Ints *route) {
    int length = walk->depth[cell];
    route->count -= route->count > 0;
    if (!RESERVE(route, length))
        return false;
    for (int i = length - 1; i >= 0; i--) {
        route->items[route->count + i] = cell;
        if (i)
            cell = cell_across(&walk->cells->passages.items[walk->came_by[cell]], cell);
    }
    route->count += length;
    return true;
}

bool walk_shortest(Walk *walk, Ints *route) {
    const Ints *exits = &walk->cells->exits;
    int nearest = -1;
    walk_from(walk, &walk->cells->starts);
    for (int i = 0; i < exits->count; i++)
        if (walk->depth[exits->items[i]] &&
            (nearest < 0 || walk->depth[exits->items[i]] < walk->depth[nearest]))
            nearest = exits->items[i];
    route->count = 0;
    return nearest < 0 || append_way(walk, nearest, route);
}

bool walk_along(Walk *walk, const Ints *tiles, Ints *route) {
    const Cells *cells = walk->cells;
    const Grid *grid = cells->grid;
    route->count = 0;
    if (!tiles->count)
        return true;
    bool has_doors = false;
    for (int tile = 0, count = grid_tile_count(grid); tile < count; tile++)
        has_doors |= is_door(grid->tiles[tile]);
    if (!has_doors && grid->tiles[tiles->items[0]] == TILE_START &&
        grid->tiles[tiles->items[tiles->count - 1]] == TILE_EXIT)
        return walk_shortest(walk, route);
    /* With doors, it keeps to the tiles' way by calling at each key and door. */
    int from = cells->cell_of[tiles->items[0]];
    bool ok = PUSH(route, from);
    for (int i = 1; ok && i < tiles->count; i++) {
        int tile = tiles->items[i], to = cells->cell_of[tile];
        if (to == from ||
            !(is_key(grid->tiles[tile]) || is_door(grid->tiles[tile]) || i + 1 == tiles->count))
            continue;
        walk_from(walk, &(Ints){&from, 1});
        ok = append_way(walk, to, route);
        from = to;
    }
    return ok;
}
