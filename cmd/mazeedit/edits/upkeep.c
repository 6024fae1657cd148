#include "edits/upkeep.h"

#include "edits/locks.h"
#include "grid/route.h"

static uint32_t needed_doors(Roads *roads, uint32_t doors) {
    uint32_t needed = 0;
    for (; doors; doors &= doors - 1)
        if (!leads_out(roads, (char)('A' + LOWEST_BIT(doors))))
            needed |= doors & -doors;
    return needed;
}

uint32_t find_doors(const Grid *grid) {
    uint32_t doors = 0;
    for (int tile = 0, count = grid_tile_count(grid); tile < count; tile++)
        if (is_door(grid->tiles[tile]))
            doors |= 1U << (grid->tiles[tile] - 'A');
    return doors;
}

bool note_locks(Editor *editor) {
    const Grid *grid = editor->grid;
    Locks *locks = &editor->locks;
    *locks = (Locks){find_doors(grid)};
    if (!locks->doors)
        return true;
    Roads roads;
    bool ok = roads_create(&roads, grid);
    if (ok)
        locks->needed = needed_doors(&roads, locks->doors);
    roads_free(&roads);
    return ok;
}

bool keep_locks(Editor *editor) {
    Locks *locks = &editor->locks;
    if (!locks->in_doubt || !locks->doors)
        return true;
    Roads roads;
    Ints route = {0};
    bool ok = roads_create(&roads, editor->grid), hold = true;
    /* While no road leads from S to E, there is nothing to lock. */
    if (ok && leads_out(&roads, 0)) {
        locks->in_doubt = false;
        ok = find_route(&roads, ANY_MARK, ANY_MARK, &route);
        hold = route.count && needed_doors(&roads, locks->needed) == locks->needed;
    }
    roads_free(&roads);
    free(route.items);
    if (!ok || hold)
        return ok;
    if (edit_locks(editor, (Operand){.number = __builtin_popcount(locks->doors)}))
        return note_locks(editor);
    error_prefix("the locks must be placed again, or taken away by --locks 0");
    return false;
}

void mark_route(Grid *grid, const Ints *route) {
    grid_replace(grid, TILE_ROUTE, TILE_ROAD);
    for (int i = 0; i < route->count; i++)
        if (grid->tiles[route->items[i]] == TILE_ROAD)
            grid->tiles[route->items[i]] = TILE_ROUTE;
}
