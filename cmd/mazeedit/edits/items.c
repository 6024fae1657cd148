/* Numbered waypoints, in the places that a player would not pass by chance. */
#include "edits/edits.h"

#include "cells/walk.h"
#include "grid/roads.h"

/* A room is known by its top left cell, the only one with no post to its south-east alone. */
static int middle_of_room(const Grid *grid, int cell) {
    Point at = grid_point(grid, cell);
    int plane = cell / grid_area(grid), diagonal = grid->width + 1;
    if (!is_road(grid_at(grid, plane, at.x + 1, at.y + 1)) ||
        is_road(grid_at(grid, plane, at.x - 1, at.y + 1)) ||
        is_road(grid_at(grid, plane, at.x + 1, at.y - 1)) ||
        is_road(grid_at(grid, plane, at.x - 1, at.y - 1)))
        return -1;
    return cell + diagonal * (1 + is_road(grid_at(grid, plane, at.x + 3, at.y + 3)));
}

static bool find_lattice_places(const Roads *roads, Ints *choice, Ints *others) {
    const Grid *grid = roads->grid;
    bool ok = true;
    for (int i = 0; ok && i < roads->count; i++) {
        int tile = roads->reached[i];
        if (!grid_is_cell(grid, tile))
            continue;
        int room = middle_of_room(grid, tile);
        ok = (room < 0 || !roads->depth[room] || PUSH(choice, room)) &&
             (link_count(roads->links[tile]) == 1 ? PUSH(choice, tile) : PUSH(others, tile));
    }
    return ok;
}

static bool find_cell_places(const Roads *roads, Ints *choice, Ints *others) {
    Cells cells = {0};
    bool ok = cells_find(roads->grid, &cells);
    for (int cell = 0; ok && cell < cells.cells.count; cell++) {
        int tile = cells.cells.items[cell].tile;
        Ints *places = cell_ways_out(&cells, cell) == 1 ? choice : others;
        ok = !roads->depth[tile] || PUSH(places, tile);
    }
    cells_free(&cells);
    return ok;
}

/* Those that a player can reach. */
static bool find_places(Roads *roads, Ints *choice, Ints *others) {
    roads_add_sources(roads, TILE_START);
    if (roads->count)
        roads_search(roads, NULL);
    else
        roads_search_largest(roads);
    return (grid_is_lattice(roads->grid) ? find_lattice_places : find_cell_places)(roads, choice,
                                                                                   others);
}

bool place_items(Editor *editor, const char *items) {
    Grid *grid = editor->grid;
    Roads roads;
    Ints places[2] = {{0}};
    bool ok = roads_create(&roads, grid) && find_places(&roads, &places[0], &places[1]);
    int placed = 0;
    for (int rank = 0; rank < 2; rank++) {
        random_shuffle(&editor->random, places[rank].items, places[rank].count);
        for (int i = 0; ok && i < places[rank].count && items[placed]; i++)
            if (is_plain(grid->tiles[places[rank].items[i]]))
                grid->tiles[places[rank].items[i]] = items[placed++];
        free(places[rank].items);
    }
    roads_free(&roads);
    return ok && (!items[placed] || fail("the maze has room for only %d items", placed));
}

bool edit_items(Editor *editor, Operand operand) {
    char items[] = "123456789";
    for (const char *item = items; *item; item++)
        grid_replace(editor->grid, *item, TILE_ROAD);
    items[operand.number] = '\0';
    return place_items(editor, items);
}
