/* The crossings are visited row by row. A wall's side that has left a corner, or the border, waits
 * as an open port until the next corner on its line takes it. */
#include "propose/proposal.h"
#include "scene/half_edges.h"

/* Posts, in rising order across the wall. */
typedef struct {
    int posts[MOST_KNOTS];
} Port;

typedef struct {
    Proposal *proposal;
    const Stamp *stamp;
    Lattice lattice;
    Port *open; /* for each line that runs down */
    uint16_t *window;
    int corners, unlike;
    bool is_lattice; /* so far */
    bool failed;
} Stamper;

static void add_face(Stamper *stamper, int a, int b, int c, bool is_proven) {
    Proposal *proposal = stamper->proposal;
    const Post *posts = proposal->posts->items;
    Ints *faces = &proposal->faces;
    stamper->failed |= !(PUSH(faces, a) && PUSH(faces, b) && PUSH(faces, c));
    if (!is_proven && proposal->sides_fit)
        proposal->sides_fit =
            turn_of(posts[a].at, posts[b].at, posts[c].at) > 0 &&
            face_misfit(proposal->field, &posts[a], &posts[b], &posts[c], 1).worst <= 1;
}

static void add_strips(Stamper *stamper, int axis, const Port *earlier, const Port *later) {
    const int *a = (axis == ACROSS ? earlier : later)->posts,
              *b = (axis == ACROSS ? later : earlier)->posts;
    for (int i = 1; stamper->is_lattice && i < stamper->proposal->profile->count; i++) {
        add_face(stamper, a[i - 1], b[i - 1], b[i], false);
        add_face(stamper, a[i - 1], b[i], a[i], false);
    }
}

/* Whether a wall's side meets the border on that line; the border's posts there are its port. */
static bool find_border_port(Stamper *stamper, int side, int line, Port *port) {
    const Proposal *proposal = stamper->proposal;
    const Lattice *lattice = &stamper->lattice;
    int axis = side < LEFT_SIDE ? ACROSS : DOWN, reach = stamper->stamp->reach;
    int tile = side == TOP_SIDE || side == LEFT_SIDE ? 0 : lattice->lines[!axis].count;
    if (axis == ACROSS
            ? lattice_has_wall(lattice, line, tile) == lattice_has_wall(lattice, line + 1, tile)
            : lattice_has_wall(lattice, tile, line) == lattice_has_wall(lattice, tile, line + 1))
        return false;
    int middle = lattice->lines[axis].items[line];
    int first = border_from(&proposal->border, proposal->posts, side, (middle + 1 - reach) * FINE);
    int end = border_from(&proposal->border, proposal->posts, side, (middle + reach) * FINE);
    stamper->is_lattice &= end - first == proposal->profile->count;
    for (int i = 0; i < MOST_KNOTS; i++)
        port->posts[i] = first + i;
    return true;
}

static void close_at_border(Stamper *stamper, int side, int line, const Port *open) {
    Port port;
    if (find_border_port(stamper, side, line, &port))
        add_strips(stamper, side == RIGHT_SIDE ? ACROSS : DOWN, open, &port);
}

/* Returns its first post. */
static int copy_stamp(Stamper *stamper, Posture posture) {
    const Stamp *stamp = stamper->stamp;
    Posts *posts = stamper->proposal->posts;
    int first = posts->count;
    for (int i = 0; i < stamp->posts.count; i++) {
        Post post = stamp->posts.items[i];
        post.at = (Point){posture.origin.x * FINE + posture.ways.x * post.at.x,
                          posture.origin.y * FINE + posture.ways.y * post.at.y};
        if (posture.is_inverted) {
            post.height = (float)(stamp->floor + stamp->top) - post.height;
            post.level = post.level ? ON_FLOOR + ON_TOP - post.level : SLOPED;
        }
        posts->items[posts->count++] = post;
    }
    lattice_window(&stamper->lattice, posture, stamp->reach, stamper->window);
    bool fits = stamp_fits(stamp, stamper->window), is_mirrored = posture.ways.x != posture.ways.y;
    stamper->corners++;
    stamper->unlike += !fits;
    for (const int *face = stamp->faces.items; face < stamp->faces.items + stamp->faces.count;
         face += 3)
        add_face(stamper, first + face[0], first + face[1 + is_mirrored],
                 first + face[2 - is_mirrored], fits);
    return first;
}

/* A port with no stamp, just inside the crossing's window; `way` is -1 before it and 1 after. */
static Port add_bare_port(Stamper *stamper, Point crossing, int axis, int way, bool rises) {
    const Profile *profile = stamper->proposal->profile;
    const Ints *lines = stamper->lattice.lines;
    Posts *posts = stamper->proposal->posts;
    Port port = {0};
    for (int i = 0; i < profile->count; i++) {
        int at[] = {lines[ACROSS].items[crossing.x] * FINE + FINE / 2,
                    lines[DOWN].items[crossing.y] * FINE + FINE / 2};
        at[axis] += way * (stamper->stamp->reach * FINE - FINE * 3 / 4);
        at[!axis] += nearest_int(profile->offsets[i] * FINE);
        port.posts[i] = posts->count;
        posts->items[posts->count++] =
            knot_post(profile, rises ? i : profile->count - 1 - i, (Point){at[ACROSS], at[DOWN]});
    }
    return port;
}

/* Where walls touch only by a corner, the repair meshes the window. */
static void leave_gap(Stamper *stamper, Point crossing, Port *open_across) {
    bool starts_high = lattice_has_wall(&stamper->lattice, crossing.x, crossing.y);
    stamper->proposal->sides_fit = false;
    for (int axis = ACROSS; axis <= DOWN; axis++) {
        Port *open = axis == ACROSS ? open_across : &stamper->open[crossing.x];
        Port port = add_bare_port(stamper, crossing, axis, -1, !starts_high);
        add_strips(stamper, axis, open, &port);
        *open = add_bare_port(stamper, crossing, axis, 1, starts_high);
    }
}

static void visit(Stamper *stamper, Point crossing, Port *open_across) {
    const Lattice *lattice = &stamper->lattice;
    Posture posture = lattice_posture(lattice, crossing, stamper->stamp->reach);
    stamper->failed |=
        !RESERVE(stamper->proposal->posts, MAX(stamper->stamp->posts.count, 4 * MOST_KNOTS));
    if (stamper->failed)
        return;
    if (!posture.ways.x) {
        bool here = lattice_has_wall(lattice, crossing.x, crossing.y);
        if (here != lattice_has_wall(lattice, crossing.x + 1, crossing.y) &&
            here != lattice_has_wall(lattice, crossing.x, crossing.y + 1))
            leave_gap(stamper, crossing, open_across);
        return;
    }
    int first = copy_stamp(stamper, posture), count = stamper->proposal->profile->count;
    const int ways[] = {[ACROSS] = posture.ways.x, [DOWN] = posture.ways.y};
    for (int axis = ACROSS; axis <= DOWN; axis++) {
        Port port = {0}, *open = axis == ACROSS ? open_across : &stamper->open[crossing.x];
        for (int i = 0; i < count; i++)
            port.posts[i] =
                first + stamper->stamp->ports[axis][ways[!axis] > 0 ? i : count - 1 - i];
        if (ways[axis] > 0)
            *open = port;
        else
            add_strips(stamper, axis, open, &port);
    }
}

static void visit_all(Stamper *stamper) {
    const Ints *lines = stamper->lattice.lines;
    for (int x = 0; x < lines[ACROSS].count; x++)
        find_border_port(stamper, TOP_SIDE, x, &stamper->open[x]);
    for (int y = 0; y < lines[DOWN].count && stamper->is_lattice && !stamper->failed; y++) {
        Port open = {0};
        find_border_port(stamper, LEFT_SIDE, y, &open);
        for (int x = 0; x < lines[ACROSS].count; x++)
            visit(stamper, (Point){x, y}, &open);
        close_at_border(stamper, RIGHT_SIDE, y, &open);
    }
    for (int x = 0; x < lines[ACROSS].count; x++)
        close_at_border(stamper, BOTTOM_SIDE, x, &stamper->open[x]);
}

bool propose_stamps(Proposal *proposal, const Stamp *stamp, bool *is_made) {
    Stamper stamper = {proposal, stamp};
    bool ok = lattice_find(&stamper.lattice, proposal->field, stamp->floor, stamp->top) &&
              (stamper.open = NEW(Port, stamper.lattice.lines[ACROSS].count)) &&
              (stamper.window = NEW(uint16_t, 4 * stamp->reach * stamp->reach));
    stamper.is_lattice = proposal->sides_fit = ok && stamper.lattice.reach >= stamp->reach;
    if (stamper.is_lattice)
        visit_all(&stamper);
    *is_made =
        stamper.is_lattice && stamper.corners - stamper.unlike >= ALIKE_ENOUGH * stamper.corners;
    lattice_free(&stamper.lattice);
    free(stamper.open);
    free(stamper.window);
    return ok && (!stamper.failed || fail_for_memory());
}
