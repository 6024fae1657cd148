#include "net/net.h"

bool net_from_faces(Net *net, const Ints *corners) {
    int *twins = find_twins(corners->items, corners->count, net->posts.count);
    net->edges.count = net->prices.count = 0;
    bool ok =
        twins && RESERVE(&net->edges, corners->count) && RESERVE(&net->prices, corners->count / 3);
    for (int post = 0; post < net->posts.count; post++)
        net->posts.items[post].edge = NO_EDGE;
    for (int edge = 0; ok && edge < corners->count; edge++) {
        net->edges.items[net->edges.count++] = (HalfEdge){corners->items[edge], twins[edge]};
        post_at(net, edge)->edge = edge;
    }
    net->prices.count = net->edges.count / 3;
    free(twins);
    return ok;
}

bool net_list_faces(const Net *net, Ints *corners) {
    if (!RESERVE(corners, net->edges.count))
        return false;
    for (int edge = 0; edge < net->edges.count; edge++)
        if (!is_gone(net, edge))
            corners->items[corners->count++] = net->edges.items[edge].post;
    return true;
}

void net_free(Net *net) {
    free(net->posts.items);
    free(net->edges.items);
    free(net->prices.items);
}

int net_find_edge(const Net *net, const Post *from, const Post *to) {
    FOR_SPOKES (spoke, net, from) {
        if (post_after(net, spoke) == to)
            return spoke;
        if (post_opposite(net, spoke) == to && twin_of(net, previous_edge(spoke)) == NO_EDGE)
            return previous_edge(spoke);
    }
    return NO_EDGE;
}

bool net_can_flip(const Net *net, int edge) {
    if (twin_of(net, edge) == NO_EDGE)
        return false;
    Point c = post_opposite(net, edge)->at, d = post_opposite(net, twin_of(net, edge))->at;
    return turn_of(d, post_after(net, edge)->at, c) > 0 &&
           turn_of(c, post_at(net, edge)->at, d) > 0;
}

static inline Vec2 way_between(const Post *from, const Post *to) {
    return (Vec2){to->at.x - from->at.x, to->at.y - from->at.y};
}

bool net_breaks_delaunay(const Net *net, int edge) {
    const Post *beyond = post_opposite(net, twin_of(net, edge));
    Vec2 a = way_between(beyond, post_at(net, edge)),
         b = way_between(beyond, post_after(net, edge)),
         c = way_between(beyond, post_opposite(net, edge));
    double by_a = vec2_dot(a, a) * vec2_cross(b, c), by_b = vec2_dot(b, b) * vec2_cross(c, a),
           by_c = vec2_dot(c, c) * vec2_cross(a, b);
    /* Four posts on a circle must not flip to and fro by rounding. */
    return by_a + by_b + by_c > 1e-12 * (fabs(by_a) + fabs(by_b) + fabs(by_c));
}

static inline void join(Net *net, int edge, int twin, bool is_line) {
    net->edges.items[edge].twin = twin;
    net->edges.items[edge].is_line = is_line;
    if (twin != NO_EDGE) {
        net->edges.items[twin].twin = edge;
        net->edges.items[twin].is_line = is_line;
    }
}

/* The edge takes the place of one that is going. */
static inline void take_over(Net *net, int edge, HalfEdge old) {
    join(net, edge, old.twin, old.is_line);
}

static inline void set_post(Net *net, int edge, int post) {
    net->edges.items[edge].post = post;
    net->posts.items[post].edge = edge;
}

void net_flip(Net *net, int edge) {
    int twin = twin_of(net, edge), back = previous_edge(edge), twin_back = previous_edge(twin);
    HalfEdge from_c = net->edges.items[back], from_d = net->edges.items[twin_back];
    post_at(net, edge)->edge = next_edge(twin);
    post_at(net, twin)->edge = next_edge(edge);
    set_post(net, edge, from_d.post);
    set_post(net, twin, from_c.post);
    take_over(net, edge, from_d);
    take_over(net, twin, from_c);
    join(net, back, twin_back, false);
}

/* The side to leave by is tried in a varying order, or the walk could go round in circles. */
int net_locate(const Net *net, int start, Point at) {
    for (uint64_t step = 0, sides = 0; sides < 3; sides++) {
        if (turn_of(post_at(net, start)->at, post_after(net, start)->at, at) < 0) {
            start = twin_of(net, start);
            start = scramble(++step) & 1 ? next_edge(start) : start;
            sides = UINT64_MAX;
        }
        start = next_edge(start);
    }
    return start;
}

/* A new face from `side` to the post. Returns the half-edge along that side. */
static int add_face(Net *net, HalfEdge side, int end, int post) {
    int edge = net->edges.count;
    net->edges.count += 3;
    net->prices.count++;
    set_post(net, edge, side.post);
    set_post(net, edge + 1, end);
    set_post(net, edge + 2, post);
    take_over(net, edge, side);
    return edge;
}

/* The face a, b, c becomes a, post, c. Returns the half-edge from the post to b in the new face. */
static int split_beside(Net *net, int edge, int post) {
    int next = next_edge(edge);
    int added =
        add_face(net, net->edges.items[next], net->edges.items[previous_edge(edge)].post, post);
    set_post(net, next, post);
    join(net, next, added + 1, false);
    return added + 2;
}

static void split_edge(Net *net, int edge, int post) {
    HalfEdge old = net->edges.items[edge];
    int onwards = split_beside(net, edge, post);
    if (old.twin != NO_EDGE)
        join(net, edge, split_beside(net, old.twin, post), old.is_line);
    join(net, onwards, old.twin, old.is_line);
}

static void split_face(Net *net, int edge, int post) {
    int next = next_edge(edge), back = previous_edge(edge);
    HalfEdge from_b = net->edges.items[next], from_c = net->edges.items[back];
    int second = add_face(net, from_b, from_c.post, post);
    int third = add_face(net, from_c, net->edges.items[edge].post, post);
    set_post(net, back, post);
    join(net, next, second + 2, false);
    join(net, second + 1, third + 2, false);
    join(net, third + 1, back, false);
}

bool net_insert(Net *net, int edge, int *post) {
    Point at = net->posts.items[*post].at;
    int under = NO_EDGE;
    for (int side = 0; side < 3; side++, edge = next_edge(edge)) {
        Point corner = post_at(net, edge)->at;
        if (corner.x == at.x && corner.y == at.y) {
            *post = net->edges.items[edge].post;
            return true;
        }
        under = turn_of(corner, post_after(net, edge)->at, at) ? under : edge;
    }
    if (!RESERVE(&net->edges, 6) || !RESERVE(&net->prices, 2))
        return false;
    if (under == NO_EDGE)
        split_face(net, edge, *post);
    else
        split_edge(net, under, *post);
    return true;
}

/* `inner` is a side of the face at the post that goes, and `outer` the third. */
static void close_face(Net *net, int inner, int outer) {
    int kept = twin_of(net, inner), first = inner - inner % 3;
    take_over(net, kept, net->edges.items[outer]);
    post_at(net, kept)->edge = kept;
    post_after(net, kept)->edge = next_edge(kept);
    for (int edge = first; edge < first + 3; edge++)
        net->edges.items[edge].post = NO_POST;
    net->prices.items[first / 3] = (Price){0};
}

void net_collapse(Net *net, int edge) {
    Post *going = post_at(net, edge);
    int twin = twin_of(net, edge), staying = net->edges.items[twin].post;
    FOR_SPOKES (spoke, net, going)
        net->edges.items[spoke].post = staying;
    close_face(net, previous_edge(edge), next_edge(edge));
    close_face(net, next_edge(twin), previous_edge(twin));
    going->edge = NO_EDGE;
}
