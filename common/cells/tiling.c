#include "cells/tiling.h"

static const TilingKind *const kinds[] = {
    &hex_tiling, &triangle_tiling, &octagon_tiling, &voronoi_tiling, &polar_tiling, &ring_tiling,
    NULL};

const TilingKind *tiling_kind(int index) {
    return kinds[index];
}

bool tiling_lay(Tiling *tiling) {
    bool ok = tiling->kind->lay(tiling) && !tiling->failed;
    byte_set_free(&tiling->known);
    return ok;
}

void tiling_free(Tiling *tiling) {
    free(tiling->corners.items);
    free(tiling->edges.items);
    free(tiling->faces.items);
    free(tiling->rows.items);
}

void tiling_add_face(Tiling *tiling, Vec2 centre) {
    tiling->failed = tiling->failed || !PUSH(&tiling->faces, (Face){centre});
}

/* The thing's index; `next` if it is new, and -1 for memory. */
static int index_of(Tiling *tiling, const void *thing, size_t size, int next) {
    int64_t *number = byte_set_value(&tiling->known, thing, size);
    if (!number)
        return -1;
    if (!*number)
        *number = next + 1;
    return (int)*number - 1;
}

static int corner_at(Tiling *tiling, Vec2 at) {
    int corner = index_of(tiling, &at, sizeof at, tiling->corners.count);
    return corner < tiling->corners.count || PUSH(&tiling->corners, at) ? corner : -1;
}

static bool add_edge(Tiling *tiling, Vec2 from, Vec2 to, Edge edge) {
    int face = tiling->faces.count - 1;
    Face *sides = &tiling->faces.items[face];
    if (sides->edge_count == tiling->kind->slots)
        return fail("a cell has more than %d sides", tiling->kind->slots);
    edge.corners[0] = corner_at(tiling, from);
    edge.corners[1] = corner_at(tiling, to);
    edge.faces[0] = face;
    edge.faces[1] = NO_FACE;
    int ends[] = {MIN(edge.corners[0], edge.corners[1]), MAX(edge.corners[0], edge.corners[1])};
    int index = ends[0] < 0 ? -1 : index_of(tiling, ends, sizeof ends, tiling->edges.count);
    if (index < 0)
        return false;
    sides->edges[sides->edge_count++] = index;
    if (index == tiling->edges.count)
        return PUSH(&tiling->edges, edge);
    tiling->edges.items[index].faces[1] = face;
    return true;
}

void tiling_add_side(Tiling *tiling, Vec2 from, Vec2 to) {
    if (tiling->failed)
        return;
    Vec2 centre = tiling->faces.items[tiling->faces.count - 1].centre;
    bool is_clockwise = vec2_cross(vec2_sub(to, from), vec2_sub(centre, from)) > 0;
    tiling->failed =
        !add_edge(tiling, is_clockwise ? from : to, is_clockwise ? to : from, (Edge){0});
}

Vec2 tiling_polar(const Tiling *tiling, double radius, double turns) {
    return vec2_add((Vec2){tiling->size.x / 2.0, tiling->size.y / 2.0},
                    vec2_scale(direction_of(turns), radius));
}

void tiling_add_arc(Tiling *tiling, double radius, int from, int to, int count) {
    Edge arc = {.radius = radius, .turns = {(double)from / count, (double)to / count}};
    tiling->failed = tiling->failed || !add_edge(tiling, tiling_polar(tiling, radius, arc.turns[0]),
                                                 tiling_polar(tiling, radius, arc.turns[1]), arc);
}

Vec2 edge_point(const Tiling *tiling, const Edge *edge, double share) {
    if (edge->radius > 0)
        return tiling_polar(tiling, edge->radius,
                            edge->turns[0] + (edge->turns[1] - edge->turns[0]) * share);
    return vec2_mix(tiling->corners.items[edge->corners[0]],
                    tiling->corners.items[edge->corners[1]], share);
}

double edge_length(const Tiling *tiling, const Edge *edge) {
    if (edge->radius > 0)
        return TURN_IN_RADIANS * edge->radius * fabs(edge->turns[1] - edge->turns[0]);
    return vec2_length(vec2_sub(edge_point(tiling, edge, 1), edge_point(tiling, edge, 0)));
}

bool tiling_link(const Tiling *tiling, Graph *graph) {
    if (!graph_create_listed(graph, tiling->faces.count, tiling->kind->slots))
        return false;
    for (int face = 0; face < tiling->faces.count; face++) {
        const Face *sides = &tiling->faces.items[face];
        for (int slot = 0; slot < sides->edge_count; slot++)
            graph->neighbours[half_edge_of(graph, face + 1, slot)] =
                face_across(&tiling->edges.items[sides->edges[slot]], face) + 1;
    }
    for (int i = 0; i < tiling->rows.count; i++)
        if (!PUSH(&graph->rows, tiling->rows.items[i]))
            return false;
    return true;
}
