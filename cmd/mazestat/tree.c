#include "tree.h"

/* Nodes are in breadth-first order from the start, so each comes after its parent. */
typedef struct {
    int tile, parent;
    int way;          /* by which it was entered */
    int size, height; /* of the tree below it: tiles but for itself, and steps */
} Node;

enum { NO_WAY = 4, SPARE_NODES = 4 };

static bool has_plain_ends(const Grid *grid) {
    const char *tiles = grid->tiles;
    int capitals = 0;
    for (int i = 0, count = grid_tile_count(grid); i < count; i++)
        capitals += (unsigned char)(tiles[i] - 'A') < 26;
    return grid_planes(grid) == 1 && capitals == 2 && grid_find(grid, TILE_START) >= 0 &&
           grid_find(grid, TILE_EXIT) >= 0;
}

/* It never looks where it has been, so a loop makes it run past the number of roads. It lists every
 * neighbour and counts only the children, since a maze makes branches unpredictable. */
static bool list_tree(const Roads *roads, Node *nodes) {
    static const unsigned onwards[NO_WAY + 1] = {11, 7, 14, 13, 15};
    const int steps[] = {1, roads->grid->width, -1, -roads->grid->width};
    int count = 1, most = roads->road_count;
    nodes[0] = (Node){grid_find(roads->grid, TILE_START), 0, NO_WAY};
    for (int i = 0; i < count && count <= most; i++) {
        int tile = nodes[i].tile;
        unsigned children = roads->links[tile] & onwards[nodes[i].way];
        UNROLLED
        for (int way = 0; way < 4; way++) {
            nodes[count].tile = tile + steps[way];
            nodes[count].parent = i;
            nodes[count].way = way;
            count += (int)(children >> way & 1);
        }
    }
    return count == most;
}

/* Returns the exit's node. */
static int sum_subtrees(const Roads *roads, Node *nodes, Value *of) {
    int longest = 0, exit = 0, exit_tile = grid_find(roads->grid, TILE_EXIT);
    for (int i = roads->road_count - 1; i > 0; i--) {
        Node *parent = &nodes[nodes[i].parent];
        int height = nodes[i].height + 1;
        longest = MAX(longest, parent->height + height);
        parent->height = MAX(parent->height, height);
        parent->size += nodes[i].size + 1;
        exit = nodes[i].tile == exit_tile ? i : exit;
    }
    of[LONGEST_PATH] = whole_value(longest);
    return exit;
}

static void measure_way_back(const Roads *roads, const Node *nodes, int exit, Value *of) {
    int steps = 0, decisions = 0;
    int64_t difficulty = 0;
    for (int node = exit; node; node = nodes[node].parent, steps++) {
        int parent = nodes[node].parent, first = node, last = node;
        while (first > 1 && nodes[first - 1].parent == parent)
            first--;
        while (last + 1 < roads->road_count && nodes[last + 1].parent == parent)
            last++;
        for (int other = first; other <= last; other++)
            difficulty += other == node ? 0 : turning_difficulty((nodes[other].size + 1) / 2);
        decisions += last > first && grid_is_cell(roads->grid, nodes[parent].tile);
    }
    of[SOLUTION] = whole_value(steps);
    of[DIFFICULTY] = whole_value(difficulty + steps / 2 + 1);
    of[DECISIONS] = whole_value(decisions);
}

bool measure_tree(const Roads *roads, Value *of, bool *is_tree) {
    if (!has_plain_ends(roads->grid))
        return true;
    Node *nodes = NEW(Node, roads->road_count + SPARE_NODES);
    if (!nodes)
        return false;
    *is_tree = list_tree(roads, nodes);
    if (*is_tree) {
        of[COMPONENTS] = of[CONNECTED] = of[PERFECT] = of[SOLVABLE] = whole_value(1);
        of[LOOPS] = whole_value(0);
        measure_way_back(roads, nodes, sum_subtrees(roads, nodes, of), of);
    }
    free(nodes);
    return true;
}
