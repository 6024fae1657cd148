#include "grid/outline.h"

#include "grid/smooth.h"

typedef struct {
    const Grid *grid;
    int plane;
    bool (*is_inside)(char);
    bool *traced; /* for each tile, its top edge */
    Corners corners;
} Tracer;

static bool inside_at(const Tracer *tracer, int x, int y) {
    return grid_holds(tracer->grid, x, y) &&
           tracer->is_inside(grid_plane(tracer->grid, tracer->plane)[y * tracer->grid->width + x]);
}

/* Walks from the top left of a tile, eastwards, until it is back. */
static bool trace_loop(Tracer *tracer, Point start) {
    /* For each heading, the tile ahead on the right of a corner; the heading before gives the left.
     */
    static const Point ahead[4] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    Point at = start;
    int heading = 0;
    tracer->corners.count = 0;
    do {
        if (heading == 0)
            tracer->traced[at.y * tracer->grid->width + at.x] = true;
        at = (Point){at.x + four_ways[heading].x, at.y + four_ways[heading].y};
        Point left = ahead[(heading + 3) % 4], right = ahead[heading];
        int turn = inside_at(tracer, at.x + left.x, at.y + left.y)     ? 3
                   : inside_at(tracer, at.x + right.x, at.y + right.y) ? 0
                                                                       : 1;
        if (turn && !PUSH(&tracer->corners, at))
            return false;
        heading = (heading + turn) % 4;
    } while (at.x != start.x || at.y != start.y || heading != 0);
    return true;
}

static bool add_loop(const Tracer *tracer, double tolerance, Outline *outline) {
    const Corners *corners = &tracer->corners;
    Point size = {tracer->grid->width, tracer->grid->height};
    bool ok = tolerance == 0 || smooth_loop(corners, size, tolerance, &outline->points);
    for (int i = 0; ok && tolerance == 0 && i < corners->count; i++)
        ok = PUSH(&outline->points, (Vec2){corners->items[i].x, corners->items[i].y});
    return ok && PUSH(&outline->ends, outline->points.count);
}

bool outline_trace(const Grid *grid, int plane, bool (*is_inside)(char), double tolerance,
                   Outline *outline) {
    Tracer tracer = {grid, plane, is_inside, .traced = NEW(bool, grid_area(grid))};
    bool ok = tracer.traced != NULL;
    for (int y = 0; ok && y < grid->height; y++)
        for (int x = 0; ok && x < grid->width; x++)
            if (inside_at(&tracer, x, y) && !inside_at(&tracer, x, y - 1) &&
                !tracer.traced[y * grid->width + x])
                ok = trace_loop(&tracer, (Point){x, y}) && add_loop(&tracer, tolerance, outline);
    free(tracer.traced);
    free(tracer.corners.items);
    return ok;
}

/* Sutherland and Hodgman's step, for one loop: keeps what has dot(normal, point) <= limit. */
static bool clip_loop(const Vec2 *loop, int count, Vec2 normal, double limit, Polyline *kept) {
    for (int i = 0; i < count; i++) {
        Vec2 from = loop[i], to = loop[(i + 1) % count];
        double here = vec2_dot(normal, from) - limit, there = vec2_dot(normal, to) - limit;
        if (here <= 0 && !PUSH(kept, from))
            return false;
        if (here * there < 0 && !PUSH(kept, vec2_mix(from, to, here / (here - there))))
            return false;
    }
    return true;
}

bool outline_clip(Outline *outline, Vec2 size) {
    bool ok = true;
    for (int way = 0; ok && way < 4; way++) {
        Vec2 normal = {four_ways[way].x, four_ways[way].y};
        Polyline kept = {0};
        for (int loop = 0, start = 0; ok && loop < outline->ends.count; loop++) {
            int end = outline->ends.items[loop];
            ok = clip_loop(&outline->points.items[start], end - start, normal,
                           MAX(vec2_dot(normal, size), 0), &kept);
            outline->ends.items[loop] = kept.count;
            start = end;
        }
        free(outline->points.items);
        outline->points = kept;
    }
    return ok;
}

void outline_free(Outline *outline) {
    free(outline->points.items);
    free(outline->ends.items);
    *outline = (Outline){0};
}
