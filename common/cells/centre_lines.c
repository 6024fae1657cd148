/* Cells along the centre lines: one at each end and each junction, and others a pitch apart between
 * them. Junctions less than half a pitch apart are one crossing. */
#include "base/union_find.h"
#include "cells/cells.h"
#include "cells/skeleton.h"

/* A stretch of line from one node to the next. */
typedef struct {
    int first, count; /* in the list of places */
    double length;
} Stretch;

typedef struct {
    Cells *cells;
    int plane;
    Skeleton skeleton;
    int *sets; /* by place, of nodes that are one cell */
    bool *is_walked;
    Ints places;
    ARRAY(Stretch) stretches;
} Tracer;

static int tile_of(const Tracer *tracer, int place) {
    const Grid *grid = tracer->cells->grid;
    int width = tracer->skeleton.width;
    return tracer->plane * grid_area(grid) + (place / width - 1) * grid->width + place % width - 1;
}

static bool is_short(const Tracer *tracer, Stretch stretch) {
    return stretch.length < tracer->skeleton.pitch / 2;
}

static bool walk_from(Tracer *tracer, int node) {
    const Skeleton *skeleton = &tracer->skeleton;
    tracer->is_walked[node] = true;
    for (int way = 0; way < 4; way++) {
        int next = node + skeleton->steps[way], first = tracer->places.count;
        if (!skeleton->is_line[next] || tracer->is_walked[next])
            continue;
        if (!skeleton_follow(skeleton, node, next, &tracer->places))
            return false;
        const int *line = &tracer->places.items[first];
        Stretch stretch = {first, tracer->places.count - first};
        stretch.length = skeleton_length(skeleton, line, stretch.count);
        for (int i = 1; i + 1 < stretch.count; i++)
            tracer->is_walked[line[i]] = true;
        if (is_short(tracer, stretch))
            set_join(tracer->sets, node, line[stretch.count - 1]);
        if (!PUSH(&tracer->stretches, stretch))
            return false;
    }
    return true;
}

/* What is left after the ends and junctions is bare rings, which begin anywhere. */
static bool find_stretches(Tracer *tracer, Ints *nodes) {
    const Ints *places = &tracer->skeleton.places;
    for (int rings = 0; rings < 2; rings++) {
        for (int i = 0; i < places->count; i++) {
            int place = places->items[i];
            bool is_node =
                rings ? !tracer->is_walked[place] : skeleton_degree(&tracer->skeleton, place) != 2;
            if (is_node && !(PUSH(nodes, place) && walk_from(tracer, place)))
                return false;
        }
    }
    return true;
}

/* The node with the most room is a crossing's centre. */
static bool add_node_cells(Tracer *tracer, const Ints *nodes) {
    Cells *cells = tracer->cells;
    for (int i = 0; i < nodes->count; i++) {
        int node = nodes->items[i],
            *cell = &cells->cell_of[tile_of(tracer, set_root(tracer->sets, node))];
        if (*cell < 0) {
            *cell = cells->cells.count;
            if (!PUSH(&cells->cells, (Cell){0}))
                return false;
        }
        cells->cell_of[tile_of(tracer, node)] = *cell;
        cells->cells.items[*cell].tile = tile_of(tracer, node); /* they come in order of room */
    }
    return true;
}

/* A door is best where the corridor is narrowest, and not right by a cell's centre. */
static int narrowest(const Tracer *tracer, const int *line, int from, int to) {
    const int *room = tracer->skeleton.squared_room;
    int best = (from + to + 1) / 2;
    for (int i = from + (to - from + 2) / 3; i <= to - (to - from + 2) / 3; i++)
        best = room[line[i]] < room[line[best]] ? i : best;
    return best;
}

static bool add_stretch(Tracer *tracer, Stretch stretch) {
    Cells *cells = tracer->cells;
    const int *line = &tracer->places.items[stretch.first];
    int last = stretch.count - 1, cell = cells->cell_of[tile_of(tracer, line[0])];
    int end = cells->cell_of[tile_of(tracer, line[last])];
    int steps =
        MIN(MAX(nearest_int(stretch.length / tracer->skeleton.pitch), cell == end ? 3 : 1), last);
    if (is_short(tracer, stretch) || (cell == end && steps < 3))
        return true;
    for (int step = 1, from = 0; step <= steps; step++) {
        int to = (int)((int64_t)last * step / steps),
            next = step < steps ? cells->cells.count : end;
        int door = narrowest(tracer, line, from, to);
        if (step < steps && !PUSH(&cells->cells, (Cell){tile_of(tracer, line[to])}))
            return false;
        for (int i = from + 1; i <= to; i++)
            cells->cell_of[tile_of(tracer, line[i])] = i < door ? cell : next;
        if (!PUSH(&cells->passages, (Passage){{cell, next}, tile_of(tracer, line[door])}))
            return false;
        cell = next;
        from = to;
    }
    return true;
}

static bool trace_plane(Cells *cells, int plane) {
    int64_t area = (int64_t)(cells->grid->width + 2) * (cells->grid->height + 2);
    Tracer tracer = {cells, plane, .sets = NEW(int, area), .is_walked = NEW(bool, area)};
    Ints nodes = {0};
    bool ok = tracer.sets && tracer.is_walked &&
              skeleton_find(cells->grid, plane, &tracer.skeleton) &&
              find_stretches(&tracer, &nodes) && add_node_cells(&tracer, &nodes);
    for (int i = 0; ok && i < tracer.stretches.count; i++)
        ok = add_stretch(&tracer, tracer.stretches.items[i]);
    skeleton_free(&tracer.skeleton);
    free(tracer.sets);
    free(tracer.is_walked);
    free(tracer.places.items);
    free(tracer.stretches.items);
    free(nodes.items);
    return ok;
}

bool find_centre_line_cells(Cells *cells) {
    for (int plane = 0; plane < grid_planes(cells->grid); plane++)
        if (!trace_plane(cells, plane))
            return false;
    return true;
}
