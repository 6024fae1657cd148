/* A side has a post where it crosses each knot. Between those, the worst point is pinned until all
 * fit. */
#include "propose/border.h"

enum { LEAST_GAP = FINE / 8, HALF = FINE / 2 };

/* Leaves a margin, so that no face finds fault with a point on the border. */
#define STRICTER 0.995F

typedef struct {
    const Field *field;
    const Profile *profile;
    int side;
    Posts *posts;
    Post last;
    Posts ahead; /* a stack */
} Side;

static Point point_on(const Side *side, int place) {
    Point far = field_corner(side->field);
    const Point points[SIDES] = {{place, 0}, {place, far.y}, {0, place}, {far.x, place}};
    return points[side->side];
}

static int sample_on(const Side *side, int index) {
    Point at = point_on(side, index * FINE);
    return field_at(side->field, at.x / FINE, at.y / FINE);
}

/* In tolerances. The place is a sample, or halfway between two. */
static float error_at(const Side *side, int place, float height) {
    float truth =
        (float)(sample_on(side, place / FINE) + sample_on(side, (place + HALF) / FINE)) / 2;
    return fabsf(height - truth) / (side->field->tolerance * (place % FINE ? HALFWAY_SLACK : 1));
}

static Post pin_on(const Side *side, int place) {
    return (Post){point_on(side, place), field_height(side->field, point_on(side, place))};
}

/* -1 if all fit. */
static int worst_place(const Side *side, const Post *from, const Post *to) {
    int first = place_along(side->side, from->at), last = place_along(side->side, to->at),
        found = -1;
    double rise = ((double)to->height - from->height) / (last - first);
    float worst = STRICTER;
    for (int place = first / HALF * HALF + HALF; place < last; place += HALF) {
        float error = error_at(side, place, (float)(from->height + rise * (place - first)));
        found = error > worst ? place : found;
        worst = MAX(worst, error);
    }
    return found;
}

/* Adds the post, after as many pins as the way to it needs. */
static bool reach(Side *side, Post post) {
    Posts *ahead = &side->ahead;
    bool ok = PUSH(ahead, post);
    while (ok && ahead->count) {
        int place = worst_place(side, &side->last, &ahead->items[ahead->count - 1]);
        if (place < 0)
            side->last = ahead->items[--ahead->count];
        ok = place < 0 ? PUSH(side->posts, side->last) : PUSH(ahead, pin_on(side, place));
    }
    return ok;
}

static bool cross_knots(Side *side, int index, int end) {
    const Profile *profile = side->profile;
    int from = sample_on(side, index), to = sample_on(side, index + 1);
    for (int i = 0; i < profile->count; i++) {
        int knot = from < to ? i : profile->count - 1 - i;
        if ((from > profile->thresholds[knot]) == (to > profile->thresholds[knot]))
            continue;
        int place = index * FINE + nearest_int(knot_share(profile, knot, from, to) * FINE);
        if (place < place_along(side->side, side->last.at) + LEAST_GAP || place > end - LEAST_GAP)
            continue;
        Post post = knot_post(profile, knot, point_on(side, place));
        bool misses = place % HALF == 0 && error_at(side, place, post.height) > STRICTER;
        if (!reach(side, misses ? pin_on(side, place) : post))
            return false;
    }
    return true;
}

static Post corner_post(const Field *field, const Profile *profile, Point at) {
    Post post = {at, field_height(field, at)};
    for (int knot = 0; knot < profile->count; knot += profile->count - 1)
        if (fabsf(post.height - profile->heights[knot]) <= STRICTER * field->tolerance)
            return knot_post(profile, knot, at);
    return post;
}

bool border_lay(const Field *field, const Profile *profile, Posts *posts, Border *border) {
    static const int ends[SIDES][2] = {{0, 1}, {3, 2}, {0, 3}, {1, 2}};
    Point far = field_corner(field);
    const Point corners[] = {{0, 0}, {far.x, 0}, far, {0, far.y}};
    Side side = {field, profile, .posts = posts};
    bool ok = true;
    for (int i = 0; ok && i < 4; i++)
        ok = PUSH(posts, corner_post(field, profile, corners[i]));
    for (; ok && side.side < SIDES; side.side++) {
        int end = place_along(side.side, far);
        border->first[side.side] = posts->count;
        side.last = posts->items[ends[side.side][0]];
        for (int index = 0; ok && index < end / FINE; index++)
            ok = cross_knots(&side, index, end);
        ok = ok && reach(&side, posts->items[ends[side.side][1]]);
        posts->count--; /* that corner is there already */
    }
    border->first[SIDES] = posts->count;
    free(side.ahead.items);
    return ok;
}

int border_from(const Border *border, const Posts *posts, int side, int place) {
    int low = border->first[side], high = border->first[side + 1];
    while (low < high) {
        int middle = (low + high) / 2;
        if (place_along(side, posts->items[middle].at) < place)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
