/* Levels are one solid: walls run from floor to ceiling, and each slab between two levels shows
 * only its two faces over the roads, its ladder shafts and a band round its border. */
#include "walls/sharp.h"

#include "walls/floor_plan.h"

typedef struct {
    const Building *building;
    const World *world;
    Scene *scene;
    int plane;
    Vec3 origin; /* of the plane */
    Marks marks;
    int next_mark; /* the first of the plane's */
} Builder;

static Vec3 place(const Builder *builder, Point at, double y) {
    double unit = builder->world->frame.step / UNITS_A_TILE;
    return (Vec3){builder->origin.x + at.x * unit, y, at.y * unit};
}

static double floor_height(const Builder *builder, int level) {
    return level * builder->world->frame.level_stride;
}

/* Adds the faces whose bits under `mask` are `wanted`, level at height y. */
static bool add_level(const Builder *builder, const Tessellation *faces, int mask, int wanted,
                      double y, bool upward) {
    int *vertices = NEW(int, faces->points.count); /* plus one */
    for (int face = 0; vertices && face < faces->regions.count; face++) {
        const int *corners = &faces->corners.items[3 * face];
        if ((faces->regions.items[face] & mask) != wanted)
            continue;
        for (int k = 0; k < 3; k++) {
            Vec3 at = place(builder, faces->points.items[corners[k]], y);
            Vec2 uv = vec2_scale((Vec2){at.x, at.z}, 1 / builder->world->frame.height);
            if (!vertices[corners[k]])
                vertices[corners[k]] =
                    1 + scene_add_vertex(builder->scene, at, (Vec3){0, upward ? 1 : -1, 0}, uv);
        }
        scene_add_face(builder->scene, upward && !wanted ? MATERIAL_FLOOR : MATERIAL_WALL,
                       vertices[corners[0]] - 1, vertices[corners[upward ? 2 : 1]] - 1,
                       vertices[corners[upward ? 1 : 2]] - 1);
    }
    bool ok = vertices != NULL;
    free(vertices);
    return ok;
}

static Vec2 side_of(const Point *loop, int count, int i) {
    Point from = loop[(i + count) % count], to = loop[(i + 1 + count) % count];
    return (Vec2){to.x - from.x, to.y - from.y};
}

/* Returns the lower vertex of the two. */
static int add_upright(const Builder *builder, Point at, Vec2 along, double u, double y) {
    Vec3 normal = {along.y, 0, -along.x};
    int lower = scene_add_vertex(builder->scene, place(builder, at, y), normal, (Vec2){-u, 1});
    scene_add_vertex(builder->scene, place(builder, at, y + builder->world->frame.height), normal,
                     (Vec2){-u, 0});
    return lower;
}

static void add_wall(const Builder *builder, const Point *loop, int count, double y) {
    double u = 0,
           u_a_unit = builder->world->frame.step / UNITS_A_TILE / builder->world->frame.height;
    double smooth_bend = world_smooth_bend(builder->world);
    for (int i = 0, from = 0; i <= count; i++) {
        Vec2 before = vec2_unit(side_of(loop, count, i - 1)),
             after = vec2_unit(side_of(loop, count, i));
        bool smooth = vec2_dot(before, after) > smooth_bend;
        if (smooth) /* weighted, so that a long straight wall stays flat */
            before = after =
                vec2_unit(vec2_add(side_of(loop, count, i - 1), side_of(loop, count, i)));
        int to = i ? add_upright(builder, loop[i % count], before, u, y) : 0;
        if (i) {
            scene_add_face(builder->scene, MATERIAL_WALL, from, from + 1, to + 1);
            scene_add_face(builder->scene, MATERIAL_WALL, from, to + 1, to);
        }
        u -= smooth ? 0 : floor(u); /* floats would run out of digits along a long wall */
        if (i < count)
            from = i && smooth ? to : add_upright(builder, loop[i], after, u, y);
        u += vec2_length(side_of(loop, count, i)) * u_a_unit;
    }
}

/* Joins two borders, one above the other. */
static void add_band(const Builder *builder, const Points *lower, double low, const Points *upper,
                     double high) {
    Point size = plan_size(builder->world);
    for (int i = 0, j = 0; i < lower->count || j < upper->count;) {
        Point next_lower = lower->items[(i + 1) % lower->count],
              next_upper = upper->items[(j + 1) % upper->count];
        int64_t lower_to = i + 1 < lower->count ? border_distance(size, next_lower) : INT64_MAX;
        int64_t upper_to = j + 1 < upper->count ? border_distance(size, next_upper) : INT64_MAX;
        bool along_lower = j == upper->count || (i < lower->count && lower_to <= upper_to);
        Vec3 face[] = {place(builder, lower->items[i % lower->count], low),
                       place(builder, upper->items[j % upper->count], high),
                       along_lower ? place(builder, next_lower, low)
                                   : place(builder, next_upper, high)};
        scene_add_flat(builder->scene, MATERIAL_WALL, face, 3);
        *(along_lower ? &i : &j) += 1;
    }
}

/* The bottom below a border, or the roof above one. */
static void add_lid(const Builder *builder, const Points *border, double y, double lid) {
    Point size = plan_size(builder->world), corners[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    Points rectangle = {corners, 4, 4};
    Vec3 face[4];
    for (int k = 0; k < 4; k++)
        face[lid < y ? k : 3 - k] = place(builder, corners[k], lid);
    scene_add_flat(builder->scene, MATERIAL_WALL, face, 4);
    add_band(builder, lid < y ? &rectangle : border, MIN(y, lid), lid < y ? border : &rectangle,
             MAX(y, lid));
}

static void add_shafts(const Builder *builder, const Points *shafts, double low, double high) {
    for (int i = 0; i < shafts->count; i++) {
        Point a = shafts->items[i], b = shafts->items[i % 4 == 3 ? i - 3 : i + 1];
        scene_add_flat(builder->scene, MATERIAL_WALL,
                       (Vec3[]){place(builder, a, low), place(builder, b, low),
                                place(builder, b, high), place(builder, a, high)},
                       4);
    }
}

static bool add_node(Builder *builder) {
    PlanePlace here = grid_place(builder->world->grid, builder->plane);
    int first = builder->next_mark;
    while (builder->next_mark < builder->marks.count &&
           grid_plane_at(builder->world->grid, builder->marks.items[builder->next_mark].place) ==
               builder->plane)
        builder->next_mark++;
    builder->origin = frame_origin(&builder->world->frame, here);
    int count = builder->next_mark - first;
    return scene_add_plane(builder->scene, here, count ? &builder->marks.items[first] : NULL,
                           count);
}

static bool add_storey(const Builder *builder, const FloorPlan *below, const FloorPlan *plan) {
    const Grid *grid = builder->world->grid;
    int level = builder->plane / grid->worlds;
    double y = floor_height(builder, level), top = y + builder->world->frame.height;
    bool is_top = level + 1 == grid->levels, is_open = is_top && !builder->building->ceiling;
    for (int loop = 0, start = 0; loop < plan->wall_ends.count;
         start = plan->wall_ends.items[loop++])
        add_wall(builder, &plan->walls.items[start], plan->wall_ends.items[loop] - start, y);
    if (level) {
        double underside = floor_height(builder, level - 1) + builder->world->frame.height;
        add_band(builder, &below->border, underside, &plan->border, y);
        add_shafts(builder, &plan->shafts, underside, y);
    } else if (builder->building->base > 0) {
        add_lid(builder, &plan->border, y, -builder->building->base);
    }
    if (is_top && !is_open)
        add_lid(builder, &plan->border, top, floor_height(builder, level + 1));
    return add_level(builder, &plan->faces, IN_WALL | IN_FLOOR_HOLE, 0, y, true) &&
           add_level(builder, &plan->faces, IN_WALL | IN_CEILING_HOLE, is_open ? IN_WALL : 0, top,
                     is_open) &&
           scene_ok(builder->scene);
}

static bool past_cap(const Building *building) {
    return fail(
        "these walls need more than %d triangles; raise --max-triangles, or give 0 for no cap",
        building->max_faces);
}

/* Each corner costs a lattice two faces on its walls and nearly two more on floors and tops. */
static bool could_meet_cap(const Grid *grid, const Building *building) {
    int64_t corners = 0;
    for (int row = 0; grid->pitch <= 2 && row + 1 < grid->height * grid_planes(grid); row++) {
        const char *above = &grid->tiles[row * grid->width], *below = above + grid->width;
        for (int x = 1; x < grid->width && (row + 1) % grid->height; x++)
            corners += (above[x - 1] == TILE_WALL) ^ (above[x] == TILE_WALL) ^
                       (below[x - 1] == TILE_WALL) ^ (below[x] == TILE_WALL);
    }
    return !building->max_faces || 3 * corners <= building->max_faces || past_cap(building);
}

bool mesh_building(const Building *building, Scene *scene) {
    const Grid *grid = scene->world->grid;
    Builder builder = {building, scene->world, scene};
    scene->finest = MIN(scene->world->frame.step, scene->world->frame.height / 10);
    scene->has_creases = true;
    bool ok = could_meet_cap(grid, building) && world_marks(scene->world, &builder.marks);
    for (int world = 0; world < grid->worlds; world++) {
        FloorPlan below = {0};
        for (builder.plane = world; ok && builder.plane < grid_planes(grid);
             builder.plane += grid->worlds) {
            FloorPlan plan = {0};
            ok = draw_floor_plan(scene->world, builder.plane, &plan) && add_node(&builder) &&
                 add_storey(&builder, &below, &plan);
            floor_plan_free(&below);
            below = plan;
        }
        floor_plan_free(&below);
    }
    free(builder.marks.items);
    return ok && (!building->max_faces || scene_face_count(scene) <= building->max_faces ||
                  past_cap(building));
}
