#include "plan/trail.h"

#include "base/distance.h"

enum { PASSES = 40, LAST_PASSES = 3, POINTS_A_CORRIDOR = 4 };

typedef struct {
    const Grid *grid;
    int *to_wall; /* squared; NULL where corridors are narrow */
    double corridor;
    Polyline points;
} Trail;

static double room(const Trail *trail, double x, double y) {
    const Grid *grid = trail->grid;
    int tile = (int)CLAMP(y, 0, grid->height - 1) * grid->width + (int)CLAMP(x, 0, grid->width - 1);
    return MIN(sqrt(trail->to_wall[tile]), trail->corridor / 2);
}

/* The least room along a line. It visits every tile, since a wall may be one tile thin. */
static double clearance(const Trail *trail, Vec2 from, Vec2 to) {
    double least = INFINITY;
    Vec2 way = vec2_sub(to, from);
    Point at = {(int)floor(from.x), (int)floor(from.y)};
    Point last = {(int)floor(to.x), (int)floor(to.y)};
    for (;;) {
        least = MIN(least, room(trail, at.x, at.y));
        if (at.x == last.x && at.y == last.y)
            return least;
        double across = fabs(at.x + (way.x > 0) - from.x) * fabs(way.y);
        double down = fabs(at.y + (way.y > 0) - from.y) * fabs(way.x);
        if (at.y == last.y || (at.x != last.x && across < down))
            at.x += way.x > 0 ? 1 : -1;
        else
            at.y += way.y > 0 ? 1 : -1;
    }
}

static double clearance_by(const Trail *trail, const Vec2 *point, Vec2 at) {
    return MIN(clearance(trail, point[-1], at), clearance(trail, at, point[1]));
}

/* The line starts clear of the walls, and no move takes it from near them to nearer. */
static void ease(Trail *trail, double push) {
    Vec2 *points = trail->points.items, before = points[0];
    for (int i = 1; i + 1 < trail->points.count; i++) {
        Vec2 at = vec2_mix(points[i], vec2_mix(before, points[i + 1], 0.5), 0.4);
        Vec2 away = {room(trail, at.x + 1, at.y) - room(trail, at.x - 1, at.y),
                     room(trail, at.x, at.y + 1) - room(trail, at.x, at.y - 1)};
        at = vec2_add(at, vec2_scale(away, push * (trail->corridor / 2 - room(trail, at.x, at.y))));
        before = points[i];
        double left = clearance_by(trail, &points[i], at);
        if (left >= trail->corridor / 5 || left >= clearance_by(trail, &points[i], points[i]))
            points[i] = at;
    }
}

static void draw_stretch(Drawing *drawing, Trail *trail) {
    for (int pass = 0; trail->to_wall && pass < PASSES; pass++)
        ease(trail, pass < PASSES - LAST_PASSES ? 0.15 : 0);
    const Vec2 *points = trail->points.items;
    for (int i = 0, last = trail->points.count - 1; i <= last; i++) {
        bool is_straight =
            i && i < last && !trail->to_wall &&
            vec2_dot(vec2_sub(points[i], points[i - 1]), vec2_sub(points[i + 1], points[i])) > 0;
        if (!is_straight)
            draw_point(drawing, points[i]);
    }
    draw_end_path(drawing);
    trail->points.count = 0;
}

/* A wide doorway is entered at its side, but its mark is drawn in the middle. */
static Vec2 end_point(const Grid *grid, const Marks *marks, int tile) {
    Vec2 centre = grid_centre(grid, tile), best = centre;
    double nearest = INFINITY;
    for (int i = 0; i < marks->count; i++) {
        double distance = vec2_length(vec2_sub(marks->items[i].at, centre));
        if (marks->items[i].tile == grid->tiles[tile] && distance < nearest) {
            nearest = distance;
            best = marks->items[i].at;
        }
    }
    return best;
}

static bool add_end(Trail *trail, const Marks *marks, int tile) {
    Vec2 middle = end_point(trail->grid, marks, tile);
    if (!trail->to_wall || clearance(trail, middle, grid_centre(trail->grid, tile)) == 0)
        return true;
    return PUSH(&trail->points, middle);
}

/* Leaves out the tiles between two points wherever a straight line can stand for them. */
static bool add_stretch(Trail *trail, const int *tiles, int count) {
    int stride = trail->to_wall ? MAX((int)(trail->corridor / POINTS_A_CORRIDOR), 1) : 1;
    for (int i = 0, next; i < count; i = next) {
        Vec2 at = grid_centre(trail->grid, tiles[i]);
        if (!PUSH(&trail->points, at))
            return false;
        next = MAX(MIN(i + stride, count - 1), i + 1);
        while (next > i + 1 && clearance(trail, at, grid_centre(trail->grid, tiles[next])) == 0)
            next--;
    }
    return true;
}

bool draw_trail(Drawing *drawing, const Grid *grid, int plane, const Ints *route,
                const Marks *marks, double corridor) {
    Trail trail = {grid, NULL, corridor};
    if (route->count && corridor >= 3) {
        trail.to_wall =
            squared_distances(grid_plane(grid, plane), grid->width, grid->height, TILE_WALL);
        if (!trail.to_wall)
            return false;
    }
    const int *tiles = route->items;
    bool ok = true;
    for (int first = 0, end; ok && first < route->count; first = end) {
        int here = tiles[first] / grid_area(grid);
        for (end = first; end < route->count && tiles[end] / grid_area(grid) == here;)
            end++;
        if (here != plane)
            continue;
        ok = (first || add_end(&trail, marks, tiles[0])) &&
             add_stretch(&trail, &tiles[first], end - first) &&
             (end < route->count || add_end(&trail, marks, tiles[end - 1]));
        if (ok)
            draw_stretch(drawing, &trail);
    }
    free(trail.to_wall);
    free(trail.points.items);
    return ok;
}
