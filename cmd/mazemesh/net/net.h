/* A triangulation of a field that can be edited. Its faces always turn clockwise, and cover the
 * field once. */
#ifndef MAZEMESH_NET_NET_H
#define MAZEMESH_NET_NET_H

#include "base/random.h"
#include "net/misfit.h"
#include "scene/half_edges.h"

enum { NO_POST = -1 };

typedef struct {
    int post; /* that it leaves; NO_POST if its face has gone */
    int twin;
    bool is_line; /* it was proposed, and Delaunay's rule leaves it alone */
} HalfEdge;

/* A face fits if its worst is at most 1. */
typedef struct {
    float cost, worst;
} Price;

/* Zeroed but for the field. */
typedef struct {
    Field field;
    Posts posts;
    ARRAY(HalfEdge) edges;
    ARRAY(Price) prices; /* for each face */
    float hinge;
    int64_t scans; /* of faces, so far */
    Random random;
} Net;

/* Makes the faces from three posts each, in place of any that it had. */
bool net_from_faces(Net *net, const Ints *corners);
/* Appends three posts for each face. */
bool net_list_faces(const Net *net, Ints *corners);
void net_free(Net *net);

static inline Post *post_at(const Net *net, int edge) {
    return &net->posts.items[net->edges.items[edge].post];
}

static inline Post *post_after(const Net *net, int edge) {
    return post_at(net, next_edge(edge));
}

static inline Post *post_opposite(const Net *net, int edge) {
    return post_at(net, previous_edge(edge));
}

static inline int twin_of(const Net *net, int edge) {
    return net->edges.items[edge].twin;
}

static inline bool is_gone(const Net *net, int edge) {
    return net->edges.items[edge].post == NO_POST;
}

/* The next half-edge that leaves the same post. At the border it goes back to the first. */
static inline int next_spoke(const Net *net, int edge) {
    int next = twin_of(net, previous_edge(edge));
    if (next != NO_EDGE)
        return next;
    while (twin_of(net, edge) != NO_EDGE)
        edge = next_edge(twin_of(net, edge));
    return edge;
}

#define FOR_SPOKES(spoke, net, post)                                                               \
    for (int first_spoke = (post)->edge, (spoke) = first_spoke, spokes = 0;                        \
         !spokes++ || (spoke) != first_spoke; (spoke) = next_spoke(net, spoke))

/* A half-edge between them, from `from` if there is one each way; or NO_EDGE. */
int net_find_edge(const Net *net, const Post *from, const Post *to);

/* Whether its two faces make a convex quadrilateral. */
bool net_can_flip(const Net *net, int edge);
/* Whether the post beyond the edge is inside its face's circumcircle. */
bool net_breaks_delaunay(const Net *net, int edge);
/* With a to b between the apexes c and d, the edge's face becomes d, b, c and its twin's c, a, d.
 */
void net_flip(Net *net, int edge);

/* A half-edge of the face that holds the place. */
int net_locate(const Net *net, int start, Point at);
/* Splits that face at the post, or its edge if the post is on that. Sets *post to the one that is
 * there already, if any is. */
bool net_insert(Net *net, int edge, int *post);

/* Merges the post that it leaves, which is not on the border, into the next. */
void net_collapse(Net *net, int edge);

#endif
