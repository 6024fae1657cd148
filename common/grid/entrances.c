/* Each side is probed from outside along rows or columns, starting at the wished-for place, until
 * enough neighbouring probes find only the outer wall between the outside and a road. */
#include "grid/entrances.h"

#include "grid/widths.h"

typedef struct {
    Grid *grid;
    const Roads *network;
    int origin, inward, sideways; /* tile of line 0 at the edge, and the steps from there */
    int lines, depth;
} Side;

typedef struct {
    int wall, road; /* how far in each begins; road is -1 if the line has none to use */
} Probe;

static Side side_of(Grid *grid, const Roads *network, int plane, Point way) {
    int corner = plane * grid_area(grid), width = grid->width, height = grid->height;
    if (way.x)
        return (Side){grid,   network, corner + (way.x < 0) * (width - 1), way.x, width,
                      height, width};
    return (Side){grid,  network, corner + (way.y < 0) * (height - 1) * width, way.y * width, 1,
                  width, height};
}

static int tile_on(const Side *side, int line, int depth) {
    return side->origin + line * side->sideways + depth * side->inward;
}

static Probe probe(const Side *side, int line) {
    Probe found = {0, -1};
    for (int depth = 0; line >= 0 && line < side->lines && depth < side->depth; depth++) {
        int tile = tile_on(side, line, depth);
        if (is_road(side->grid->tiles[tile])) {
            found.road = !side->network || side->network->depth[tile] ? depth : -1;
            break;
        }
        if (side->grid->tiles[tile] == TILE_OUTSIDE)
            found.wall = depth + 1;
    }
    return found;
}

/* Two doorways that touch would be one. Corners count as they do for marks. */
static bool touches_doorway(const Grid *grid, int tile) {
    Point at = grid_point(grid, tile);
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            char beside = grid_at(grid, tile / grid_area(grid), at.x + dx, at.y + dy);
            if (is_end(beside) && !(dx && dy && grid_is_lattice(grid)))
                return true;
        }
    }
    return false;
}

static bool can_open(const Side *side, int first, int width, int deepest) {
    for (int line = first; line < first + width; line++) {
        Probe here = probe(side, line), before = probe(side, MAX(line - 1, first));
        if (here.road < 0 || here.road - here.wall > deepest || here.wall > before.road + 1 ||
            before.wall > here.road + 1 ||
            is_mark(side->grid->tiles[tile_on(side, line, here.wall)]))
            return false;
        for (int depth = here.wall; depth < MAX(here.road, here.wall + 1); depth++)
            if (touches_doorway(side->grid, tile_on(side, line, depth)))
                return false;
    }
    return true;
}

/* `place` is 0 for the first line with a road, 1 for the middle and 2 for the last. */
static bool open_side(const Side *side, int place, int width, int deepest, char mark) {
    bool lattice = grid_is_lattice(side->grid);
    int low = lattice, high = side->lines - 1 - lattice, stride = 1 + lattice;
    while (low < high && probe(side, low).road < 0)
        low += stride;
    while (low < high && probe(side, high).road < 0)
        high -= stride;
    int wish = low + ((high - low) / stride * place + 1) / 2 * stride - width / 2;
    for (int i = 0; i <= 2 * (high - low) / stride + width; i++) {
        int first = wish + (i + 1) / 2 * (i % 2 ? stride : -stride);
        if (!can_open(side, first, width, deepest))
            continue;
        for (int line = first; line < first + width; line++) {
            Probe found = probe(side, line);
            for (int depth = found.wall; depth < MAX(found.road, found.wall + 1); depth++)
                side->grid->tiles[tile_on(side, line, depth)] = mark;
        }
        return true;
    }
    return false;
}

bool open_entrances(Grid *grid, int count, const Roads *network) {
    static const char *const names[] = {"west", "north", "east", "south"};
    bool lattice = grid_is_lattice(grid);
    double wall;
    if (!grid_wall_thickness(grid, &wall))
        return false;
    for (int way = 0; way < 4; way += count == 2 ? 2 : 1) {
        Side side = side_of(grid, network, way ? grid_planes(grid) - 1 : 0, four_ways[way]);
        int place = lattice && count == 2 ? way : 1;
        int width = (int)MAX((grid->pitch - wall) * 0.75, 1),
            deepest = lattice ? 1 : (int)(2 * wall);
        for (; !open_side(&side, place, width, deepest, way ? TILE_EXIT : TILE_START);
             deepest *= 2) {
            if (deepest > side.depth)
                return fail("no road can be reached from the %s side", names[way]);
            width = MAX(width * 2 / 3, 1);
            deepest = MAX(deepest, 1);
        }
    }
    return true;
}
