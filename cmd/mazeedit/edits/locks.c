#include "edits/locks.h"

bool leads_out(Roads *roads, char door) {
    bool stops[256] = {false};
    stops[(int)door] = true;
    roads_forget(roads);
    roads_add_sources(roads, TILE_START);
    roads_search(roads, stops);
    return roads_nearest(roads, TILE_EXIT) >= 0;
}

bool check_gates(int gates, int locks) {
    return gates >= locks ||
           fail("the way from S to E has only %d passages that no route avoids", gates);
}

bool edit_locks(Editor *editor, Operand operand) {
    Grid *grid = editor->grid;
    for (int tile = 0; tile < grid_tile_count(grid); tile++)
        if (is_key(grid->tiles[tile]) || is_door(grid->tiles[tile]))
            grid->tiles[tile] = TILE_ROAD;
    if (!operand.number)
        return true;
    Roads roads;
    bool ok = roads_create(&roads, grid);
    if (ok && !leads_out(&roads, 0))
        ok = fail("there is no route from an S to an E to lock");
    if (ok)
        ok = (grid_is_lattice(grid) ? lock_lattice : lock_cells)(grid, &roads, operand.number,
                                                                 &editor->random);
    roads_free(&roads);
    return ok;
}
