/* A mesh as the writers take it. Faces run counter-clockwise from outside. */
#ifndef MAZEMESH_SCENE_SCENE_H
#define MAZEMESH_SCENE_SCENE_H

#include "base/space.h"
#include "text/header.h"
#include "world/scale.h"
#include "world/track.h"

typedef enum { MATERIAL_FLOOR, MATERIAL_WALL, MATERIALS } Material;

extern const char *const material_names[MATERIALS];

typedef struct {
    float position[3];
    float normal[3];
    float uv[2]; /* as glTF has them, with v running down the texture */
} Vertex;

/* A place for an engine to put something. */
typedef struct {
    char tile;
    Vec3 at;
    double heading;
} Anchor;

/* One plane of a maze. */
typedef struct {
    int level, world;
    int first_vertex;      /* its vertices run from here to the next part's first */
    Ints faces[MATERIALS]; /* three of the mesh's vertices for each */
    ARRAY(Anchor) anchors;
} Part;

/* Starts zeroed. Adding to it never reports failure; mesh_ok() does, once at the end. */
typedef struct {
    ARRAY(Vertex) vertices;
    ARRAY(Part) parts;
    Stage stage;
    double finest;    /* the smallest length that matters */
    bool has_creases; /* where several vertices share a position */
    bool failed;
} Mesh;

/* A floor's thickness between two levels, as a share of the walls' height. */
#define SLAB_SHARE 0.1

/* Vertices, faces and anchors go to the last part. */
bool mesh_begin_part(Mesh *mesh, int level, int world);
void mesh_add_anchor(Mesh *mesh, Anchor anchor);
void mesh_add_face(Mesh *mesh, Material material, int a, int b, int c);

/* Returns its index. */
int mesh_add_vertex(Mesh *mesh, Vec3 position, Vec3 normal, Vec2 uv);

/* A flat face with vertices of its own, on which a texture repeats every `repeat` in length. */
void mesh_add_flat(Mesh *mesh, Material material, const Vec3 *corners, int count, double repeat);

bool mesh_ok(const Mesh *mesh);
int64_t mesh_face_count(const Mesh *mesh);
void mesh_free(Mesh *mesh);

/* "level_3", or "level_3_world_1". */
void part_add_name(const Part *part, Text *text);

static inline Vec3 vertex_position(const Vertex *vertex) {
    return (Vec3){vertex->position[0], vertex->position[1], vertex->position[2]};
}

#endif
