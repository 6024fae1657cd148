#include "scene/scene.h"

const char *const material_names[MATERIALS] = {"floor", "wall"};

static Part *last_part(Mesh *mesh) {
    return &mesh->parts.items[mesh->parts.count - 1];
}

bool mesh_begin_part(Mesh *mesh, int level, int world) {
    return PUSH(&mesh->parts,
                (Part){.level = level, .world = world, .first_vertex = mesh->vertices.count});
}

void mesh_add_anchor(Mesh *mesh, Anchor anchor) {
    Part *part = last_part(mesh);
    mesh->failed |= !PUSH(&part->anchors, anchor);
}

void mesh_add_face(Mesh *mesh, Material material, int a, int b, int c) {
    Ints *faces = &last_part(mesh)->faces[material];
    mesh->failed |= !(PUSH(faces, a) && PUSH(faces, b) && PUSH(faces, c));
}

/* Without negative zero, equal numbers have equal bytes. */
static float plain(double value) {
    return (float)value + 0.0F;
}

int mesh_add_vertex(Mesh *mesh, Vec3 position, Vec3 normal, Vec2 uv) {
    Vertex vertex = {{plain(position.x), plain(position.y), plain(position.z)},
                     {plain(normal.x), plain(normal.y), plain(normal.z)},
                     {plain(uv.x), plain(uv.y)}};
    mesh->failed |= !PUSH(&mesh->vertices, vertex);
    return mesh->vertices.count - 1;
}

void mesh_add_flat(Mesh *mesh, Material material, const Vec3 *corners, int count, double repeat) {
    Vec3 normal =
        vec3_unit(vec3_cross(vec3_sub(corners[1], corners[0]), vec3_sub(corners[2], corners[0])));
    int first = mesh->vertices.count;
    for (int i = 0; i < count; i++) {
        Vec3 at = corners[i];
        Vec2 uv = fabs(normal.y) > 0.5 ? (Vec2){at.x, at.z}
                                       : (Vec2){at.x * normal.z - at.z * normal.x, -at.y};
        mesh_add_vertex(mesh, at, normal, vec2_scale(uv, 1 / repeat));
    }
    for (int i = 2; i < count; i++)
        mesh_add_face(mesh, material, first, first + i - 1, first + i);
    mesh->has_creases = true;
}

bool mesh_ok(const Mesh *mesh) {
    return !mesh->failed || fail_for_memory();
}

int64_t mesh_face_count(const Mesh *mesh) {
    int64_t count = 0;
    for (int i = 0; i < mesh->parts.count; i++)
        for (int material = 0; material < MATERIALS; material++)
            count += mesh->parts.items[i].faces[material].count / 3;
    return count;
}

void mesh_free(Mesh *mesh) {
    for (int i = 0; i < mesh->parts.count; i++) {
        for (int material = 0; material < MATERIALS; material++)
            free(mesh->parts.items[i].faces[material].items);
        free(mesh->parts.items[i].anchors.items);
    }
    free(mesh->parts.items);
    free(mesh->vertices.items);
    *mesh = (Mesh){0};
}

void part_add_name(const Part *part, Text *text) {
    text_printf(text, "level_%d", part->level);
    if (part->world)
        text_printf(text, "_world_%d", part->world);
}
