/* Walks round the strokes with a hand on the wall: along the left side of each edge, and at each
 * corner on to the edge that turns furthest left. Where two sides meet they are mitred. A mitre
 * that would be a spike is cut off, which also makes a free end square. */
#include "cells/offset.h"

#include "grid/crossings.h"

#define SHARPEST_MITRE 0.26
/* So that a small arc's chords, too, can be shaded as one curve. */
#define WIDEST_CHORD (7.5 / 360)

/* Side 2e runs along edge e from its first corner, and side 2e + 1 back. */
typedef struct {
    const Strokes *strokes;
    int *first_side, *next_side; /* the sides that leave each point, as lists of indexes plus 1 */
    bool *is_traced;
    Outline *outline;
    bool is_simple;
} Walker;

/* Where one side's offset ends, and the next one's begins. */
typedef struct {
    Vec2 end, start;
    bool is_straight;
} Joint;

static const Edge *edge_of(const Walker *walker, int side) {
    return &walker->strokes->edges.items[side / 2];
}

/* At its start, 0, or at its end, 1. */
static int corner_of(const Walker *walker, int side, int end) {
    return edge_of(walker, side)->corners[end ^ side % 2];
}

static double angle_at(const Walker *walker, int side, int end) {
    return edge_of(walker, side)->turns[end ^ side % 2];
}

/* Positive if it runs clockwise, and 0 if it is straight. */
static double sweep_of(const Walker *walker, int side) {
    return angle_at(walker, side, 1) - angle_at(walker, side, 0);
}

static Vec2 left_of(Vec2 way) {
    return (Vec2){way.y, -way.x};
}

static Vec2 tangent(const Walker *walker, int side, int end) {
    const Vec2 *points = walker->strokes->points.items;
    if (edge_of(walker, side)->radius == 0)
        return vec2_unit(
            vec2_sub(points[corner_of(walker, side, 1)], points[corner_of(walker, side, 0)]));
    return vec2_scale(left_of(direction_of(angle_at(walker, side, end))),
                      sweep_of(walker, side) > 0 ? -1 : 1);
}

/* To the right, in turns; going back is half a turn. */
static double turn_between(const Walker *walker, int side, int next) {
    Vec2 before = tangent(walker, side, 1), after = tangent(walker, next, 0);
    return next == (side ^ 1)
               ? 0.5
               : angle_of((Vec2){vec2_dot(before, after), vec2_cross(before, after)});
}

static int side_after(const Walker *walker, int side) {
    int best = side ^ 1;
    for (int next = walker->first_side[corner_of(walker, side, 1)] - 1; next >= 0;
         next = walker->next_side[next] - 1)
        if (turn_between(walker, side, next) < turn_between(walker, side, best))
            best = next;
    return best;
}

static double offset_radius(const Walker *walker, int side) {
    return edge_of(walker, side)->radius +
           (sweep_of(walker, side) > 0 ? 1 : -1) * walker->strokes->reach;
}

/* If the side is an arc, moves the point along the line to where that meets the arc's offset. */
static Vec2 slide_onto(Walker *walker, int side, Vec2 point, Vec2 line) {
    if (edge_of(walker, side)->radius == 0)
        return point;
    Vec2 from_centre = vec2_sub(point, walker->strokes->centre);
    double radius = offset_radius(walker, side), along = vec2_dot(from_centre, line);
    double square = along * along - vec2_dot(from_centre, from_centre) + radius * radius;
    if (radius <= 0 || square < 0) {
        walker->is_simple = false;
        return point;
    }
    return vec2_add(point, vec2_scale(line, (along < 0 ? -1 : 1) * sqrt(square) - along));
}

static Vec2 mitre(const Walker *walker, Vec2 corner, Vec2 before, Vec2 after) {
    Vec2 sum = vec2_add(left_of(before), left_of(after));
    return vec2_add(corner,
                    vec2_scale(sum, walker->strokes->reach / (1 + vec2_dot(before, after))));
}

static Joint join_sides(Walker *walker, int side, int next) {
    Vec2 corner = walker->strokes->points.items[corner_of(walker, side, 1)];
    Vec2 before = tangent(walker, side, 1), after = tangent(walker, next, 0);
    double turn = turn_between(walker, side, next);
    if (turn > SHARPEST_MITRE) {
        Vec2 across = direction_of(angle_of(before) + turn / 2);
        return (Joint){slide_onto(walker, side, mitre(walker, corner, before, across), across),
                       slide_onto(walker, next, mitre(walker, corner, across, after), across)};
    }
    Vec2 point = mitre(walker, corner, before, after);
    bool is_smooth = fabs(turn) < 1e-9;
    if (!is_smooth)
        point = slide_onto(walker, next, slide_onto(walker, side, point, after), before);
    return (Joint){point, point, is_smooth && edge_of(walker, side)->radius == 0};
}

static double wrapped(double turns) {
    return turns - floor(turns + 0.5);
}

/* Adds what lies between a side's two joints. */
static bool add_side(Walker *walker, int side, Vec2 from, Vec2 to) {
    const Strokes *strokes = walker->strokes;
    if (edge_of(walker, side)->radius == 0) {
        walker->is_simple &= vec2_dot(vec2_sub(to, from), tangent(walker, side, 0)) > 0;
        return true;
    }
    double first = angle_at(walker, side, 0), last = angle_at(walker, side, 1);
    first += wrapped(angle_of(vec2_sub(from, strokes->centre)) - first);
    last += wrapped(angle_of(vec2_sub(to, strokes->centre)) - last);
    walker->is_simple &= (last - first) * sweep_of(walker, side) > 0;
    double radius = MAX(offset_radius(walker, side), strokes->tolerance);
    double widest = MIN(sqrt(8 * strokes->tolerance / radius) / TURN_IN_RADIANS, WIDEST_CHORD);
    for (int i = 1, chords = (int)ceil(fabs(last - first) / widest); i < chords; i++) {
        Vec2 way = direction_of(first + (last - first) * i / chords);
        if (!PUSH(&walker->outline->points, vec2_add(strokes->centre, vec2_scale(way, radius))))
            return false;
    }
    return true;
}

static bool trace_loop(Walker *walker, int first) {
    Polyline *points = &walker->outline->points;
    int side = side_after(walker, first);
    Joint behind = join_sides(walker, first, side);
    while (!walker->is_traced[side]) {
        int next = side_after(walker, side);
        Joint ahead = join_sides(walker, side, next);
        bool is_cut = ahead.start.x != ahead.end.x || ahead.start.y != ahead.end.y;
        if (!add_side(walker, side, behind.start, ahead.end) ||
            (!ahead.is_straight && !PUSH(points, ahead.end)) ||
            (is_cut && !PUSH(points, ahead.start)))
            return false;
        walker->is_traced[side] = true;
        behind = ahead;
        side = next;
    }
    return PUSH(&walker->outline->ends, points->count);
}

bool offset_strokes(const Strokes *strokes, bool left_only, Outline *outline, bool *is_simple) {
    int sides = 2 * strokes->edges.count;
    Walker walker = {
        strokes, NEW(int, strokes->points.count), NEW(int, sides), NEW(bool, sides), outline, true};
    bool ok = walker.first_side && walker.next_side && walker.is_traced, crosses = false;
    for (int side = 0; ok && side < sides; side++) {
        int *first = &walker.first_side[corner_of(&walker, side, 0)];
        walker.next_side[side] = *first;
        *first = side + 1;
    }
    for (int side = 0; ok && side < sides; side += left_only ? 2 : 1)
        ok = walker.is_traced[side] || trace_loop(&walker, side);
    ok = ok && (!walker.is_simple || outline_crosses_itself(outline, &crosses));
    *is_simple = walker.is_simple && !crosses;
    free(walker.first_side);
    free(walker.next_side);
    free(walker.is_traced);
    return ok;
}
