/* Irregular cells. One site is scattered in each square of a coarse grid, and its cell is the frame
 * cut down by the bisector with each site near it. A true Voronoi diagram has edges of any length,
 * so its corners are then evened out a little, and those of short edges pushed apart until each
 * could be a doorway. */
#include "cells/tiling.h"

#include "base/random.h"

enum { SPACING = 40, PITCH = 26, WALL = 8, SHORTEST_EDGE = 20 };
enum { EVENING_PASSES = 4, NEAR_SQUARES = 3, SITE_STREAM = 0x517e };
enum { MOST_SIDES = 4 + (2 * NEAR_SQUARES + 1) * (2 * NEAR_SQUARES + 1), MOST_PASSES = 200 };

/* How much of its square a site may lie in. */
#define SCATTER 0.8

/* A side's label is the site beyond it or, for the frame, the number of sites plus its way. */
typedef struct {
    int count;
    int labels[MOST_SIDES]; /* clockwise */
} Polygon;

typedef struct {
    Tiling *tiling;
    Vec2 *sites;
    int count;
} Diagram;

/* The points p with dot(normal, p) = offset. */
typedef struct {
    Vec2 normal;
    double offset;
} Line;

static Point voronoi_size(Point cells) {
    return (Point){WALL + SPACING * cells.x, WALL + SPACING * cells.y};
}

/* Its normal points away from the site. */
static Line boundary(const Diagram *diagram, int site, int label) {
    Point size = diagram->tiling->size;
    const double inset = WALL / 2.0;
    const Line frame[] = {
        {{1, 0}, size.x - inset}, {{0, 1}, size.y - inset}, {{-1, 0}, -inset}, {{0, -1}, -inset}};
    if (label >= diagram->count)
        return frame[label - diagram->count];
    Vec2 here = diagram->sites[site], there = diagram->sites[label], normal = vec2_sub(there, here);
    return (Line){normal, vec2_dot(normal, vec2_mix(here, there, 0.5))};
}

/* It works from the three labels in order, so that the cells that share a corner get equal bits. */
static Vec2 corner_of(const Diagram *diagram, int a, int b, int c) {
    int low = MIN(MIN(a, b), c), high = MAX(MAX(a, b), c);
    Line first = boundary(diagram, low, a + b + c - low - high),
         second = boundary(diagram, low, high);
    double area = vec2_cross(first.normal, second.normal);
    Vec2 at = {(first.offset * second.normal.y - second.offset * first.normal.y) / area,
               (second.offset * first.normal.x - first.offset * second.normal.x) / area};
    if (high >= diagram->count) /* exactly on the frame */
        *(second.normal.x != 0 ? &at.x : &at.y) = fabs(second.offset);
    return at;
}

/* Where side i begins. */
static Vec2 polygon_corner(const Diagram *diagram, int site, const Polygon *polygon, int i) {
    int count = polygon->count;
    return corner_of(diagram, site, polygon->labels[(i + count - 1) % count],
                     polygon->labels[i % count]);
}

static void cut(const Diagram *diagram, int site, int other, Polygon *polygon) {
    Line line = boundary(diagram, site, other);
    bool is_kept[MOST_SIDES];
    for (int i = 0; i < polygon->count; i++)
        is_kept[i] =
            vec2_dot(line.normal, polygon_corner(diagram, site, polygon, i)) <= line.offset;
    Polygon rest = {0};
    for (int i = 0; i < polygon->count; i++) {
        bool keeps_end = is_kept[(i + 1) % polygon->count];
        if (is_kept[i] || keeps_end)
            rest.labels[rest.count++] = polygon->labels[i];
        if (is_kept[i] && !keeps_end)
            rest.labels[rest.count++] = other;
    }
    *polygon = rest;
}

static void add_cell(const Diagram *diagram, int site) {
    Point cells = diagram->tiling->cells, at = {site % cells.x, site / cells.x};
    int frame = diagram->count;
    Polygon polygon = {4, {frame, frame + 1, frame + 2, frame + 3}};
    for (int y = MAX(at.y - NEAR_SQUARES, 0); y <= MIN(at.y + NEAR_SQUARES, cells.y - 1); y++)
        for (int x = MAX(at.x - NEAR_SQUARES, 0); x <= MIN(at.x + NEAR_SQUARES, cells.x - 1); x++)
            if (x != at.x || y != at.y)
                cut(diagram, site, y * cells.x + x, &polygon);
    tiling_add_face(diagram->tiling, diagram->sites[site]);
    for (int i = 0; i < polygon.count; i++)
        tiling_add_side(diagram->tiling, polygon_corner(diagram, site, &polygon, i),
                        polygon_corner(diagram, site, &polygon, i + 1));
}

/* A corner on the frame only slides along it. */
static void push(const Tiling *tiling, Vec2 *corner, Vec2 by) {
    const double inset = WALL / 2.0;
    if (corner->x != inset && corner->x != tiling->size.x - inset)
        corner->x += by.x;
    if (corner->y != inset && corner->y != tiling->size.y - inset)
        corner->y += by.y;
}

/* Each corner moves towards its neighbours' middle, which opens sharp angles. */
static bool even_out(Tiling *tiling) {
    const double share = 0.1;
    Vec2 *pulls = NEW(Vec2, tiling->corners.count);
    if (!pulls)
        return false;
    for (const Edge *edge = tiling->edges.items; edge < tiling->edges.items + tiling->edges.count;
         edge++) {
        Vec2 way =
            vec2_scale(vec2_sub(edge_point(tiling, edge, 1), edge_point(tiling, edge, 0)), share);
        pulls[edge->corners[0]] = vec2_add(pulls[edge->corners[0]], way);
        pulls[edge->corners[1]] = vec2_sub(pulls[edge->corners[1]], way);
    }
    for (int corner = 0; corner < tiling->corners.count; corner++)
        push(tiling, &tiling->corners.items[corner], pulls[corner]);
    free(pulls);
    return true;
}

static bool stretch_short_edges(Tiling *tiling) {
    bool moved = false;
    for (const Edge *edge = tiling->edges.items; edge < tiling->edges.items + tiling->edges.count;
         edge++) {
        Vec2 *from = &tiling->corners.items[edge->corners[0]],
             *to = &tiling->corners.items[edge->corners[1]];
        double length = edge_length(tiling, edge);
        if (length >= SHORTEST_EDGE)
            continue;
        /* A little at a time, so that one edge does not fold its neighbours over. */
        Vec2 way = vec2_scale(vec2_unit(vec2_sub(*to, *from)), (SHORTEST_EDGE + 1 - length) / 8);
        push(tiling, to, way);
        push(tiling, from, vec2_scale(way, -1));
        moved = true;
    }
    return moved;
}

static void find_centre(const Tiling *tiling, Face *face) {
    Vec2 sum = {0, 0};
    double outline = 0;
    for (int i = 0; i < face->edge_count; i++) {
        const Edge *edge = &tiling->edges.items[face->edges[i]];
        sum = vec2_add(sum, vec2_scale(edge_point(tiling, edge, 0.5), edge_length(tiling, edge)));
        outline += edge_length(tiling, edge);
    }
    face->centre = vec2_scale(sum, 1 / outline);
}

static bool lay_voronoi(Tiling *tiling) {
    Point cells = tiling->cells;
    Diagram diagram = {tiling, NEW(Vec2, (int64_t)cells.x * cells.y), cells.x * cells.y};
    Random random = random_from(tiling->seed, SITE_STREAM);
    if (!diagram.sites)
        return false;
    for (int site = 0; site < diagram.count; site++) {
        Point square = {site % cells.x, site / cells.x};
        double x = square.x + 0.5 + SCATTER * (random_fraction(&random) - 0.5);
        double y = square.y + 0.5 + SCATTER * (random_fraction(&random) - 0.5);
        diagram.sites[site] = (Vec2){WALL / 2.0 + SPACING * x, WALL / 2.0 + SPACING * y};
    }
    for (int site = 0; site < diagram.count; site++)
        add_cell(&diagram, site);
    free(diagram.sites);
    if (tiling->failed)
        return false;
    for (int pass = 0; pass < EVENING_PASSES; pass++)
        if (!even_out(tiling))
            return false;
    for (int pass = 0; pass < MOST_PASSES && stretch_short_edges(tiling);)
        pass++;
    for (int face = 0; face < tiling->faces.count; face++)
        find_centre(tiling, &tiling->faces.items[face]);
    return true;
}

const TilingKind voronoi_tiling = {"voronoi", "Voronoi cells", MAX_SLOTS, voronoi_size, PITCH,
                                   WALL,      lay_voronoi};
