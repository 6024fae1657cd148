/* Where on a terrain an avatar can stand. The ground is judged at the nodes of a square lattice,
 * which is the heightmap's own or finer. Places are in metres: (X, Z) of the mesh. */
#ifndef MAZEWALK_GROUND_FOOTING_H
#define MAZEWALK_GROUND_FOOTING_H

#include "image/image.h"
#include "world/world.h"

enum {
    NODE_STEEP = 1, /* on a slope that the avatar cannot climb */
    NODE_TIGHT = 2, /* nearer to such a slope than its radius */
    NODE_HIGH = 4,  /* over half the height of a wall */
    NODE_GATE = 8,  /* in a door, or in the doorway of a start or an exit */
    NODE_OUTSIDE = 16,
    NODE_EXPOSED = 32, /* outside, and in the open rather than between walls */
    NODE_SEEN = 64,    /* for any search to use */
    NODE_GOAL = 128,
};

/* What the user says of the avatar, its way and the terrain's size. */
typedef struct {
    double radius, max_slope; /* metres and degrees */
    Point from, to;           /* pixels of the file, or NO_PLACE */
    Dimensions dimensions;
} Terms;

/* A heightmap, top row first. */
typedef struct {
    Image image;
    bool was_flipped; /* so the user's rows count from the other end */
} Plane;

typedef struct {
    World world;
    bool was_flipped;
    double radius, max_slope; /* metres and degrees */
    int width, height;        /* in nodes */
    double spacing;           /* between nodes */
    double corridor;          /* the width of one */
    uint8_t *flags;
    int *squared_room; /* to the nearest steep node, in nodes */
} Footing;

/* Call footing_free() whatever the result. */
bool footing_survey(Footing *footing, const Plane *plane, const Terms *terms);
void footing_free(Footing *footing);

static inline int footing_nodes(const Footing *footing) {
    return footing->width * footing->height;
}

static inline Vec2 node_place(const Footing *footing, int node) {
    int row = node / footing->width;
    return (Vec2){node % footing->width * footing->spacing, row * footing->spacing};
}

static inline double node_room(const Footing *footing, int node) {
    return sqrt(footing->squared_room[node]) * footing->spacing;
}

/* The first four are the four_ways, and the rest the diagonals. */
enum { WAYS = 8 };

/* -1 beyond the edge. */
static inline int node_beside(const Footing *footing, int node, int way) {
    static const Point ways[WAYS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                     {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    int x = node % footing->width + ways[way].x, y = node / footing->width + ways[way].y;
    return x < 0 || y < 0 || x >= footing->width || y >= footing->height ? -1
                                                                         : y * footing->width + x;
}

/* The nearest place on the terrain, and the nearest node. */
Vec2 footing_clamp(const Footing *footing, Vec2 place);
int node_at(const Footing *footing, Vec2 place);
/* The nodes within so many metres across and down. */
Box nodes_around(const Footing *footing, int node, double reach);
/* From the file's rows to ours, or back. */
Point flip_pixel(const Footing *footing, Point pixel);
/* For messages: as the file has it. */
Point node_pixel(const Footing *footing, int node);
double ground_height(const Footing *footing, Vec2 place);
/* How far it is to steep ground. */
double room_at(const Footing *footing, Vec2 place);
/* The node itself if the avatar fits there, or else one a step away from the wall, or else -1. */
int standing_node(const Footing *footing, int node);

void footing_clear(Footing *footing, int flags);

#endif
