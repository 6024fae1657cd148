/* The binary chunk holds each mesh's vertices and its indexes by material, then the camera's
 * times, positions and rotations. */
#include "formats/binary.h"
#include "formats/formats.h"
#include "formats/glb_nodes.h"

#include <stddef.h>

enum { GL_SHORT = 5123, GL_INT = 5125, GL_FLOAT = 5126, GL_VERTICES = 34962, GL_INDEXES = 34963 };

/* Of the file and its two chunks. */
enum { HEAD_BYTES = 28 };

#define CAMERA_FIELD_OF_VIEW (TURN_IN_RADIANS / 6)

/* The three lists grow together, and are put into the document at its end. */
typedef struct {
    const Scene *scene;
    Json meshes, accessors, views;
    int view_count, accessor_count;
    int64_t bytes;
} Document;

typedef struct {
    size_t offset;
    int component, count;
    int length;               /* 1 for a scalar */
    const double *low, *high; /* NULL if it needs no bounds */
} Accessor;

static int index_bytes(const Mesh *mesh) {
    return mesh->vertex_count < UINT16_MAX ? 2 : 4;
}

static void add_view(Document *document, int64_t bytes, int target) {
    Json *json = &document->views;
    json_begin(json, NULL, '{');
    json_whole(json, "buffer", 0);
    json_whole(json, "byteOffset", document->bytes);
    json_whole(json, "byteLength", bytes);
    if (target == GL_VERTICES)
        json_whole(json, "byteStride", sizeof(Vertex));
    if (target)
        json_whole(json, "target", target);
    json_end(json, '}');
    document->view_count++;
    document->bytes += (bytes + 3) / 4 * 4;
}

/* On the last view. Returns its index. */
static int add_accessor(Document *document, Accessor accessor) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    Json *json = &document->accessors;
    json_begin(json, NULL, '{');
    json_whole(json, "bufferView", document->view_count - 1);
    json_whole(json, "byteOffset", (int64_t)accessor.offset);
    json_whole(json, "componentType", accessor.component);
    json_whole(json, "count", accessor.count);
    json_string(json, "type", types[accessor.length - 1]);
    if (accessor.low) {
        json_reals(json, "min", accessor.low, accessor.length, 9);
        json_reals(json, "max", accessor.high, accessor.length, 9);
    }
    json_end(json, '}');
    return document->accessor_count++;
}

/* Measured from the origin of its mesh's node. */
static Vertex local_vertex(const Scene *scene, const Mesh *mesh, int index) {
    Vertex vertex = scene->vertices.items[mesh->first_vertex + index];
    Vec3 origin = scene->nodes.items[mesh->node].at;
    vertex.position[0] -= (float)origin.x;
    vertex.position[1] -= (float)origin.y;
    vertex.position[2] -= (float)origin.z;
    return vertex;
}

/* Returns the first of three accessors: positions, normals and texture coordinates. */
static int add_vertices(Document *document, const Mesh *mesh) {
    int count = mesh->vertex_count;
    double low[3] = {INFINITY, INFINITY, INFINITY}, high[3] = {-INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        Vertex vertex = local_vertex(document->scene, mesh, i);
        for (int k = 0; k < 3; k++) {
            low[k] = MIN(low[k], vertex.position[k]);
            high[k] = MAX(high[k], vertex.position[k]);
        }
    }
    add_view(document, count * (int64_t)sizeof(Vertex), GL_VERTICES);
    int first = add_accessor(document,
                             (Accessor){offsetof(Vertex, position), GL_FLOAT, count, 3, low, high});
    add_accessor(document, (Accessor){offsetof(Vertex, normal), GL_FLOAT, count, 3});
    add_accessor(document, (Accessor){offsetof(Vertex, uv), GL_FLOAT, count, 2});
    return first;
}

static void describe_mesh(Document *document, const Mesh *mesh) {
    const Scene *scene = document->scene;
    Json *json = &document->meshes;
    int first = add_vertices(document, mesh);
    json_begin(json, NULL, '{');
    json_string(json, "name", scene->nodes.items[mesh->node].name);
    json_begin(json, "primitives", '[');
    for (int material = 0; material < MATERIALS; material++) {
        int count = mesh->faces[material].count, size = index_bytes(mesh);
        if (!count)
            continue;
        add_view(document, (int64_t)count * size, GL_INDEXES);
        json_begin(json, NULL, '{');
        json_begin(json, "attributes", '{');
        json_whole(json, "POSITION", first);
        json_whole(json, "NORMAL", first + 1);
        json_whole(json, "TEXCOORD_0", first + 2);
        json_end(json, '}');
        json_whole(json, "indices",
                   add_accessor(document, (Accessor){0, size == 2 ? GL_SHORT : GL_INT, count, 1}));
        json_whole(json, "material", material);
        json_end(json, '}');
    }
    json_end(json, ']');
    json_end(json, '}');
}

static void describe_lens(const Scene *scene, Json *json) {
    json_begin(json, "cameras", '[');
    json_begin(json, NULL, '{');
    json_string(json, "type", "perspective");
    json_begin(json, "perspective", '{');
    json_real(json, "yfov", CAMERA_FIELD_OF_VIEW, 5);
    json_real(json, "znear", scene->finest / 4, 3);
    json_end(json, '}');
    json_end(json, '}');
    json_end(json, ']');
}

/* `times` is an accessor, which those of the two paths follow. */
static void describe_animation(int times, Json *json) {
    static const char *const paths[] = {"translation", "rotation"};
    json_begin(json, "animations", '[');
    json_begin(json, NULL, '{');
    json_string(json, "name", "walk");
    json_begin(json, "samplers", '[');
    for (int i = 0; i < COUNT_OF(paths); i++) {
        json_begin(json, NULL, '{');
        json_whole(json, "input", times);
        json_whole(json, "output", times + 1 + i);
        json_end(json, '}');
    }
    json_end(json, ']');
    json_begin(json, "channels", '[');
    for (int i = 0; i < COUNT_OF(paths); i++) {
        json_begin(json, NULL, '{');
        json_whole(json, "sampler", i);
        json_begin(json, "target", '{');
        json_whole(json, "node", 0);
        json_string(json, "path", paths[i]);
        json_end(json, '}');
        json_end(json, '}');
    }
    json_end(json, ']');
    json_end(json, '}');
    json_end(json, ']');
}

static bool describe_camera(Document *document, Json *json) {
    const Pose *poses = document->scene->camera.items;
    int count = document->scene->camera.count;
    for (int i = 1; i < count; i++)
        if ((float)poses[i].time <= (float)poses[i - 1].time)
            return fail("the camera's times near %g s are too close together for GLB",
                        poses[i].time);
    double first = (float)poses[0].time, last = (float)poses[count - 1].time;
    add_view(document, (int64_t)count * POSE_COLUMNS * 4, 0);
    int times = add_accessor(document, (Accessor){0, GL_FLOAT, count, 1, &first, &last});
    add_accessor(document, (Accessor){(size_t)count * 4, GL_FLOAT, count, 3});
    add_accessor(document, (Accessor){(size_t)count * 16, GL_FLOAT, count, 4});
    describe_lens(document->scene, json);
    describe_animation(times, json);
    return true;
}

static void add_list(Json *json, const char *name, const Json *list) {
    json_begin(json, name, '[');
    json_literal(json, NULL, text_string(&list->text));
    json_end(json, ']');
    json->text.failed |= list->text.failed;
}

static bool describe(Document *document, const Header *header, Json *json) {
    const Scene *scene = document->scene;
    json_begin(json, NULL, '{');
    if (!describe_scene(scene, header, json))
        return false;
    for (int i = 0; i < scene->meshes.count; i++)
        describe_mesh(document, &scene->meshes.items[i]);
    if (scene->camera.count && !describe_camera(document, json))
        return false;
    add_list(json, "meshes", &document->meshes);
    add_list(json, "accessors", &document->accessors);
    add_list(json, "bufferViews", &document->views);
    json_begin(json, "buffers", '[');
    json_begin(json, NULL, '{');
    json_whole(json, "byteLength", document->bytes);
    json_end(json, '}');
    json_end(json, ']');
    json_end(json, '}');
    text_append(&json->text, "   ", (size_t)(-json->text.count & 3));
    if (document->bytes + json->text.count + HEAD_BYTES > UINT32_MAX)
        return fail("the mesh is past GLB's limit of 4 GiB");
    return text_ok(&json->text);
}

static void write_floats(const float *values, int count, Output *output) {
    char *to = output_room(output, (size_t)count * 4);
    for (int i = 0; i < count; i++)
        to = put_float(to, values[i]);
    output_advance(output, to);
}

static void write_mesh(const Scene *scene, const Mesh *mesh, Output *output) {
    for (int i = 0; i < mesh->vertex_count; i++) {
        Vertex vertex = local_vertex(scene, mesh, i);
        write_floats(vertex.position, 3, output);
        write_floats(vertex.normal, 3, output);
        write_floats(vertex.uv, 2, output);
    }
    bool is_short = index_bytes(mesh) == 2;
    for (const Ints *faces = mesh->faces; faces < mesh->faces + MATERIALS; faces++) {
        for (int i = 0; i < faces->count; i++) {
            uint32_t index = (uint32_t)(faces->items[i] - mesh->first_vertex);
            char *to = output_room(output, 4);
            output_advance(output, is_short ? put_16(to, index) : put_32(to, index));
        }
        if (is_short && faces->count % 2)
            output_write(output, "\0", 2);
    }
}

static void write_poses(const Poses *poses, Output *output) {
    const Pose *end = poses->items + poses->count;
    for (const Pose *pose = poses->items; pose < end; pose++)
        write_floats((float[]){(float)pose->time}, 1, output);
    for (const Pose *pose = poses->items; pose < end; pose++)
        write_floats((float[]){(float)pose->eye.x, (float)pose->eye.y, (float)pose->eye.z}, 3,
                     output);
    for (const Pose *pose = poses->items; pose < end; pose++) {
        Vec3 axis = pose->rotation.axis;
        write_floats(
            (float[]){(float)axis.x, (float)axis.y, (float)axis.z, (float)pose->rotation.w}, 4,
            output);
    }
}

static void write_chunk_head(int64_t length, const char *type, Output *output) {
    output_advance(output, put_32(output_room(output, 4), (uint32_t)length));
    output_write(output, type, 4);
}

static bool write_glb(const Scene *scene, const Header *header, MeshFile *file, Output *output) {
    (void)file;
    Document document = {scene};
    Json json = {0};
    bool ok = describe(&document, header, &json);
    if (ok) {
        output_write(output, "glTF\2\0\0", 8);
        output_advance(output, put_32(output_room(output, 4),
                                      (uint32_t)(HEAD_BYTES + json.text.count + document.bytes)));
        write_chunk_head(json.text.count, "JSON", output);
        json_send(&json, output);
        write_chunk_head(document.bytes, "BIN", output);
        for (int i = 0; i < scene->meshes.count; i++)
            write_mesh(scene, &scene->meshes.items[i], output);
        if (scene->camera.count)
            write_poses(&scene->camera, output);
    }
    text_free(&json.text);
    text_free(&document.views.text);
    text_free(&document.accessors.text);
    text_free(&document.meshes.text);
    return ok;
}

const MeshWriter glb_writer = {write_glb, .holds_camera = true};
