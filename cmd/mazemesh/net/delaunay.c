/* Posts go in from a coarse sample of them to all, with Lawson's flips after each. A line is then
 * cleared by flipping the edges that cross it (Sloan, "A fast algorithm for generating constrained
 * Delaunay triangulations"). */
#include "net/delaunay.h"

enum { COARSEST_STRIDE = 343, STRIDE_RATIO = 7 };

typedef struct {
    Net *net;
    int *stand_in; /* for each post, the one at its place in the net */
    Ints crossing; /* pairs of posts */
    Ints doubtful; /* half-edges after an insertion, and pairs of posts after a line */
} Builder;

static bool should_flip(const Net *net, int edge) {
    return twin_of(net, edge) != NO_EDGE && !net->edges.items[edge].is_line &&
           net_breaks_delaunay(net, edge);
}

static bool add_post(Builder *builder, int post, int *near) {
    Net *net = builder->net;
    Ints *doubtful = &builder->doubtful;
    int *placed = &builder->stand_in[post];
    *placed = post;
    if (!net_insert(net, net_locate(net, net->posts.items[*near].edge, net->posts.items[post].at),
                    placed))
        return false;
    *near = *placed;
    FOR_SPOKES (spoke, net, &net->posts.items[*placed])
        if (!PUSH(doubtful, next_edge(spoke)))
            return false;
    while (doubtful->count) {
        int edge = doubtful->items[--doubtful->count], twin = twin_of(net, edge);
        if (!should_flip(net, edge))
            continue;
        net_flip(net, edge);
        if (!PUSH(doubtful, edge) || !PUSH(doubtful, next_edge(twin)))
            return false;
    }
    return true;
}

static bool add_posts(Builder *builder, int sloped_from) {
    const Posts *posts = &builder->net->posts;
    for (int stride = COARSEST_STRIDE, near = 0; stride; stride /= STRIDE_RATIO)
        for (int post = 0; post < posts->count; post += stride)
            if (builder->stand_in[post] == NO_POST &&
                (post < sloped_from || posts->items[post].level) && !add_post(builder, post, &near))
                return false;
    return true;
}

static bool push_pair(Ints *pairs, const Net *net, const Post *a, const Post *b) {
    return PUSH(pairs, (int)(a - net->posts.items)) && PUSH(pairs, (int)(b - net->posts.items));
}

static int edge_of_pair(const Net *net, const int *pair) {
    return net_find_edge(net, &net->posts.items[pair[0]], &net->posts.items[pair[1]]);
}

/* Lists the edges that cross the line, up to the first post on it, which becomes *end. That is NULL
 * if another line is in the way. */
static bool list_crossing(Builder *builder, const Post *from, const Post **end) {
    const Net *net = builder->net;
    Point to = (*end)->at;
    int edge = NO_EDGE;
    builder->crossing.count = 0;
    FOR_SPOKES (spoke, net, from) {
        int64_t left = turn_of(from->at, post_after(net, spoke)->at, to),
                right = turn_of(from->at, post_opposite(net, spoke)->at, to);
        if (left >= 0 && right <= 0 && (!left || !right)) {
            *end = left ? post_opposite(net, spoke) : post_after(net, spoke);
            return true;
        }
        edge = left > 0 && right < 0 ? next_edge(spoke) : edge;
    }
    while (!net->edges.items[edge].is_line) {
        if (!push_pair(&builder->crossing, net, post_at(net, edge), post_after(net, edge)))
            return false;
        int twin = twin_of(net, edge);
        int64_t side = turn_of(from->at, to, post_opposite(net, twin)->at);
        if (!side) {
            *end = post_opposite(net, twin);
            return true;
        }
        edge = side > 0 ? next_edge(twin) : previous_edge(twin);
    }
    *end = NULL;
    return true;
}

static bool flip_crossing(Builder *builder, Point from, Point to) {
    Net *net = builder->net;
    Ints *crossing = &builder->crossing;
    while (crossing->count) {
        int count = crossing->count;
        crossing->count = 0;
        for (int i = 0; i < count; i += 2) {
            int edge = edge_of_pair(net, &crossing->items[i]);
            if (net_can_flip(net, edge)) {
                net_flip(net, edge);
                edge = previous_edge(edge);
            }
            const Post *a = post_at(net, edge), *b = post_after(net, edge);
            int64_t one = turn_of(from, to, a->at), other = turn_of(from, to, b->at);
            bool crosses = (one > 0 && other < 0) || (one < 0 && other > 0);
            if (!push_pair(crosses ? crossing : &builder->doubtful, net, a, b))
                return false;
        }
    }
    return true;
}

static bool settle_pairs(Builder *builder) {
    Net *net = builder->net;
    Ints *doubtful = &builder->doubtful;
    while (doubtful->count) {
        doubtful->count -= 2;
        int edge = edge_of_pair(net, &doubtful->items[doubtful->count]);
        if (edge == NO_EDGE || !should_flip(net, edge))
            continue;
        const Post *round[] = {post_at(net, edge), post_opposite(net, edge), post_after(net, edge),
                               post_opposite(net, twin_of(net, edge))};
        net_flip(net, edge);
        for (int i = 0; i < 4; i++)
            if (!push_pair(doubtful, net, round[i], round[(i + 1) % 4]))
                return false;
    }
    return true;
}

static bool add_line(Builder *builder, const Post *from, const Post *to) {
    Net *net = builder->net;
    for (const Post *end = to; from != to; from = end, end = to) {
        int edge = net_find_edge(net, from, to);
        if (edge == NO_EDGE) {
            if (!list_crossing(builder, from, &end) ||
                (end && !flip_crossing(builder, from->at, end->at)))
                return false;
            if (!end)
                return true;
            edge = net_find_edge(net, from, end);
        }
        net->edges.items[edge].is_line = true;
        if (twin_of(net, edge) != NO_EDGE)
            net->edges.items[twin_of(net, edge)].is_line = true;
        if (!settle_pairs(builder))
            return false;
    }
    return true;
}

bool net_triangulate(Net *net, int sloped_from, const Ints *lines) {
    Builder builder = {net, NEW(int, net->posts.count)};
    bool ok = builder.stand_in && net_from_faces(net, &(Ints){(int[]){0, 1, 2, 0, 2, 3}, 6});
    for (int post = 0; ok && post < net->posts.count; post++)
        builder.stand_in[post] = post < 4 ? post : NO_POST;
    ok = ok && add_posts(&builder, sloped_from);
    for (int i = 0; ok && i < lines->count; i += 2)
        ok = add_line(&builder, &net->posts.items[builder.stand_in[lines->items[i]]],
                      &net->posts.items[builder.stand_in[lines->items[i + 1]]]);
    free(builder.stand_in);
    free(builder.crossing.items);
    free(builder.doubtful.items);
    return ok;
}
