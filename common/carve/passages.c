/* Algorithms that dig on from the newest cell, and so make long winding passages. They differ in
 * where they go on once that cell is boxed in. */
#include "carve/algorithms.h"

/* Goes back along its own path: a depth-first search. */
static bool backtracker(Graph graph, int cell, Random *random) {
    Ints forks = {0}; /* the cells of the path that had another way on */
    int left = graph.present - 1;
    for (; left > 0 && RESERVE(&forks, 1); left--) {
        unsigned fresh = slots_without(&graph, cell, CELL_TAKEN);
        while (!fresh && forks.count) {
            cell = forks.items[--forks.count];
            fresh = slots_without(&graph, cell, CELL_TAKEN);
        }
        forks.items[forks.count] = cell;
        forks.count += (fresh & (fresh - 1)) != 0;
        cell = join_through(&graph, cell, random_slot(random, fresh));
    }
    free(forks.items);
    return left == 0;
}

/* On a flat lattice, where the way on leads and what it leaves in the new cell: by the fresh slots,
 * and by a random_twelfth(). */
typedef struct {
    int steps[1 << FLAT_SLOTS][12];
    uint16_t states[1 << FLAT_SLOTS][12];
} Ways;

static void list_ways(const Graph *graph, Ways *ways) {
    for (unsigned fresh = 1; fresh < 1 << FLAT_SLOTS; fresh++) {
        int twelfth = 0, share = 12 / count_flat_slots(fresh);
        for (unsigned slots = fresh; slots; slots &= slots - 1) {
            int slot = LOWEST_BIT(slots);
            for (int i = 0; i < share; i++, twelfth++) {
                ways->steps[fresh][twelfth] = graph->steps[slot];
                ways->states[fresh][twelfth] = (uint16_t)(CELL_JOINED | 1 << opposite_slot(slot));
            }
        }
    }
}

/* As slots_without() CELL_TAKEN, which is the top two bits. */
static inline unsigned fresh_around(const uint16_t *cell, ptrdiff_t row) {
    unsigned slots = cell[row] < CELL_JOINED;
    slots += slots + (cell[-1] < CELL_JOINED);
    slots += slots + (cell[-row] < CELL_JOINED);
    return slots + slots + (cell[1] < CELL_JOINED);
}

/* The same steps on a flat lattice. Each waits for the last, so the draw does not wait to know how
 * many ways there are, and one look in a table does the rest. */
static bool flat_backtracker(Graph *graph, int first, Random *random) {
    Ways ways;
    list_ways(graph, &ways);
    Ints forks = {0};
    Random dice = *random;
    uint16_t *state = graph->state;
    ptrdiff_t cell = first, row = graph->steps[SLOT_SOUTH];
    int left = graph->present - 1, count = 0;
    for (; left > 0 && RESERVE(&forks, count + 1); left--) {
        unsigned fresh = fresh_around(&state[cell], row);
        while (!fresh && count) {
            cell = forks.items[--count];
            fresh = fresh_around(&state[cell], row);
        }
        forks.items[count] = (int)cell;
        count += (fresh & (fresh - 1)) != 0;
        int twelfth = random_twelfth(&dice, count_flat_slots(fresh));
        cell += ways.steps[fresh][twelfth];
        state[cell] = ways.states[fresh][twelfth];
    }
    *random = dice;
    free(forks.items);
    return left == 0;
}

bool carve_backtracker(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    int first = join_random_cell(graph, random);
    return is_flat_lattice(graph) ? flat_backtracker(graph, first, random)
                                  : backtracker(*graph, first, random);
}

/* Drops the holes of an ordered list once they are half of it, so that each removal is O(1). */
static void close_holes(Ints *active, int *holes) {
    while (active->count && !active->items[active->count - 1]) {
        active->count--;
        --*holes;
    }
    if (2 * *holes <= active->count)
        return;
    int kept = 0;
    for (int i = 0; i < active->count; i++)
        if (active->items[i])
            active->items[kept++] = active->items[i];
    active->count = kept;
    *holes = 0;
}

/* At each step, goes on from the newest active cell or else from a random one. */
bool carve_growing_tree(Graph *graph, const Carving *carving, Random *random) {
    Ints active = {0}; /* oldest first; 0 where a cell was removed */
    int first = join_random_cell(graph, random), holes = 0;
    bool ok = PUSH(&active, first);
    while (ok && active.count) {
        int at = active.count - 1;
        if (random_fraction(random) >= carving->newest) {
            do
                at = random_below(random, active.count);
            while (!active.items[at]);
        }
        unsigned fresh = slots_without(graph, active.items[at], CELL_TAKEN);
        if (fresh) {
            int next = join_through(graph, active.items[at], random_slot(random, fresh));
            ok = PUSH(&active, next);
        } else {
            active.items[at] = 0;
            holes++;
            close_holes(&active, &holes);
        }
    }
    free(active.items);
    return ok;
}

/* Hunts for the first new cell beside the maze, in reading order. A bit a cell marks the
 * candidates, and a bit for each 32 of those keeps the hunt from rescanning the maze. */
typedef struct {
    uint32_t *cells, *words;
    int first_word; /* of `words`: none before it has a bit */
} Quarry;

static void mark_quarry(Quarry *quarry, int cell) {
    quarry->cells[cell >> 5] |= 1U << (cell & 31);
    quarry->words[cell >> 10] |= 1U << (cell >> 5 & 31);
    quarry->first_word = MIN(quarry->first_word, cell >> 10);
}

static int hunt(Quarry *quarry, const Graph *graph) {
    for (;;) {
        while (!quarry->words[quarry->first_word])
            quarry->first_word++;
        uint32_t *summary = &quarry->words[quarry->first_word];
        int word = quarry->first_word << 5 | LOWEST_BIT(*summary);
        int cell = word << 5 | LOWEST_BIT(quarry->cells[word]);
        quarry->cells[word] &= quarry->cells[word] - 1;
        if (!quarry->cells[word])
            *summary &= *summary - 1;
        if (!(graph->state[cell] & CELL_JOINED))
            return cell;
    }
}

bool carve_hunt_and_kill(Graph *graph, const Carving *carving, Random *random) {
    (void)carving;
    Quarry quarry = {NEW(uint32_t, (graph->cells >> 5) + 1), NULL, graph->cells >> 10};
    quarry.words = quarry.cells ? NEW(uint32_t, (graph->cells >> 10) + 1) : NULL;
    bool ok = quarry.words != NULL;
    int cell = join_random_cell(graph, random);
    for (int left = graph->present - 1; ok && left > 0; left--) {
        unsigned fresh = slots_without(graph, cell, CELL_TAKEN);
        if (!fresh) {
            cell = hunt(&quarry, graph);
            attach(graph, cell, random);
            continue;
        }
        int slot = random_slot(random, fresh);
        for (fresh &= ~(1U << slot); fresh; fresh &= fresh - 1)
            mark_quarry(&quarry, neighbour(graph, cell, LOWEST_BIT(fresh)));
        cell = join_through(graph, cell, slot);
    }
    free(quarry.cells);
    free(quarry.words);
    return ok;
}
