#include "terrain/terrain.h"

#include "scene/distinct.h"
#include "scene/half_edges.h"

#include <string.h>

enum { BASE_FACES_AN_EDGE = 3, BROAD_PIXELS = 8 };

/* The steepest floor, as rise over run at the default scale. */
#define FLOOR_SLOPE 0.5

static Vec3 position_of(const Terrain *terrain, Vec2 at, double height) {
    const Frame *frame = &terrain->world->frame;
    return vec3_add(terrain->origin,
                    (Vec3){at.x * frame->step, height * frame->height, at.y * frame->step});
}

/* The normal is the heightmap's and not the faces', so that long thin faces shade evenly. */
static void add_vertex(const Terrain *terrain, Vec2 at, double height, double reach, Scene *scene) {
    const Image *image = terrain->world->image;
    Vec2 last = {image->width - 1, image->height - 1};
    Vec2 low = {MAX(at.x - reach, 0), MAX(at.y - reach, 0)},
         high = {MIN(at.x + reach, last.x), MIN(at.y + reach, last.y)};
    Vec3 normal = {0, terrain->world->frame.step / terrain->world->frame.height, 0};
    if (reach > 0) {
        normal.x = (image_height_at(image, (Vec2){low.x, at.y}) -
                    image_height_at(image, (Vec2){high.x, at.y})) /
                   (high.x - low.x);
        normal.z = (image_height_at(image, (Vec2){at.x, low.y}) -
                    image_height_at(image, (Vec2){at.x, high.y})) /
                   (high.y - low.y);
    }
    scene_add_vertex(scene, position_of(terrain, at, height), vec3_unit(normal),
                     (Vec2){at.x / last.x, at.y / last.y});
}

/* The corners run clockwise in the picture. */
static void add_face(const Terrain *terrain, int a, int b, int c, Scene *scene) {
    const Vertex *vertices = scene->vertices.items;
    Vec3 first = vertex_position(&vertices[a]), second = vertex_position(&vertices[c]),
         third = vertex_position(&vertices[b]);
    Vec3 normal = vec3_cross(vec3_sub(second, first), vec3_sub(third, first));
    double steepest = normal.y * FLOOR_SLOPE * terrain->world->frame.height /
                      (WALL_METRES * terrain->world->frame.zoom);
    bool is_wall =
        (first.y + second.y + third.y) / 3 - terrain->origin.y > terrain->world->frame.height / 2 ||
        normal.x * normal.x + normal.z * normal.z > steepest * steepest;
    scene_add_face(scene, is_wall ? MATERIAL_WALL : MATERIAL_FLOOR, a, c, b);
}

/* Closes the solid below an edge that runs clockwise round the picture. */
static void add_base_under(const Terrain *terrain, int from, int to, Scene *scene) {
    Vec3 a = vertex_position(&scene->vertices.items[from]),
         b = vertex_position(&scene->vertices.items[to]);
    Vec3 middle = position_of(
        terrain,
        (Vec2){(terrain->world->image->width - 1) / 2.0, (terrain->world->image->height - 1) / 2.0},
        0);
    middle.y -= terrain->base;
    Vec3 under_a = {a.x, middle.y, a.z}, under_b = {b.x, middle.y, b.z};
    scene_add_flat(scene, MATERIAL_FLOOR, (Vec3[]){a, b, under_b, under_a}, 4);
    scene_add_flat(scene, MATERIAL_FLOOR, (Vec3[]){under_a, under_b, middle}, 3);
}

static bool finish(const Terrain *terrain, Scene *scene) {
    scene->finest =
        MIN(terrain->world->frame.step, terrain->world->frame.height * terrain->range / 10);
    return scene_ok(scene);
}

/* A broad face of a floor or a wall's top may end a little way up the slope. */
static bool is_broad_and_level(const Surface *surface, const Spot *face) {
    Point at[3];
    int least = FULL_HEIGHT, most = 0, length = 0;
    for (int k = 0; k < 3; k++) {
        at[k] = spot_point(face[k]);
        Point next = spot_point(face[(k + 1) % 3]);
        least = MIN(least, lifted_at(surface, at[k]));
        most = MAX(most, lifted_at(surface, at[k]));
        length = MAX(length, abs(next.x - at[k].x) + abs(next.y - at[k].y));
    }
    return (least == surface->low || most == surface->high) && length > BROAD_PIXELS &&
           most - least <= 3 * surface->tolerance && surface->tolerance < FULL_HEIGHT / 30.0;
}

/* A corner's tilted normal would show as a streak across such a face. */
static void level_normals(const Surface *surface, const Spots *faces, const int *corners,
                          Scene *scene) {
    for (int face = 0; face < faces->count; face += 3)
        if (is_broad_and_level(surface, &faces->items[face]))
            for (int k = 0; k < 3; k++)
                memcpy(scene->vertices.items[corners[face + k]].normal, (float[]){0, 1, 0},
                       3 * sizeof(float));
}

static bool add_faces(const Terrain *terrain, const Surface *surface, const Spots *faces,
                      Scene *scene) {
    int *corners = NEW(int, faces->count);
    int count =
        corners ? number_distinct((Things){faces->items, faces->count, sizeof(Spot), sizeof(Spot)},
                                  corners)
                : -1;
    bool ok = count >= 0 && RESERVE(&scene->vertices, count);
    for (int i = 0; ok && i < faces->count; i++) {
        if (corners[i] < scene->vertices.count)
            continue;
        Point at = spot_point(faces->items[i]);
        int height = lifted_at(surface, at);
        bool is_level = height == surface->low || height == surface->high;
        add_vertex(terrain, (Vec2){at.x, at.y}, (double)height / FULL_HEIGHT, is_level ? 0 : 1,
                   scene);
    }
    if (ok)
        level_normals(surface, faces, corners, scene);
    for (int face = 0; ok && face < faces->count; face += 3)
        add_face(terrain, corners[face], corners[face + 1], corners[face + 2], scene);
    for (int edge = 0; ok && terrain->base > 0 && edge < faces->count; edge++)
        if (along_border(terrain->world->image, spot_point(faces->items[edge]),
                         spot_point(faces->items[next_edge(edge)])))
            add_base_under(terrain, corners[edge], corners[next_edge(edge)], scene);
    free(corners);
    return ok;
}

double used_range(const Image *image) {
    if (header_get(&image->header, "pitch"))
        return 1;
    uint16_t low = FULL_HEIGHT, high = 0;
    for (int i = 0, count = image->width * image->height; i < count; i++) {
        low = MIN(low, image->samples[i]);
        high = MAX(high, image->samples[i]);
    }
    return high > low ? (double)(high - low) / FULL_HEIGHT : 1;
}

bool mesh_terrain(const Terrain *terrain, Budget budget, bool measure, Scene *scene,
                  Outcome *outcome) {
    Surface surface;
    Spots faces = {0};
    budget.error *= terrain->range;
    budget.border_cost = terrain->base > 0 ? BASE_FACES_AN_EDGE : 0;
    bool ok = surface_create(&surface, terrain->world->image) &&
              decimate(&surface, &budget, &faces, &outcome->capped);
    if (ok && (measure || outcome->capped))
        outcome->error = measure_error(&surface, &faces) / terrain->range;
    ok = ok && add_faces(terrain, &surface, &faces, scene);
    free(faces.items);
    image_free(&surface.lifted);
    return ok && finish(terrain, scene);
}

int64_t regular_grid_faces(const Terrain *terrain, int resolution) {
    int64_t cells = resolution - 1;
    return 2 * cells * cells + (terrain->base > 0 ? 4 * cells * BASE_FACES_AN_EDGE : 0);
}

bool mesh_regular_grid(const Terrain *terrain, int resolution, Scene *scene) {
    const Image *image = terrain->world->image;
    int last = resolution - 1;
    double reach = MAX(MIN(image->width - 1, image->height - 1) / (2.0 * last), 1);
    if (!RESERVE(&scene->vertices, resolution * resolution))
        return false;
    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            Vec2 at = {(double)x * (image->width - 1) / last,
                       (double)y * (image->height - 1) / last};
            add_vertex(terrain, at, image_height_at(image, at), reach, scene);
        }
    }
    for (int cell = 0; cell < last * last; cell++) {
        int a = cell + cell / last, b = a + 1, c = b + resolution, d = a + resolution;
        const Vertex *v = scene->vertices.items;
        bool falling =
            fabsf(v[a].position[1] - v[c].position[1]) < fabsf(v[b].position[1] - v[d].position[1]);
        add_face(terrain, a, b, falling ? c : d, scene);
        add_face(terrain, falling ? a : b, c, d, scene);
    }
    for (int i = 0; terrain->base > 0 && i < last; i++) {
        add_base_under(terrain, i, i + 1, scene);
        add_base_under(terrain, i * resolution + last, (i + 1) * resolution + last, scene);
        add_base_under(terrain, last * resolution + i + 1, last * resolution + i, scene);
        add_base_under(terrain, (i + 1) * resolution, i * resolution, scene);
    }
    return finish(terrain, scene);
}
