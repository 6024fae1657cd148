#include "scene/scene.h"

#include <stdio.h>

const Material materials[MATERIALS] = {
    [MATERIAL_FLOOR] = {"floor", {0.2, 0.27, 0.12, 1}},
    [MATERIAL_WALL] = {"wall", {0.62, 0.52, 0.38, 1}},
};

static Mesh *last_mesh(Scene *scene) {
    return &scene->meshes.items[scene->meshes.count - 1];
}

bool scene_add_camera(Scene *scene, const Poses *track, Stage stage) {
    Stage here = frame_stage(&scene->world->frame);
    for (int i = 0; i < track->count; i++)
        if (!PUSH(&scene->camera, carry_pose(track->items[i], stage, here)))
            return false;
    const Pose *first = scene->camera.items;
    return !first || PUSH(&scene->nodes, (Node){NODE_CAMERA, NO_NODE, NO_MESH, "camera", first->eye,
                                                first->rotation});
}

static bool add_mark(Scene *scene, int parent, const Mark *mark) {
    Node node = {NODE_MARK,
                 parent,
                 NO_MESH,
                 .at = world_position(scene->world, mark),
                 .rotation = rotation_towards(world_heading(scene->world, mark), 0),
                 .tile = mark->tile};
    snprintf(node.name, sizeof node.name, "%s", mark->name);
    return PUSH(&scene->nodes, node);
}

bool scene_add_plane(Scene *scene, PlanePlace place, const Mark *marks, int count) {
    Node node = {NODE_PLANE, NO_NODE, scene->meshes.count, .place = place};
    int index = scene->nodes.count;
    scene->plane = index;
    snprintf(node.name, sizeof node.name, place.world ? "level_%d_world_%d" : "level_%d",
             place.level, place.world);
    bool ok =
        PUSH(&scene->nodes, node) && PUSH(&scene->meshes, (Mesh){index, scene->vertices.count});
    for (int i = 0; ok && i < count; i++)
        ok = add_mark(scene, index, &marks[i]);
    return ok;
}

/* Without negative zero, equal numbers have equal bytes. */
static float plain(double value) {
    return (float)value + 0.0F;
}

/* The origin is rounded as vertices are. A vertex beyond it then has an exact offset from it, and
 * comes back to the same float from each of the chunks that share it. */
bool scene_add_chunk(Scene *scene, Point index, Vec3 origin) {
    Node *plane = &scene->nodes.items[scene->plane];
    if (plane->mesh != NO_MESH) {
        plane->mesh = NO_MESH;
        scene->meshes.count--;
    }
    Node node = {NODE_CHUNK, scene->plane, scene->meshes.count,
                 .at = {plain(origin.x), plain(origin.y), plain(origin.z)}};
    snprintf(node.name, sizeof node.name, "%.40s_chunk_%d_%d", plane->name, index.x, index.y);
    return PUSH(&scene->meshes, (Mesh){scene->nodes.count, scene->vertices.count}) &&
           PUSH(&scene->nodes, node);
}

void scene_add_face(Scene *scene, int material, int a, int b, int c) {
    Ints *faces = &last_mesh(scene)->faces[material];
    scene->failed |= !(PUSH(faces, a) && PUSH(faces, b) && PUSH(faces, c));
}

int scene_add_vertex(Scene *scene, Vec3 position, Vec3 normal, Vec2 uv) {
    Vertex vertex = {{plain(position.x), plain(position.y), plain(position.z)},
                     {plain(normal.x), plain(normal.y), plain(normal.z)},
                     {plain(uv.x), plain(uv.y)}};
    scene->failed |= !PUSH(&scene->vertices, vertex);
    last_mesh(scene)->vertex_count++;
    return scene->vertices.count - 1;
}

void scene_add_flat(Scene *scene, int material, const Vec3 *corners, int count) {
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
    int first = scene->vertices.count;
    for (int i = 0; i < count; i++) {
        Vec3 at = corners[i];
        Vec2 uv = fabs(normal.y) > 0.5 ? (Vec2){at.x, at.z}
                                       : (Vec2){at.x * normal.z - at.z * normal.x, -at.y};
        scene_add_vertex(scene, at, normal, vec2_scale(uv, 1 / scene->world->frame.height));
    }
    for (int i = 2; i < count; i++)
        scene_add_face(scene, material, first, first + i - 1, first + i);
    scene->has_creases = true;
}

bool scene_ok(const Scene *scene) {
    return !scene->failed || fail_for_memory();
}

int64_t scene_face_count(const Scene *scene) {
    int64_t count = 0;
    for (int i = 0; i < scene->meshes.count; i++)
        for (int material = 0; material < MATERIALS; material++)
            count += scene->meshes.items[i].faces[material].count / 3;
    return count;
}

void scene_free(Scene *scene) {
    for (int i = 0; i < scene->meshes.count; i++)
        for (int material = 0; material < MATERIALS; material++)
            free(scene->meshes.items[i].faces[material].items);
    free(scene->nodes.items);
    free(scene->meshes.items);
    free(scene->vertices.items);
    free(scene->camera.items);
}
