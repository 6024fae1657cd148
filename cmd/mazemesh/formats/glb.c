/* The binary chunk holds all vertices, then each part's indexes by material, then the camera's
 * times, positions and rotations. */
#include "formats/binary.h"
#include "formats/formats.h"
#include "formats/glb_nodes.h"

#include <inttypes.h>
#include <stddef.h>

enum { GL_SHORT = 5123, GL_INT = 5125, GL_FLOAT = 5126, GL_VERTICES = 34962, GL_INDEXES = 34963 };

typedef struct {
    const Mesh *mesh;
    const Poses *poses;
    Text views, accessors, meshes;
    int view_count, accessor_count;
    int64_t bytes;
} Document;

static int vertex_count(const Mesh *mesh, const Part *part) {
    bool is_last = part == &mesh->parts.items[mesh->parts.count - 1];
    return (is_last ? mesh->vertices.count : part[1].first_vertex) - part->first_vertex;
}

static int index_bytes(const Mesh *mesh, const Part *part) {
    return vertex_count(mesh, part) < UINT16_MAX ? 2 : 4;
}

static void add_view(Document *document, int64_t bytes, int target) {
    text_printf(&document->views,
                "%s{\"buffer\":0,\"byteOffset\":%" PRId64 ",\"byteLength\":%" PRId64,
                document->view_count++ ? "," : "", document->bytes, bytes);
    if (target == GL_VERTICES)
        text_printf(&document->views, ",\"byteStride\":%zu", sizeof(Vertex));
    if (target)
        text_printf(&document->views, ",\"target\":%d", target);
    text_add(&document->views, "}");
    document->bytes += (bytes + 3) / 4 * 4;
}

/* Opens one on the last view, for the caller to add to. Returns its index. */
static int add_accessor(Document *document, size_t offset, int component, int count,
                        const char *type) {
    text_printf(
        &document->accessors,
        "%s{\"bufferView\":%d,\"byteOffset\":%zu,\"componentType\":%d,\"count\":%d,\"type\":\"%s\"",
        document->accessor_count ? "}," : "", document->view_count - 1, offset, component, count,
        type);
    return document->accessor_count++;
}

static void add_bounds(Document *document, const Vertex *vertices, int count) {
    Vertex low = vertices[0], high = low;
    for (int i = 1; i < count; i++) {
        for (int k = 0; k < 3; k++) {
            low.position[k] = MIN(low.position[k], vertices[i].position[k]);
            high.position[k] = MAX(high.position[k], vertices[i].position[k]);
        }
    }
    text_printf(&document->accessors, ",\"min\":[%.9g,%.9g,%.9g],\"max\":[%.9g,%.9g,%.9g]",
                low.position[0], low.position[1], low.position[2], high.position[0],
                high.position[1], high.position[2]);
}

static void describe_part(Document *document, const Part *part) {
    const Mesh *mesh = document->mesh;
    int count = vertex_count(mesh, part), size = index_bytes(mesh, part), primitives = 0;
    add_view(document, count * (int64_t)sizeof(Vertex), GL_VERTICES);
    int first = add_accessor(document, offsetof(Vertex, position), GL_FLOAT, count, "VEC3");
    add_bounds(document, &mesh->vertices.items[part->first_vertex], count);
    add_accessor(document, offsetof(Vertex, normal), GL_FLOAT, count, "VEC3");
    add_accessor(document, offsetof(Vertex, uv), GL_FLOAT, count, "VEC2");
    text_printf(&document->meshes, "%s{\"name\":\"", first ? "," : "");
    part_add_name(part, &document->meshes);
    text_add(&document->meshes, "\",\"primitives\":[");
    for (int material = 0; material < MATERIALS; material++) {
        int indexes = part->faces[material].count;
        if (!indexes)
            continue;
        add_view(document, (int64_t)indexes * size, GL_INDEXES);
        int accessor = add_accessor(document, 0, size == 2 ? GL_SHORT : GL_INT, indexes, "SCALAR");
        text_printf(&document->meshes,
                    "%s{\"attributes\":{\"POSITION\":%d,\"NORMAL\":%d,\"TEXCOORD_0\":%d},"
                    "\"indices\":%d,\"material\":%d}",
                    primitives++ ? "," : "", first, first + 1, first + 2, accessor, material);
    }
    text_add(&document->meshes, "]}");
}

static bool describe_camera(Document *document, Text *json) {
    const Pose *poses = document->poses->items;
    int count = document->poses->count;
    for (int i = 1; i < count; i++)
        if ((float)poses[i].time <= (float)poses[i - 1].time)
            return fail("the camera's times near %g s are too close together for GLB",
                        poses[i].time);
    add_view(document, (int64_t)count * POSE_COLUMNS * 4, 0);
    int times = add_accessor(document, 0, GL_FLOAT, count, "SCALAR");
    text_printf(&document->accessors, ",\"min\":[%.9g],\"max\":[%.9g]", (float)poses[0].time,
                (float)poses[count - 1].time);
    add_accessor(document, (size_t)count * 4, GL_FLOAT, count, "VEC3");
    add_accessor(document, (size_t)count * 16, GL_FLOAT, count, "VEC4");
    text_printf(
        json,
        "\"cameras\":[{\"type\":\"perspective\",\"perspective\":{\"yfov\":1.0472,\"znear\":%.3g}}],"
        "\"animations\":[{\"name\":\"walk\",\"samplers\":[{\"input\":%d,\"output\":%d},{\"input\":%"
        "d,\"output\":%d}],"
        "\"channels\":[{\"sampler\":0,\"target\":{\"node\":0,\"path\":\"translation\"}},"
        "{\"sampler\":1,\"target\":{\"node\":0,\"path\":\"rotation\"}}]}],",
        document->mesh->finest / 4, times, times + 1, times, times + 2);
    return true;
}

static bool describe(Document *document, const Header *header, Text *json) {
    const Mesh *mesh = document->mesh;
    text_add(json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"mazetools\",\"extras\":{");
    header_format_json(header, json);
    text_add(json, "}},\"materials\":["
                   "{\"name\":\"floor\",\"pbrMetallicRoughness\":{\"baseColorFactor\":[0.2,0.27,0."
                   "12,1],\"metallicFactor\":0}},"
                   "{\"name\":\"wall\",\"pbrMetallicRoughness\":{\"baseColorFactor\":[0.62,0.52,0."
                   "38,1],\"metallicFactor\":0}}],");
    describe_nodes(mesh, document->poses->count ? document->poses->items : NULL, json);
    for (int i = 0; i < mesh->parts.count; i++)
        describe_part(document, &mesh->parts.items[i]);
    if (document->poses->count && !describe_camera(document, json))
        return false;
    text_printf(json,
                "\"meshes\":[%s],\"accessors\":[%s}],\"bufferViews\":[%s],\"buffers\":[{"
                "\"byteLength\":%" PRId64 "}]}",
                text_string(&document->meshes), text_string(&document->accessors),
                text_string(&document->views), document->bytes);
    text_append(json, "   ", (size_t)(-json->count & 3));
    return text_ok(&document->meshes) && text_ok(&document->accessors) &&
           text_ok(&document->views) && text_ok(json) &&
           (document->bytes + json->count + 28 <= UINT32_MAX ||
            fail("the mesh is past GLB's limit of 4 GiB"));
}

static void write_floats(const float *values, int count, Output *output) {
    char *to = output_room(output, (size_t)count * 4);
    for (int i = 0; i < count; i++)
        to = put_float(to, values[i]);
    output_advance(output, to);
}

static void write_part(const Mesh *mesh, const Part *part, Output *output) {
    for (int i = 0, count = vertex_count(mesh, part); i < count; i++) {
        const Vertex *vertex = &mesh->vertices.items[part->first_vertex + i];
        write_floats(vertex->position, 3, output);
        write_floats(vertex->normal, 3, output);
        write_floats(vertex->uv, 2, output);
    }
    bool is_short = index_bytes(mesh, part) == 2;
    for (const Ints *faces = part->faces; faces < part->faces + MATERIALS; faces++) {
        for (int i = 0; i < faces->count; i++) {
            uint32_t index = (uint32_t)(faces->items[i] - part->first_vertex);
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

bool write_glb(const Mesh *mesh, const Header *header, const Poses *poses, Output *output) {
    Document document = {.mesh = mesh, .poses = poses};
    Text json = {0};
    bool ok = describe(&document, header, &json);
    if (ok) {
        output_write(output, "glTF\2\0\0", 8);
        output_advance(
            output, put_32(output_room(output, 4), (uint32_t)(28 + json.count + document.bytes)));
        write_chunk_head(json.count, "JSON", output);
        output_take(output, &json);
        write_chunk_head(document.bytes, "BIN", output);
        for (int i = 0; i < mesh->parts.count; i++)
            write_part(mesh, &mesh->parts.items[i], output);
        if (poses->count)
            write_poses(poses, output);
    }
    text_free(&json);
    text_free(&document.views);
    text_free(&document.accessors);
    text_free(&document.meshes);
    return ok;
}
