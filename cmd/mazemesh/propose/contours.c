/* Each knot's contour is followed from sample to sample, and then cut into the longest chords that
 * stay in a band round it. The band is wider where the wall is less steep. */
#include "propose/proposal.h"

#include <string.h>

enum { SHORTEST_LOOP = 8, MARGIN = FINE / 8 };

/* Of the tolerance. */
#define BAND 0.55

/* Neighbouring samples: one past the knot, and one not. */
typedef struct {
    Point high, low;
} Crossing;

typedef struct {
    int from;
    Vec2 bulge; /* from the chord to the middle of the band that its points need */
} Chord;

typedef struct {
    Proposal *proposal;
    int knot;
    uint8_t *seen; /* for each sample, a bit for each knot whose contour has passed on its right */
    ARRAY(Vec2) points;
    ARRAY(Chord) chords;
} Tracer;

static inline bool holds(const Field *field, Point at) {
    return at.x >= 0 && at.y >= 0 && at.x < field->width && at.y < field->height;
}

static inline Point way_on(Crossing crossing) {
    return (Point){crossing.high.y - crossing.low.y, crossing.low.x - crossing.high.x};
}

static inline Point moved(Point at, Point by) {
    return (Point){at.x + by.x, at.y + by.y};
}

/* Ends at the border, or back at the start, which is then listed twice. */
static bool follow(Tracer *tracer, Crossing start, bool *is_loop) {
    const Field *field = tracer->proposal->field;
    const Profile *profile = tracer->proposal->profile;
    int threshold = profile->thresholds[tracer->knot];
    tracer->points.count = 0;
    for (Crossing at = start;;) {
        double share = knot_share(profile, tracer->knot, field_at(field, at.high.x, at.high.y),
                                  field_at(field, at.low.x, at.low.y));
        *is_loop = tracer->points.count && memcmp(&at, &start, sizeof at) == 0;
        if (!PUSH(&tracer->points,
                  vec2_mix((Vec2){at.high.x, at.high.y}, (Vec2){at.low.x, at.low.y}, share)))
            return false;
        if (at.low.x > at.high.x)
            tracer->seen[at.high.y * field->width + at.high.x] |= (uint8_t)(1 << tracer->knot);
        Crossing ahead = {moved(at.high, way_on(at)), moved(at.low, way_on(at))};
        if (*is_loop || !holds(field, ahead.high))
            return true;
        if (field_at(field, ahead.high.x, ahead.high.y) <= threshold)
            at.low = ahead.high;
        else if (field_at(field, ahead.low.x, ahead.low.y) > threshold)
            at.high = ahead.low;
        else
            at = ahead;
    }
}

static bool chord_fits(const Vec2 *points, int to, double band, Chord *chord) {
    Vec2 from = points[chord->from], way = vec2_sub(points[to], from);
    double least = 0, most = 0, squared = vec2_dot(way, way);
    for (int i = chord->from + 1; i < to; i++) {
        double aside = vec2_cross(way, vec2_sub(points[i], from));
        least = MIN(least, aside);
        most = MAX(most, aside);
    }
    if (squared < 1e-6 || (most - least) * (most - least) > band * band * squared)
        return false;
    chord->bulge = vec2_scale((Vec2){-way.y, way.x}, (least + most) / 2 / squared);
    return true;
}

static double band_of(const Tracer *tracer) {
    const Profile *profile = tracer->proposal->profile;
    double slope = 0;
    for (int knot = MAX(tracer->knot, 1); knot <= MIN(tracer->knot + 1, profile->count - 1); knot++)
        slope += (profile->heights[knot] - profile->heights[knot - 1]) /
                 (profile->offsets[knot] - profile->offsets[knot - 1]) / 2;
    return BAND * tracer->proposal->field->tolerance / MAX(slope, 1);
}

static bool cut_chords(Tracer *tracer, int longest) {
    double band = band_of(tracer);
    tracer->chords.count = 0;
    for (int from = 0, length = SHORTEST_LOOP, last = tracer->points.count - 1; from < last;
         from += length) {
        Chord chord = {from};
        int too_long = MIN(longest, last - from) + 1, trial = length;
        for (length = 1; length + 1 < too_long; trial = MIN(2 * length, (length + too_long) / 2)) {
            trial = CLAMP(trial, length + 1, too_long - 1);
            if (chord_fits(tracer->points.items, from + trial, band, &chord))
                length = trial;
            else
                too_long = trial;
        }
        if (!PUSH(&tracer->chords, chord))
            return false;
    }
    return true;
}

/* The border's own post for a contour's end; -1 if it has none. */
static int end_post(const Tracer *tracer, Vec2 end) {
    const Proposal *proposal = tracer->proposal;
    const Field *field = proposal->field;
    int side = end.y == 0                   ? TOP_SIDE
               : end.y == field->height - 1 ? BOTTOM_SIDE
               : end.x == 0                 ? LEFT_SIDE
                                            : RIGHT_SIDE;
    int place = place_along(side, (Point){nearest_int(end.x * FINE), nearest_int(end.y * FINE)});
    int post = border_from(&proposal->border, proposal->posts, side, place - 1);
    return post < proposal->border.first[side + 1] &&
                   place_along(side, proposal->posts->items[post].at) <= place + 1
               ? post
               : -1;
}

static bool add_line(Proposal *proposal, int from, int to) {
    return from < 0 || to < 0 || (PUSH(&proposal->lines, from) && PUSH(&proposal->lines, to));
}

static bool add_chords(Tracer *tracer, bool is_loop) {
    Proposal *proposal = tracer->proposal;
    const Chord *chords = tracer->chords.items;
    const Vec2 *points = tracer->points.items;
    Point far = field_corner(proposal->field);
    int count = tracer->chords.count, first = proposal->posts->count;
    int before = is_loop ? -1 : end_post(tracer, points[0]);
    for (int i = !is_loop; i < count; i++) {
        Vec2 at = vec2_add(points[chords[i].from],
                           vec2_mix(chords[i].bulge, chords[(i + count - 1) % count].bulge, 0.5));
        Post post = knot_post(proposal->profile, tracer->knot,
                              (Point){CLAMP(nearest_int(at.x * FINE), MARGIN, far.x - MARGIN),
                                      CLAMP(nearest_int(at.y * FINE), MARGIN, far.y - MARGIN)});
        post.moves = post.level ? MOVES_FLAT : MOVES_FREELY;
        if (!add_line(proposal, before, proposal->posts->count) || !PUSH(proposal->posts, post))
            return false;
        before = proposal->posts->count - 1;
    }
    return add_line(proposal, before,
                    is_loop ? first : end_post(tracer, points[tracer->points.count - 1]));
}

static bool trace(Tracer *tracer, Crossing start) {
    bool is_loop;
    if (!follow(tracer, start, &is_loop))
        return false;
    int count = tracer->points.count;
    return (is_loop && count < SHORTEST_LOOP) ||
           (cut_chords(tracer, is_loop ? count / 3 : count) && add_chords(tracer, is_loop));
}

/* Going clockwise, a contour enters wherever the border steps down past its knot. */
static bool trace_from_border(Tracer *tracer) {
    const Field *field = tracer->proposal->field;
    int threshold = tracer->proposal->profile->thresholds[tracer->knot];
    Point at = {0, 0}, way = {1, 0};
    for (int side = 0; side < SIDES; side++, way = (Point){-way.y, way.x})
        for (Point next; holds(field, next = moved(at, way)); at = next)
            if (field_at(field, at.x, at.y) > threshold &&
                field_at(field, next.x, next.y) <= threshold &&
                !trace(tracer, (Crossing){at, next}))
                return false;
    return true;
}

VECTORISED static void mark_knots_passed(const Profile *profile, const uint16_t *row, int width,
                                         uint8_t *restrict passed) {
    memset(passed, 0, (size_t)width);
    for (int knot = 0; knot < profile->count; knot++) {
        uint16_t threshold = (uint16_t)profile->thresholds[knot];
        uint8_t bit = (uint8_t)(1 << knot);
        for (int x = 0; x < width; x++)
            passed[x] |= row[x] > threshold ? bit : 0;
    }
}

static bool trace_loops(Tracer *tracer, uint8_t *passed) {
    const Field *field = tracer->proposal->field;
    for (int y = 1; y < field->height - 1; y++) {
        const uint8_t *seen = &tracer->seen[y * field->width];
        mark_knots_passed(tracer->proposal->profile, &field->samples[y * field->stride],
                          field->width, passed);
        for (int x = 0; x < field->width - 1; x++) {
            for (unsigned knots; (knots = passed[x] & ~passed[x + 1] & ~seen[x] & 255U);) {
                tracer->knot = LOWEST_BIT(knots);
                if (!trace(tracer, (Crossing){{x, y}, {x + 1, y}}))
                    return false;
            }
        }
    }
    return true;
}

bool propose_contours(Proposal *proposal) {
    int area = proposal->field->width * proposal->field->height;
    Tracer tracer = {proposal, .seen = NEW(uint8_t, area + proposal->field->width)};
    bool ok = tracer.seen != NULL;
    for (; ok && tracer.knot < proposal->profile->count; tracer.knot++)
        ok = trace_from_border(&tracer);
    ok = ok && trace_loops(&tracer, tracer.seen + area);
    free(tracer.seen);
    free(tracer.points.items);
    free(tracer.chords.items);
    return ok;
}
