#include "walls/floor_plan.h"

#include "base/heap.h"
#include "grid/outline.h"
#include "grid/widths.h"

/* In tiles. */
#define OUTLINE_TOLERANCE 0.15
#define CHAMFER 0.0625
#define HOLE_INSET 0.125

static int to_units(const Site *site, double tiles) {
    int pairs = (int)(tiles / 2), wall = site->wall_units;
    double rest = tiles - 2 * pairs;
    return 2 * UNITS_A_TILE * pairs +
           nearest_int(rest < 1 ? rest * wall : wall + (rest - 1) * (2 * UNITS_A_TILE - wall));
}

Point site_point(const Site *site, Vec2 tiles) {
    return (Point){to_units(site, tiles.x), to_units(site, tiles.y)};
}

Point site_size(const Site *site) {
    return site_point(site, (Vec2){site->grid->width, site->grid->height});
}

int64_t border_distance(Point size, Point at) {
    int64_t from_origin = (int64_t)at.x + at.y;
    return at.y == 0 || at.x == size.x ? from_origin : 2 * ((int64_t)size.x + size.y) - from_origin;
}

/* Where two walls touch only by a corner, four faces would share an edge. */
static bool is_pinch(const Grid *grid, int plane, Vec2 at) {
    int x = (int)at.x, y = (int)at.y;
    bool falling = is_wall(grid_at(grid, plane, x, y));
    return at.x == x && at.y == y && is_wall(grid_at(grid, plane, x - 1, y - 1)) == falling &&
           is_wall(grid_at(grid, plane, x - 1, y)) != falling &&
           is_wall(grid_at(grid, plane, x, y - 1)) != falling;
}

static bool add_wall(const Site *site, int plane, const Vec2 *loop, int count, FloorPlan *plan) {
    for (int i = 0; i < count; i++) {
        bool pinched = is_pinch(site->grid, plane, loop[i]);
        for (int side = 0; side <= pinched; side++) {
            Vec2 away = vec2_unit(vec2_sub(loop[(i + (side ? 1 : count - 1)) % count], loop[i]));
            if (!PUSH(&plan->walls,
                      site_point(site, vec2_add(loop[i], vec2_scale(away, pinched ? CHAMFER : 0)))))
                return false;
        }
    }
    return PUSH(&plan->wall_ends, plan->walls.count);
}

static bool add_loop(const Point *loop, int count, int toggles, Segments *segments) {
    for (int i = 0; i < count; i++)
        if (!PUSH(segments, (Segment){loop[i], loop[(i + 1) % count], toggles}))
            return false;
    return true;
}

static bool add_walls(const Site *site, int plane, FloorPlan *plan, Segments *segments) {
    const Grid *grid = site->grid;
    Outline outline = {0};
    /* A curve could cut across a ladder's tile. */
    bool square = grid->pitch <= 2 || grid->levels > 1;
    bool ok = outline_trace(grid, plane, is_wall, square ? 0 : OUTLINE_TOLERANCE, &outline);
    for (int loop = 0; ok && loop < outline.ends.count; loop++) {
        int start = outline_start(&outline, loop), first = plan->walls.count;
        ok = add_wall(site, plane, &outline.points.items[start], outline.ends.items[loop] - start,
                      plan) &&
             add_loop(&plan->walls.items[first], plan->walls.count - first, IN_WALL, segments);
    }
    outline_free(&outline);
    return ok;
}

static bool add_holes(const Site *site, int plane, FloorPlan *plan, Segments *segments) {
    const Grid *grid = site->grid;
    int level = plane / grid->worlds, storey = grid->worlds * grid_area(grid);
    for (int i = 0; grid->levels > 1 && i < grid_area(grid); i++) {
        const char *tile = &grid_plane(grid, plane)[i];
        bool down = level > 0 && leads_down(*tile) && leads_up(tile[-storey]);
        bool up = level + 1 < grid->levels && leads_up(*tile) && leads_down(tile[storey]);
        if (!down && !up)
            continue;
        Point at = grid_point(grid, i),
              low = site_point(site, (Vec2){at.x + HOLE_INSET, at.y + HOLE_INSET});
        Point high = site_point(site, (Vec2){at.x + 1 - HOLE_INSET, at.y + 1 - HOLE_INSET});
        Point loop[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        if (!add_loop(loop, 4, down * IN_FLOOR_HOLE | up * IN_CEILING_HOLE, segments))
            return false;
        for (int k = 0; down && k < 4; k++)
            if (!PUSH(&plan->shafts, loop[k]))
                return false;
    }
    return true;
}

static bool add_border(Point size, FloorPlan *plan, Segments *segments) {
    Point corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    Heap order = {0};
    bool ok = true;
    for (int i = -4; ok && i < plan->walls.count; i++) {
        Point at = i < 0 ? corners[i + 4] : plan->walls.items[i];
        if (i < 0 || (at.x % size.x == 0) != (at.y % size.y == 0))
            ok = heap_push(&order, (double)border_distance(size, at), i);
    }
    while (ok && order.count) {
        int i = heap_pop(&order).value;
        ok = PUSH(&plan->border, i < 0 ? corners[i + 4] : plan->walls.items[i]);
    }
    free(order.items);
    return ok && add_loop(plan->border.items, plan->border.count, IN_PLAN, segments);
}

bool draw_floor_plan(const Site *site, int plane, FloorPlan *plan) {
    Segments segments = {0};
    bool ok = add_walls(site, plane, plan, &segments) && add_holes(site, plane, plan, &segments) &&
              add_border(site_size(site), plan, &segments) && tessellate(&segments, &plan->faces);
    free(segments.items);
    return ok;
}

void floor_plan_free(FloorPlan *plan) {
    free(plan->walls.items);
    free(plan->wall_ends.items);
    free(plan->shafts.items);
    free(plan->border.items);
    tessellation_free(&plan->faces);
    *plan = (FloorPlan){0};
}
