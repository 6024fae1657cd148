/* Opens a lattice's dead ends into their neighbours. */
#include "edits/braid_free_form.h"
#include "edits/edits.h"

#include "edits/zones.h"
#include "grid/roads.h"

typedef struct {
    Grid *grid;
    Roads roads; /* its links are kept up to date for cells */
    int *zones;
} Braider;

static bool is_dead_end(const Braider *braider, int cell) {
    return link_count(braider->roads.links[cell]) == 1;
}

/* Returns how many dead ends that removed, which is `wanted` where there is a choice. */
static int open_dead_end(Braider *braider, int cell, int wanted, Random *random) {
    Grid *grid = braider->grid;
    Point at = grid_point(grid, cell);
    int ways[] = {0, 1, 2, 3}, best = -1, removed = 0;
    random_shuffle(random, ways, 4);
    for (int i = 0; i < 4 && removed != wanted; i++) {
        Point way = four_ways[ways[i]];
        int step = braider->roads.steps[ways[i]];
        if (is_road(grid_at(grid, cell / grid_area(grid), at.x + 2 * way.x, at.y + 2 * way.y)) &&
            grid->tiles[cell + step] == TILE_WALL &&
            in_one_zone(braider->zones, cell, cell + 2 * step)) {
            best = ways[i];
            removed = 1 + is_dead_end(braider, cell + 2 * step);
        }
    }
    if (best >= 0) {
        int step = braider->roads.steps[best];
        grid->tiles[cell + step] = TILE_ROAD;
        braider->roads.links[cell] |= (uint8_t)(1 << best);
        braider->roads.links[cell + 2 * step] |= (uint8_t)(1 << (best ^ 2));
    }
    return removed;
}

bool edit_braid(Editor *editor, Operand operand) {
    Grid *grid = editor->grid;
    if (!grid_is_lattice(grid))
        return braid_free_form(grid, operand.share, &editor->random);
    Braider braider = {grid};
    Ints ends = {0};
    bool ok = roads_create(&braider.roads, grid) && find_zones(&braider.roads, &braider.zones);
    for (int tile = 0; ok && tile < grid_tile_count(grid); tile++)
        if (is_dead_end(&braider, tile) && grid_is_cell(grid, tile))
            ok = PUSH(&ends, tile);
    random_shuffle(&editor->random, ends.items, ends.count);
    for (int i = 0, left = nearest_int(operand.share * ends.count);
         ok && i < ends.count && left > 0; i++)
        if (is_dead_end(&braider, ends.items[i]))
            left -= open_dead_end(&braider, ends.items[i], MIN(left, 2), &editor->random);
    roads_free(&braider.roads);
    free(braider.zones);
    free(ends.items);
    return ok;
}
