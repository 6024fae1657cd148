/* probe mesh [HEIGHTMAP] <STL. With a heightmap, the mesh has one unit a pixel and a height of 100.
 */
#include "probe.h"

enum { STL_HEAD = 84, STL_FACE = 50, STL_VECTOR = 12, HEIGHT = 100 };

typedef struct {
    Vector from, to;
} Edge;

typedef struct {
    Edge *at; /* three a face */
    size_t count;
    int wrong_normals;
} Edges;

static Vector vector_at(Bytes file, size_t offset) {
    return (Vector){float_at(file, offset), float_at(file, offset + 4), float_at(file, offset + 8)};
}

static Vector normal_of(const Edge *face) {
    return cross(minus(face[1].from, face->from), minus(face[2].from, face->from));
}

static Edges read_stl(Bytes file) {
    size_t faces = little_endian(file, STL_HEAD - 4, 4);
    require(faces && file.size == STL_HEAD + faces * STL_FACE, "the STL's count is wrong");
    require(strncmp(file.at, "solid", 5) != 0, "the STL starts as one in text does");
    Edges edges = {allocate(3 * faces, sizeof(Edge)), 0, 0};
    for (size_t offset = STL_HEAD; offset < file.size; offset += STL_FACE) {
        for (size_t i = 0; i < 3; i++)
            edges.at[edges.count++] =
                (Edge){vector_at(file, offset + STL_VECTOR * (1 + i)),
                       vector_at(file, offset + STL_VECTOR * (1 + (i + 1) % 3))};
        Vector exact = normal_of(&edges.at[edges.count - 3]), stated = vector_at(file, offset);
        edges.wrong_normals += fabs(dot(exact, stated) / sqrt(dot(exact, exact)) - 1) > 1e-3;
    }
    return edges;
}

static void judge_faces(Edges edges) {
    double volume = 0;
    int empty = 0, downward = 0;
    Vector least = edges.at->from, most = least;
    for (size_t i = 0; i < edges.count; i++) {
        Vector a = edges.at[i].from;
        least = (Vector){fmin(least.x, a.x), fmin(least.y, a.y), fmin(least.z, a.z)};
        most = (Vector){fmax(most.x, a.x), fmax(most.y, a.y), fmax(most.z, a.z)};
        if (i % 3)
            continue;
        Vector normal = normal_of(&edges.at[i]);
        volume += dot(a, normal) / 6;
        empty += dot(normal, normal) == 0;
        downward += normal.z <= 0;
    }
    printf("triangles %zu\nempty %d\nnot_upward %d\nwrong_normals %d\nvolume %f\n", edges.count / 3,
           empty, downward, edges.wrong_normals, volume);
    printf("size %gx%gx%g\nleast %g,%g,%g\n", most.x - least.x, most.y - least.y, most.z - least.z,
           least.x + 0.0, least.y + 0.0, least.z + 0.0);
}

static int compare_vectors(Vector a, Vector b) {
    double difference = a.x != b.x ? a.x - b.x : a.y != b.y ? a.y - b.y : a.z - b.z;
    return (difference > 0) - (difference < 0);
}

static int compare_edges(const void *one, const void *other) {
    const Edge *a = one, *b = other;
    int order = compare_vectors(a->from, b->from);
    return order ? order : compare_vectors(a->to, b->to);
}

/* In a manifold solid, each edge is run once each way. Sorts the edges. */
static void judge_edges(Edges edges) {
    int doubled = 0;
    double open = 0;
    qsort(edges.at, edges.count, sizeof(Edge), compare_edges);
    for (size_t i = 0; i < edges.count; i++) {
        Edge back = {edges.at[i].to, edges.at[i].from};
        doubled += i && compare_edges(&edges.at[i - 1], &edges.at[i]) == 0;
        if (!bsearch(&back, edges.at, edges.count, sizeof(Edge), compare_edges))
            open += hypot(back.to.x - back.from.x, back.to.y - back.from.y);
    }
    printf("doubled %d\nopen_length %g\n", doubled, open);
}

/* Goes by half pixels. `worst` is indexed by how many of a point's coordinates are between samples.
 */
static void judge_face_error(const Edge *face, const Image *image, double *worst) {
    Vector at[3];
    for (int i = 0; i < 3; i++)
        at[i] = (Vector){2 * face[i].from.x, -2 * face[i].from.y, 0};
    double area = cross(minus(at[1], at[0]), minus(at[2], at[0])).z;
    int left = (int)fmin(fmin(at[0].x, at[1].x), at[2].x),
        right = (int)fmax(fmax(at[0].x, at[1].x), at[2].x),
        top = (int)fmin(fmin(at[0].y, at[1].y), at[2].y),
        bottom = (int)fmax(fmax(at[0].y, at[1].y), at[2].y);
    require(left >= 0 && top >= 0, "the mesh is outside its heightmap");
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            Vector here = {x, y, 0};
            double height = 0;
            bool is_inside = true;
            for (int i = 0; is_inside && i < 3; i++) {
                double share =
                    cross(minus(at[(i + 1) % 3], here), minus(at[(i + 2) % 3], here)).z / area;
                height += share * face[i].from.z / HEIGHT;
                is_inside = share > -1e-9;
            }
            double *kind = &worst[x % 2 + y % 2];
            if (is_inside)
                *kind = fmax(*kind, fabs(height - height_at(image, x / 2.0, y / 2.0)));
        }
    }
}

void probe_mesh(char **arguments) {
    Edges edges = read_stl(read_file(NULL));
    double worst[3] = {0};
    if (*arguments) {
        Image image = read_image(*arguments);
        for (size_t i = 0; i < edges.count; i += 3)
            judge_face_error(&edges.at[i], &image, worst);
    }
    printf("error %f\nhalfway_error %f\n", worst[0], worst[1]);
    judge_faces(edges);
    judge_edges(edges);
}
