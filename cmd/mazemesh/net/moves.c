#include "net/moves.h"

/* Thinner faces shade as streaks, or turn over when their corners are rounded to floats. */
enum { THINNEST = FINE / 8, THINNEST_LEVEL = FINE / 32 };
enum { MOST_SPOKES = 48, RELAX_TRIES = 3 };

#define DAMPING 0.03
#define OVERSHOOT 1.4

/* At a stamp's rim there is only level ground, and the strips of the walls that leave. */
static bool suits_rim(const Post *a, const Post *b, const Post *c) {
    int knots = MAX(MAX(a->knot, b->knot), c->knot) - MIN(MIN(a->knot, b->knot), c->knot);
    return !(a->is_rim || b->is_rim || c->is_rim) || is_level_face(a, b, c) ||
           (a->ports & b->ports & c->ports && knots <= 1);
}

Price price_of(Net *net, const Post *a, const Post *b, const Post *c) {
    int64_t area = turn_of(a->at, b->at, c->at);
    Point extent = extent_of(a->at, b->at, c->at);
    int64_t length = MAX(extent.x, extent.y);
    int64_t least = length * (is_level_face(a, b, c) ? THINNEST_LEVEL : THINNEST);
    net->scans++;
    if (area <= 0 || (net->field.spread && (area < least || !suits_rim(a, b, c))))
        return (Price){BARRED, BARRED};
    Misfit misfit = face_misfit(&net->field, a, b, c, net->hinge);
    if (area >= least)
        return (Price){misfit.cost, misfit.worst};
    float thinness = MIN((float)least / (float)area, 1e4F);
    return (Price){misfit.cost + thinness * thinness, MAX(misfit.worst, 1.5F)};
}

static Price price_from(Net *net, int edge) {
    return price_of(net, post_at(net, edge), post_after(net, edge), post_opposite(net, edge));
}

Misfit misfit_at(const Net *net, int edge, float hinge) {
    return face_misfit(&net->field, post_at(net, edge), post_after(net, edge),
                       post_opposite(net, edge), hinge);
}

void price_all(Net *net, float hinge) {
    net->hinge = hinge;
    for (int face = 0; face < net->prices.count; face++)
        net->prices.items[face] = is_gone(net, 3 * face) ? (Price){0} : price_from(net, 3 * face);
}

void price_round(Net *net, const Post *post) {
    FOR_SPOKES (spoke, net, post)
        net->prices.items[spoke / 3] = price_from(net, spoke);
}

static Price add_prices(Price a, Price b) {
    return (Price){a.cost + b.cost, MAX(a.worst, b.worst)};
}

Price price_at(const Net *net, const Post *post) {
    Price total = {0};
    FOR_SPOKES (spoke, net, post)
        total = add_prices(total, net->prices.items[spoke / 3]);
    return total;
}

bool try_flip(Net *net, int edge) {
    if (!net_can_flip(net, edge))
        return false;
    int twin = twin_of(net, edge);
    const Post *a = post_at(net, edge), *b = post_at(net, twin), *c = post_opposite(net, edge),
               *d = post_opposite(net, twin);
    Price *own = &net->prices.items[edge / 3], *other = &net->prices.items[twin / 3];
    /* Level ground is the same either way, so there the better shape wins. */
    bool is_level = is_level_face(a, b, c) && d->level == a->level;
    float to_beat = is_level ? INFINITY : (own->cost + other->cost) * 0.999F;
    if (is_level ? !net_breaks_delaunay(net, edge) : to_beat == 0)
        return false;
    Price first = price_of(net, d, b, c);
    Price second = first.cost < to_beat ? price_of(net, c, a, d) : first;
    if (first.cost + second.cost >= to_beat)
        return false;
    net_flip(net, edge);
    *own = first;
    *other = second;
    return true;
}

static bool try_move(Net *net, Post *post, Vec2 by, double rise) {
    Post before = *post;
    Price prices[MOST_SPOKES];
    float budget = price_at(net, post).cost;
    post->at.x += post->moves & MOVES_X ? nearest_int(by.x) : 0;
    post->at.y += post->moves & MOVES_Y ? nearest_int(by.y) : 0;
    post->height += post->moves & MOVES_UP ? (float)rise : 0;
    int count = 0;
    FOR_SPOKES (spoke, net, post)
        if (++count > MOST_SPOKES ||
            turn_of(post->at, post_after(net, spoke)->at, post_opposite(net, spoke)->at) <= 0)
            budget = 0;
    count = 0;
    FOR_SPOKES (spoke, net, post) {
        if (budget <= 0)
            break;
        prices[count] = price_from(net, spoke);
        budget -= prices[count++].cost;
    }
    if (budget <= 0) {
        *post = before;
        return false;
    }
    for (int i = 0, spoke = post->edge; i < count; i++, spoke = next_spoke(net, spoke))
        net->prices.items[spoke / 3] = prices[i];
    return true;
}

/* Each row is three factors and the wanted sum. The matrix is positive definite. */
static void solve(double rows[3][4], double *answer) {
    for (int pivot = 0; pivot < 3; pivot++) {
        for (int row = 0; row < 3; row++) {
            double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (int column = 0; column < 4; column++)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
    for (int row = 0; row < 3; row++)
        answer[row] = CLAMP(rows[row][3] / rows[row][row], -1e3, 1e3);
}

/* One damped Gauss-Newton step, in pixels and tolerances. */
bool try_relax(Net *net, Post *post) {
    double rows[3][4] = {{4 * DAMPING}, {0, 4 * DAMPING}, {0, 0, DAMPING}}, step[3];
    if (!post->moves || price_at(net, post).cost < 1e-6F)
        return false;
    FOR_SPOKES (spoke, net, post) {
        if (net->prices.items[spoke / 3].cost == 0)
            continue;
        Misfit misfit = misfit_at(net, spoke, net->hinge);
        double effects[] = {post->moves & MOVES_X ? -misfit.slope.x : 0,
                            post->moves & MOVES_Y ? -misfit.slope.y : 0,
                            post->moves & MOVES_UP ? 1 : 0};
        net->scans++;
        for (int row = 0; row < 3; row++) {
            rows[row][3] -= misfit.pull * effects[row];
            for (int column = 0; column < 3; column++)
                rows[row][column] += misfit.weight * effects[row] * effects[column];
        }
    }
    solve(rows, step);
    double share = OVERSHOOT;
    for (int i = 0; i < RELAX_TRIES; i++) {
        if (try_move(net, post, vec2_scale((Vec2){step[0], step[1]}, share * FINE),
                     step[2] * share * net->field.tolerance))
            return true;
        share *= 0.4;
    }
    return false;
}

static double random_swing(Net *net) {
    return 2 * random_fraction(&net->random) - 1;
}

bool try_shake(Net *net, Post *post, int reach) {
    Point last = field_corner(&net->field), to = post->at;
    double size = random_swing(net);
    to.x += post->moves & MOVES_X ? (int)(random_swing(net) * size * size * reach) : 0;
    to.y += post->moves & MOVES_Y ? (int)(random_swing(net) * size * size * reach) : 0;
    if (!post->moves || to.x <= 0 || to.y <= 0 || to.x >= last.x || to.y >= last.y)
        return false;
    double rise = field_height(&net->field, to) - field_height(&net->field, post->at) +
                  0.2 * random_swing(net) * net->field.tolerance;
    return try_move(net, post, (Vec2){to.x - post->at.x, to.y - post->at.y}, rise);
}

Price price_of_collapse(Net *net, int edge, Price limit) {
    const Post *going = post_at(net, edge), *staying = post_after(net, edge);
    Price total = {0};
    FOR_SPOKES (spoke, net, going) {
        const Post *b = post_after(net, spoke), *c = post_opposite(net, spoke);
        if (b != staying && c != staying && turn_of(staying->at, b->at, c->at) <= 0)
            return (Price){BARRED, BARRED};
    }
    FOR_SPOKES (spoke, net, going) {
        const Post *b = post_after(net, spoke), *c = post_opposite(net, spoke);
        if (b != staying && c != staying)
            total = add_prices(total, price_of(net, staying, b, c));
        if (total.cost > limit.cost || total.worst > limit.worst)
            break;
    }
    return total;
}

bool try_remove(Net *net, Post *post) {
    FOR_SPOKES (spoke, net, post) {
        const Post *staying = post_after(net, spoke);
        if ((post->level && staying->level != post->level) ||
            price_of_collapse(net, spoke, (Price){BARRED, 1}).worst > 1)
            continue;
        net_collapse(net, spoke);
        price_round(net, staying);
        return true;
    }
    return false;
}
