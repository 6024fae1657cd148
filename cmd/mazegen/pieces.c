/* To join them, all pieces grow over the absent cells at once. Where two meet lies the shortest
 * bridge between them, and Kruskal's algorithm picks from those. */
#include "pieces.h"

#include "base/union_find.h"

enum { LARGEST_SPECK = 2, CELLS_A_SPECK = 20 };

typedef struct {
    int length, order;
    int cells[2]; /* neighbours that different pieces reached */
} Bridge;

typedef struct {
    const Graph *graph;
    bool *absent;
    int *sets;
    int *home; /* the cell of a piece from which a cell was reached; 0 if it has not been */
    int *came_from, *length;
    ARRAY(Bridge) bridges;
} Pieces;

static bool is_kept(const Pieces *pieces, int cell) {
    return is_present(pieces->graph, cell) && !pieces->absent[cell];
}

/* Drops the specks, and returns how many pieces are left. */
static int count_pieces(Pieces *pieces, int *sizes) {
    const Graph *graph = pieces->graph;
    int total = 0, count = 0;
    for (int cell = 0; cell < graph->cells; cell++)
        for (int slot = 0; is_kept(pieces, cell) && slot < graph->slots; slot++)
            if (is_kept(pieces, neighbour(graph, cell, slot)))
                set_join(pieces->sets, cell, neighbour(graph, cell, slot));
    for (int cell = 0; cell < graph->cells; cell++) {
        sizes[set_root(pieces->sets, cell)] += is_kept(pieces, cell);
        total += is_kept(pieces, cell);
    }
    for (int cell = 0; cell < graph->cells; cell++) {
        int size = sizes[set_root(pieces->sets, cell)];
        if (size <= LARGEST_SPECK && size * CELLS_A_SPECK < total)
            pieces->absent[cell] = true;
        else
            count += sizes[cell] > 0;
    }
    return count;
}

static bool find_bridges(Pieces *pieces, int *queue) {
    const Graph *graph = pieces->graph;
    int count = 0;
    for (int cell = 0; cell < graph->cells; cell++)
        if (is_kept(pieces, cell))
            pieces->home[cell] = queue[count++] = cell;
    for (int i = 0; i < count; i++) {
        for (int slot = 0, cell = queue[i]; slot < graph->slots; slot++) {
            int next = neighbour(graph, cell, slot);
            if (!is_present(graph, next))
                continue;
            if (!pieces->home[next]) {
                pieces->home[next] = pieces->home[cell];
                pieces->came_from[next] = cell;
                pieces->length[next] = pieces->length[cell] + 1;
                queue[count++] = next;
            }
            Bridge bridge = {
                pieces->length[cell] + pieces->length[next], pieces->bridges.count, {cell, next}};
            if (set_root(pieces->sets, pieces->home[cell]) !=
                    set_root(pieces->sets, pieces->home[next]) &&
                !PUSH(&pieces->bridges, bridge))
                return false;
        }
    }
    return true;
}

/* Of equal bridges the lowest comes first, so that letters join along their baseline. */
static int by_length(const void *one, const void *other) {
    const Bridge *a = one, *b = other;
    return a->length != b->length ? a->length - b->length : b->order - a->order;
}

static void build_bridges(Pieces *pieces) {
    qsort(pieces->bridges.items, (size_t)pieces->bridges.count, sizeof(Bridge), by_length);
    for (int i = 0; i < pieces->bridges.count; i++) {
        const int *ends = pieces->bridges.items[i].cells;
        if (!set_join(pieces->sets, pieces->home[ends[0]], pieces->home[ends[1]]))
            continue;
        for (int end = 0; end < 2; end++)
            for (int cell = ends[end]; pieces->length[cell]; cell = pieces->came_from[cell])
                pieces->absent[cell] = false;
    }
}

bool keep_one_piece(Graph *graph, bool *absent, bool joins) {
    int64_t cells = graph->cells;
    int *lists = NEW(int, (joins ? 5 : 2) * cells);
    if (!lists)
        return false;
    Pieces pieces = {graph, absent, lists};
    int count = count_pieces(&pieces, lists + cells);
    bool ok = true;
    if (count > 1 && joins) {
        pieces.home = lists + 2 * cells;
        pieces.came_from = lists + 3 * cells;
        pieces.length = lists + 4 * cells;
        ok = find_bridges(&pieces, lists + cells);
        if (ok)
            build_bridges(&pieces);
    }
    free(pieces.bridges.items);
    free(lists);
    if (count > 1 && !joins)
        return fail(
            "at this size the mask's shape is in %d pieces, and a maze needs one; bridge them "
            "with --join, or raise --size if thin parts came apart",
            count);
    if (!count)
        return fail("at this size the mask has no dark shape; it must be dark on light or on "
                    "transparent, and a thin one needs a larger --size");
    for (int cell = 0; cell < graph->cells; cell++)
        if (absent[cell] && is_present(graph, cell))
            graph_remove_cell(graph, cell);
    return ok;
}
