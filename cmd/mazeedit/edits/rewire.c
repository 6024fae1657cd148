/* Opening a wall between two side branches makes a loop through the route, and shutting any of the
 * route's seams on that loop leaves a tree again. With each node's depth, and the place where its
 * branch leaves the route, the new length is known beforehand. So each survey of the tree serves
 * for many swaps, on stretches of the route that do not overlap. Where no swap helps, branches are
 * hung elsewhere, which offers new ones. */
#include "edits/rewire.h"

#include <string.h>

/* Surveys in a row that may bring no gain. */
enum { PATIENCE = 120 };

typedef struct {
    int parent;    /* the seam towards the route or, on it, towards `from`; -1 there */
    int place;     /* on the route, where its branch leaves */
    int depth;     /* 0 on the route */
    int branch;    /* its node next to the route, or itself */
    bool is_moved; /* for a branch: the survey no longer holds for it */
} Node;

typedef struct {
    Tree *tree;
    Random *random;
    int *first_seam, *seams_by_node;
    Node *nodes;
    int *queue, *route, *order;
    int length;
    bool *is_busy; /* for each place on the route: a swap has it */
} Rewirer;

static int node_across(const Seam *seam, int node) {
    return seam->nodes[seam->nodes[0] == node];
}

static void list_seams(Rewirer *rewirer) {
    const Tree *tree = rewirer->tree;
    int *first = rewirer->first_seam;
    for (int i = 0; i < 2 * tree->seams.count; i++)
        first[tree->seams.items[i / 2].nodes[i % 2]]++;
    for (int node = 1; node <= tree->node_count; node++)
        first[node] += first[node - 1];
    for (int i = 0; i < 2 * tree->seams.count; i++)
        rewirer->seams_by_node[--first[tree->seams.items[i / 2].nodes[i % 2]]] = i / 2;
    for (int i = 0; i < tree->seams.count; i++)
        rewirer->order[i] = i;
}

static int parent_of(const Rewirer *rewirer, int node) {
    return node_across(&rewirer->tree->seams.items[rewirer->nodes[node].parent], node);
}

static void survey(Rewirer *rewirer, int from, int to) {
    const Seam *seams = rewirer->tree->seams.items;
    Node *nodes = rewirer->nodes;
    int count = 1;
    rewirer->queue[0] = from;
    nodes[from] = (Node){-1, .branch = -1};
    for (int i = 0; i < count; i++) {
        int node = rewirer->queue[i];
        for (int way = rewirer->first_seam[node]; way < rewirer->first_seam[node + 1]; way++) {
            int seam = rewirer->seams_by_node[way];
            if (!seams[seam].is_open || seam == nodes[node].parent)
                continue;
            rewirer->queue[count] = node_across(&seams[seam], node);
            nodes[rewirer->queue[count++]] = (Node){seam, nodes[node].place + 1, .branch = -1};
        }
    }
    rewirer->length = nodes[to].place + 1;
    for (int node = to; node >= 0; node = node == from ? -1 : parent_of(rewirer, node)) {
        rewirer->route[nodes[node].place] = nodes[node].branch = node;
        rewirer->is_busy[nodes[node].place] = false;
    }
    for (int i = 1; i < count; i++) {
        int node = rewirer->queue[i];
        if (nodes[node].branch >= 0)
            continue;
        const Node *above = &nodes[parent_of(rewirer, node)];
        nodes[node] = (Node){nodes[node].parent, above->place, above->depth + 1,
                             above->depth ? above->branch : node};
    }
}

/* Takes a stretch of the route for a swap, and returns a seam of it that can be shut, or -1. */
static int claim_stretch(Rewirer *rewirer, int first, int last) {
    if (rewirer->is_busy[last] || memchr(&rewirer->is_busy[first], true, (size_t)(last - first)))
        return -1;
    for (int i = 0, start = random_below(rewirer->random, last - first); i < last - first; i++) {
        int seam = rewirer->nodes[rewirer->route[first + 1 + (start + i) % (last - first)]].parent;
        if (!rewirer->tree->seams.items[seam].is_fixed) {
            memset(&rewirer->is_busy[first], true, (size_t)(last - first) + 1);
            return seam;
        }
    }
    return -1;
}

/* Returns by how many nodes the route is then too short. With `wanders`, it also makes swaps that
 * gain nothing. */
static int swap_stretches(Rewirer *rewirer, int lack, bool wanders) {
    Seam *seams = rewirer->tree->seams.items;
    for (int i = 0; lack && i < rewirer->tree->seams.count; i++) {
        Seam *wall = &seams[rewirer->order[i]];
        const Node *a = &rewirer->nodes[wall->nodes[0]], *b = &rewirer->nodes[wall->nodes[1]];
        int gain = a->depth + b->depth + 1 - abs(a->place - b->place);
        if (wall->is_open || wall->is_fixed || a->place == b->place ||
            abs(lack - gain) > abs(lack) - !wanders)
            continue;
        int shut = claim_stretch(rewirer, MIN(a->place, b->place), MAX(a->place, b->place));
        if (shut < 0)
            continue;
        wall->is_open = true;
        seams[shut].is_open = false;
        lack -= gain;
    }
    return lack;
}

static void move_branches(Rewirer *rewirer) {
    Seam *seams = rewirer->tree->seams.items;
    for (int i = 0; i < rewirer->tree->seams.count; i++) {
        Seam *wall = &seams[rewirer->order[i]];
        if (wall->is_open || wall->is_fixed)
            continue;
        int end = random_coin(rewirer->random);
        const Node *moving = &rewirer->nodes[wall->nodes[end]],
                   *onto = &rewirer->nodes[wall->nodes[!end]];
        Node *from = &rewirer->nodes[moving->branch], *to = &rewirer->nodes[onto->branch];
        if (!moving->depth || from == to || from->is_moved || to->is_moved ||
            seams[moving->parent].is_fixed || rewirer->is_busy[moving->place] ||
            rewirer->is_busy[onto->place])
            continue;
        wall->is_open = true;
        seams[moving->parent].is_open = false;
        from->is_moved = to->is_moved = true;
    }
}

static void run(Rewirer *rewirer, int from, int to, int length) {
    list_seams(rewirer);
    for (int idle = 0; idle < PATIENCE;) {
        survey(rewirer, from, to);
        random_shuffle(rewirer->random, rewirer->order, rewirer->tree->seams.count);
        int lack = length - rewirer->length, left = swap_stretches(rewirer, lack, idle % 2);
        if (!left)
            return;
        /* Gains that are a trickle beside what is left will never get there. */
        bool is_slow = (int64_t)(abs(lack) - abs(left)) * 8 * PATIENCE <= abs(left);
        idle = is_slow ? idle + 1 : 0;
        if ((abs(lack) - abs(left)) * 16 <= abs(left))
            move_branches(rewirer);
    }
}

bool rewire(Tree *tree, int from, int to, int length, Random *random) {
    int64_t nodes = tree->node_count, seams = tree->seams.count;
    Rewirer rewirer = {tree,
                       random,
                       NEW(int, nodes + 1),
                       NEW(int, 2 * seams),
                       NEW(Node, nodes),
                       NEW(int, nodes),
                       NEW(int, nodes),
                       NEW(int, seams),
                       .is_busy = NEW(bool, nodes)};
    bool ok = rewirer.first_seam && rewirer.seams_by_node && rewirer.nodes && rewirer.queue &&
              rewirer.route && rewirer.order && rewirer.is_busy;
    if (ok && from != to)
        run(&rewirer, from, to, length);
    free(rewirer.first_seam);
    free(rewirer.seams_by_node);
    free(rewirer.nodes);
    free(rewirer.queue);
    free(rewirer.route);
    free(rewirer.order);
    free(rewirer.is_busy);
    return ok;
}
