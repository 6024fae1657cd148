/* Propose, verify, repair. Stamps are tried first, then contours, and the general mesher last. No
 * face is kept that has not been held to the samples, so a wrong guess costs only time. */
#include "terrain/piece.h"

#include "net/delaunay.h"
#include "net/repair.h"
#include "propose/proposal.h"

/* A proposal that needs more pins than these, and this share of its posts, was a bad one. */
enum { FREE_PINS = 500, POSTS_A_PIN = 3 };

static bool list_edges(Proposal *proposal, bool only_level) {
    const Ints *faces = &proposal->faces;
    const Post *posts = proposal->posts->items;
    proposal->lines.count = 0;
    for (int edge = 0; edge < faces->count; edge++) {
        int from = faces->items[edge], to = faces->items[next_edge(edge)];
        if ((!only_level || posts[from].level & posts[to].level) &&
            !(PUSH(&proposal->lines, from) && PUSH(&proposal->lines, to)))
            return false;
    }
    return true;
}

/* The walls' sides lie on the right of their foot and crest lines, which this uses up. */
static bool clear_sides(Net *net, Ints *lines) {
    int count = lines->count;
    lines->count = 0;
    for (int i = 0; i < count; i += 2) {
        const Post *from = &net->posts.items[lines->items[i]];
        int edge = net_find_edge(net, from, &net->posts.items[lines->items[i + 1]]);
        if (edge != NO_EDGE && post_at(net, edge) == from)
            lines->items[lines->count++] = edge;
    }
    while (lines->count) {
        int edge = lines->items[--lines->count];
        for (; !is_gone(net, edge); edge = next_edge(edge)) {
            HalfEdge *side = &net->edges.items[edge];
            side->post = NO_POST;
            if (side->twin != NO_EDGE && !side->is_line && !PUSH(lines, side->twin))
                return false;
        }
    }
    return true;
}

/* The faces from `first` on fit, and all of them cover the field once. */
static bool covers_field(const Net *net, const Ints *faces, int first) {
    const Post *posts = net->posts.items;
    Point far = field_corner(&net->field);
    int64_t area = 0;
    for (int i = 0; i < faces->count; i += 3) {
        const Post *a = &posts[faces->items[i]], *b = &posts[faces->items[i + 1]],
                   *c = &posts[faces->items[i + 2]];
        area += turn_of(a->at, b->at, c->at);
        if (i >= first && face_misfit(&net->field, a, b, c, 1).worst > 1)
            return false;
    }
    return area == 2 * (int64_t)far.x * far.y;
}

/* Where the sides fit as they are, only floors and tops need triangulating. */
static bool fill_levels(Net *net, Proposal *proposal, Ints *faces, bool *fits) {
    int sides = proposal->faces.count;
    if (!list_edges(proposal, true) ||
        !net_triangulate(net, proposal->border.first[SIDES], &proposal->lines) ||
        !clear_sides(net, &proposal->lines) || !net_list_faces(net, &proposal->faces))
        return false;
    *fits = covers_field(net, &proposal->faces, sides);
    if (*fits) {
        *faces = proposal->faces;
        proposal->faces = (Ints){0};
    } else {
        proposal->faces.count = sides;
    }
    return true;
}

static bool build(Net *net, const Proposal *proposal, int most_pins, Ints *faces, bool *fits) {
    return net_triangulate(net, net->posts.count, &proposal->lines) &&
           net_repair(net, most_pins, fits) && (!*fits || net_list_faces(net, faces));
}

static int fair_pins(const Net *net) {
    return FREE_PINS + net->posts.count / POSTS_A_PIN;
}

static bool try_stamps(Net *net, Proposal *proposal, const Stamp *stamp, Ints *faces, bool *fits) {
    bool is_made = false;
    if (stamp->reach && !propose_stamps(proposal, stamp, &is_made))
        return false;
    if (is_made && proposal->sides_fit && !fill_levels(net, proposal, faces, fits))
        return false;
    return !is_made || *fits ||
           (list_edges(proposal, false) && build(net, proposal, fair_pins(net), faces, fits));
}

static void withdraw(Proposal *proposal) {
    proposal->posts->count = proposal->border.first[SIDES];
    proposal->lines.count = 0;
}

bool piece_mesh(Piece *piece, const Style *style) {
    piece->field.tolerance = style->tolerance;
    Net net = {piece->field};
    Proposal proposal = {&net.field, &style->profile, .posts = &net.posts};
    bool fits = false, ok = border_lay(&net.field, &style->profile, &net.posts, &proposal.border) &&
                            try_stamps(&net, &proposal, &style->stamp, &piece->faces, &fits);
    if (ok && !fits && style->profile.count) {
        withdraw(&proposal);
        ok = propose_contours(&proposal) &&
             build(&net, &proposal, fair_pins(&net), &piece->faces, &fits);
    }
    piece->has_levels = fits;
    if (ok && !fits) {
        withdraw(&proposal);
        ok = propose_by_decimating(&proposal) &&
             build(&net, &proposal, INT_MAX, &piece->faces, &fits);
    }
    piece->border_posts = proposal.border.first[SIDES];
    piece->posts = net.posts;
    net.posts = (Posts){0};
    net_free(&net);
    free(proposal.lines.items);
    free(proposal.faces.items);
    return ok;
}

bool piece_coarsen(Piece *piece, float tolerance) {
    piece->field.tolerance = tolerance;
    Net net = {piece->field, piece->posts};
    bool ok = net_from_faces(&net, &piece->faces);
    if (ok) {
        net_thin(&net, piece->border_posts);
        piece->faces.count = 0;
        ok = net_list_faces(&net, &piece->faces);
    }
    net.posts = (Posts){0};
    net_free(&net);
    return ok;
}

void piece_measure(Piece *piece) {
    const Post *posts = piece->posts.items;
    float worst = 0;
    for (const int *face = piece->faces.items; face < piece->faces.items + piece->faces.count;
         face += 3) {
        Misfit misfit =
            face_misfit(&piece->field, &posts[face[0]], &posts[face[1]], &posts[face[2]], worst);
        worst = MAX(worst, misfit.worst_on_sample);
    }
    piece->error = worst * piece->field.tolerance;
}

void piece_free(Piece *piece) {
    free(piece->posts.items);
    free(piece->faces.items);
}
