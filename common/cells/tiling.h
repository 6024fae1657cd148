/* The geometry of a maze's cells, in tiles, and nothing of its walls: corners, the edges between
 * them, and faces. Squares are not here, since arithmetic finds their neighbours in no memory.
 *
 * The order of faces and of each face's edges decides what a seed gives, so it never changes.
 * To add a tiling, define its kind in a file here and give it a row in tiling.c. */
#ifndef CELLS_TILING_H
#define CELLS_TILING_H

#include "base/byte_set.h"
#include "base/geometry.h"
#include "base/number.h"
#include "carve/graph.h"

enum { NO_FACE = -1 };

typedef struct {
    int corners[2];
    int faces[2];    /* on the right, from the first corner to the second, and on the left */
    double radius;   /* of an arc round the tiling's middle; 0 if it is straight */
    double turns[2]; /* an arc's angles at its corners */
} Edge;

typedef struct {
    Vec2 centre;
    int edges[MAX_SLOTS]; /* by the slots of its cell, which is the face's index plus 1 */
    int edge_count;
} Face;

typedef struct Tiling Tiling;

typedef struct {
    const char *name;   /* the value of the key "tiling" */
    const char *plural; /* for messages */
    int slots;
    /* For a kind that is asked for by columns and rows: its size in tiles. Otherwise NULL. */
    Point (*size)(Point cells);
    int pitch, wall;
    bool (*lay)(Tiling *tiling);
    /* Its doorways and braids are cut through the tiles, since seeds gave them so from the start.
     */
    bool is_cut_by_tiles;
} TilingKind;

/* Zeroed but for the first six fields. */
struct Tiling {
    const TilingKind *kind;
    Point cells, size;
    int pitch, wall;
    uint64_t seed;
    ARRAY(Vec2) corners;
    ARRAY(Edge) edges;
    ARRAY(Face) faces;
    ARRAY(CellRow) rows; /* see graph.h */
    ByteSet known;       /* corners and edges, while it is laid */
    bool failed;
};

extern const TilingKind hex_tiling, triangle_tiling, octagon_tiling, voronoi_tiling, polar_tiling,
    ring_tiling;

/* NULL past the last. Those that have a `size` come first. */
const TilingKind *tiling_kind(int index);

/* Call tiling_free() whatever the result. */
bool tiling_lay(Tiling *tiling);
void tiling_free(Tiling *tiling);

/* For a kind's `lay`. Sides go to the last face, and corners with equal bits are one. */
void tiling_add_face(Tiling *tiling, Vec2 centre);
void tiling_add_side(Tiling *tiling, Vec2 from, Vec2 to);
/* The face is on the right of the way from the first angle to the second, which are index / count.
 */
void tiling_add_arc(Tiling *tiling, double radius, int from, int to, int count);

Vec2 tiling_polar(const Tiling *tiling, double radius, double turns);
/* `share` runs from 0 at the first corner to 1 at the second. */
Vec2 edge_point(const Tiling *tiling, const Edge *edge, double share);
double edge_length(const Tiling *tiling, const Edge *edge);

static inline int face_across(const Edge *edge, int face) {
    return edge->faces[edge->faces[0] == face];
}

/* A cell for each face, all present. */
bool tiling_link(const Tiling *tiling, Graph *graph);

#endif
