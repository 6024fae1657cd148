/* --route. A room is one node of the tree, and other ends may come to be nearer than those that
 * were moved apart; so the solution is measured in cells after each rewiring, and what it lacks is
 * made up in the next. */
#include "base/union_find.h"
#include "cells/walk.h"
#include "edits/edits.h"
#include "edits/rewire.h"
#include "edits/upkeep.h"

#define TOLERANCE 0.02
enum { MOST_ROUNDS = 60, IDLE_ROUNDS = 12 };

typedef struct {
    Grid *grid;
    Cells cells;
    Walk walk;
    Ints route;
    Passages all; /* the passages and the walls, in the order of their seams */
    int *node_of; /* each cell's */
    Tree tree;
} Router;

static bool has_mark_near(const Grid *grid, int plane, Vec2 from, Vec2 to, double reach) {
    for (int y = (int)(MIN(from.y, to.y) - reach); y <= MAX(from.y, to.y) + reach; y++)
        for (int x = (int)(MIN(from.x, to.x) - reach); x <= MAX(from.x, to.x) + reach; x++)
            if (is_mark(grid_at(grid, plane, x, y)) &&
                squared_distance_to_segment((Vec2){x + 0.5, y + 0.5}, from, to) <= reach * reach)
                return true;
    return false;
}

/* No wall may come down on a mark, or across a doorway that was cut through a corner. */
static bool is_fixed(const Router *router, const Passage *passage) {
    const Tiling *tiling = &router->cells.tiled.tiling;
    if (passage->kind != PASSAGE_PLAIN || !tiling->kind)
        return passage->kind != PASSAGE_PLAIN || is_mark(router->grid->tiles[passage->tile]);
    const Edge *edge = &tiling->edges.items[passage->edge];
    Vec2 middle = edge_point(tiling, edge, 0.5);
    double reach = tiling->wall / 2.0 + 1.5;
    return has_mark_near(router->grid, 0, edge_point(tiling, edge, 0), middle, reach) ||
           has_mark_near(router->grid, 0, middle, edge_point(tiling, edge, 1), reach);
}

static void number_nodes(Router *router, int *sets) {
    const Cells *cells = &router->cells;
    for (int i = 0; i < cells->passages.count; i++)
        if (cells->passages.items[i].kind == PASSAGE_IN_ROOM)
            set_join(sets, cells->passages.items[i].cells[0], cells->passages.items[i].cells[1]);
    for (int cell = 0; cell < cells->cells.count; cell++)
        if (set_root(sets, cell) == cell)
            router->node_of[cell] = router->tree.node_count++;
    for (int cell = 0; cell < cells->cells.count; cell++)
        router->node_of[cell] = router->node_of[set_root(sets, cell)];
}

/* Each passage and wall gets a seam. One within a room leads nowhere, so it counts as shut. */
static bool add_seams(Router *router, const Passages *list, bool is_open, int *open) {
    for (const Passage *passage = list->items; passage && passage < list->items + list->count;
         passage++) {
        Seam seam = {{router->node_of[passage->cells[0]], router->node_of[passage->cells[1]]},
                     is_open && passage->kind != PASSAGE_IN_ROOM,
                     is_fixed(router, passage)};
        *open += seam.is_open;
        if (!PUSH(&router->all, *passage) || !PUSH(&router->tree.seams, seam))
            return false;
    }
    return true;
}

static bool build_tree(Router *router) {
    const Cells *cells = &router->cells;
    int *sets = NEW(int, cells->cells.count), open = 0;
    router->node_of = NEW(int, cells->cells.count);
    bool ok = sets && router->node_of;
    if (ok)
        number_nodes(router, sets);
    free(sets);
    if (!ok || !add_seams(router, &cells->passages, true, &open) ||
        !add_seams(router, &cells->walls, false, &open))
        return false;
    walk_from(&router->walk, &(Ints){router->route.items, 1});
    if (open != router->tree.node_count - 1 || router->walk.count != cells->cells.count)
        return fail(
            "the maze is not perfect; use --route before --braid and other edits of the walls");
    return true;
}

static bool is_open(const Router *router, int index) {
    const Passage *passage = &router->all.items[index];
    return passage->kind == PASSAGE_IN_ROOM ? is_road(router->grid->tiles[passage->tile])
                                            : router->tree.seams.items[index].is_open;
}

static bool measure_again(Router *router) {
    Passages *passages = &router->cells.passages;
    passages->count = 0;
    for (int i = 0; i < router->all.count; i++)
        if (is_open(router, i) && !PUSH(passages, router->all.items[i]))
            return false;
    return cells_link(&router->cells) && walk_shortest(&router->walk, &router->route);
}

static bool rewire_once(Router *router, int wanted, Random *random) {
    const int *route = router->route.items, *node_of = router->node_of;
    int count = router->route.count, nodes = 1;
    for (int i = 1; i < count; i++)
        nodes += node_of[route[i]] != node_of[route[i - 1]];
    return rewire(&router->tree, node_of[route[0]], node_of[route[count - 1]],
                  nodes + wanted - count, random) &&
           measure_again(router);
}

static bool reach_share(Router *router, double share, Random *random) {
    const Cells *cells = &router->cells;
    int total = cells->cells.count, wanted = nearest_int(share * total), best = router->route.count;
    double tolerance = MAX(TOLERANCE * total, 1);
    bool is_simple =
        cells->starts.count + cells->exits.count == 2 && router->tree.node_count == total;
    for (int round = 0, idle = 0; round < MOST_ROUNDS && idle < IDLE_ROUNDS; round++) {
        if (!rewire_once(router, wanted, random))
            return false;
        if (fabs(router->route.count - share * total) <= tolerance)
            return true;
        bool is_nearer = abs(router->route.count - wanted) < abs(best - wanted);
        best = is_nearer ? router->route.count : best;
        idle = is_simple ? IDLE_ROUNDS : is_nearer ? 0 : idle + 1;
    }
    /* Rounded towards what was reached, so that asking for it works. */
    double nearest = (best < wanted ? floor : ceil)(100.0 * best / total) / 100;
    return fail("no route through that share of the cells was found; the nearest is %g", nearest);
}

static bool draw(Router *router) {
    TiledMaze *tiled = &router->cells.tiled;
    for (int i = 0; i < router->all.count; i++) {
        const Passage *passage = &router->all.items[i];
        char *tile = tiled->tiling.kind ? &tiled->on_edge[passage->edge]
                                        : &router->grid->tiles[passage->tile];
        if (!router->tree.seams.items[i].is_fixed)
            *tile = is_open(router, i) ? TILE_ROAD : TILE_WALL;
    }
    return !tiled->tiling.kind || tiled_redraw(tiled, router->grid);
}

static bool begin(Router *router) {
    if (!cells_find(router->grid, &router->cells))
        return false;
    if (router->cells.source == FROM_CENTRE_LINES)
        return fail(
            "the maze has no cells with walls between them: it needs a lattice, or a tiling "
            "whose walls have not been edited");
    if (!walk_create(&router->walk, &router->cells) ||
        !walk_shortest(&router->walk, &router->route))
        return false;
    return router->route.count || fail("there is no route from an S to an E to change");
}

/* Locks belong to a route, so they are placed again on the new one. */
bool edit_route(Editor *editor, Operand operand) {
    Router router = {editor->grid};
    int locks = __builtin_popcount(find_doors(editor->grid));
    bool ok = (!locks || edit_locks(editor, (Operand){0})) && begin(&router) &&
              build_tree(&router) && reach_share(&router, operand.share, &editor->random) &&
              draw(&router);
    walk_free(&router.walk);
    cells_free(&router.cells);
    free(router.route.items);
    free(router.all.items);
    free(router.node_of);
    free(router.tree.seams.items);
    return ok && (!locks || edit_locks(editor, (Operand){.number = locks}));
}
