/* The face is scanned along its longer side. A halfway point whose two samples are both under the
 * face is as good as they are, so only those by the edges are looked at. */
#include "net/misfit.h"

#include "scene/half_edges.h"

/* A point on an edge belongs to both faces, whatever the rounding. */
#define NUDGE 1e-6

/* A plane over the picture. */
typedef struct {
    double base;
    Vec2 slope;
} Ramp;

/* All in pixels, with the axes swapped if the face is tall. */
typedef struct {
    const Field *field;
    bool is_swapped;
    int x_step, y_step;
    Vec2 top, middle, bottom;
    double long_run, upper_run, lower_run;
    Ramp height, share; /* the latter is the first corner's */
    float hinge;
    Misfit misfit;
} Scan;

/* In half pixels; empty if first > last. */
typedef struct {
    int first, last;
} Span;

float field_height(const Field *field, Point at) {
    int x = MIN(at.x / FINE, field->width - 2), y = MIN(at.y / FINE, field->height - 2);
    double right = (double)at.x / FINE - x, down = (double)at.y / FINE - y;
    double above = field_at(field, x, y) * (1 - right) + field_at(field, x + 1, y) * right;
    double below = field_at(field, x, y + 1) * (1 - right) + field_at(field, x + 1, y + 1) * right;
    return (float)(above * (1 - down) + below * down);
}

static inline double ramp_at(Ramp ramp, double x, double y) {
    return ramp.base + ramp.slope.x * x + ramp.slope.y * y;
}

static inline Span span_at(const Scan *scan, double y) {
    if (y < scan->top.y || y > scan->bottom.y)
        return (Span){1, -1};
    double one = scan->top.x + scan->long_run * (y - scan->top.y), below = y - scan->middle.y;
    double other = scan->middle.x + (below < 0 ? scan->upper_run : scan->lower_run) * below;
    return (Span){(int)(2 * MIN(one, other) + 1 - NUDGE), (int)(2 * MAX(one, other) + NUDGE)};
}

/* `at` is in half pixels, and `size` is the error's with the spread. */
static void note_error(Scan *scan, Point at, float error, float size) {
    Misfit *misfit = &scan->misfit;
    float slack = (at.x | at.y) & 1 ? HALFWAY_SLACK : 1;
    float tolerances = size / (slack * scan->field->tolerance), excess = tolerances - scan->hinge;
    float share = (float)ramp_at(scan->share, at.x * 0.5, at.y * 0.5) / slack;
    misfit->cost += excess * excess;
    misfit->pull += (error < 0 ? -excess : excess) * share;
    misfit->weight += share * share;
    if (slack == 1)
        misfit->worst_on_sample = MAX(misfit->worst_on_sample, tolerances);
    if (tolerances > misfit->worst) {
        misfit->worst = tolerances;
        misfit->worst_at = (Point){(scan->is_swapped ? at.y : at.x) * (FINE / 2),
                                   (scan->is_swapped ? at.x : at.y) * (FINE / 2)};
    }
}

static ALWAYS_INLINE void judge_halfway(Scan *scan, Point at, bool has_spread) {
    const Field *field = scan->field;
    int near = (at.y >> 1) * scan->y_step + (at.x >> 1) * scan->x_step;
    int far = near + (at.x & 1 ? scan->x_step : scan->y_step);
    float error = (float)(ramp_at(scan->height, at.x * 0.5, at.y * 0.5) -
                          (field->samples[near] + field->samples[far]) * 0.5);
    float size =
        fabsf(error) + (has_spread ? (float)(field->spread[near] + field->spread[far]) / 2 : 0);
    if (size > scan->hinge * HALFWAY_SLACK * field->tolerance)
        note_error(scan, at, error, size);
}

static ALWAYS_INLINE void judge_row(Scan *scan, int y, Span span, bool has_spread) {
    const uint16_t *samples = scan->field->samples, *spread = scan->field->spread;
    int first = (span.first + 1) >> 1, step = scan->x_step, at = y * scan->y_step + first * step;
    double height = ramp_at(scan->height, first, y), rise = scan->height.slope.x;
    double limit = scan->hinge * scan->field->tolerance;
    for (int x = first; 2 * x <= span.last; x++, at += step) {
        double error = height - samples[at], size = fabs(error) + (has_spread ? spread[at] : 0);
        if (size > limit)
            note_error(scan, (Point){2 * x, 2 * y}, (float)error, (float)size);
        height += rise;
    }
}

static ALWAYS_INLINE void judge_row_ends(Scan *scan, int y, Span span, bool has_spread) {
    if (span.first & 1 && span.first <= span.last)
        judge_halfway(scan, (Point){span.first, 2 * y}, has_spread);
    if (span.last & 1 && span.first < span.last)
        judge_halfway(scan, (Point){span.last, 2 * y}, has_spread);
}

static ALWAYS_INLINE void judge_rows(Scan *scan, bool has_spread) {
    int y = (int)scan->top.y;
    for (Span here = span_at(scan, y); y <= scan->bottom.y; y++) {
        Span between = span_at(scan, y + 0.5), next = span_at(scan, y + 1);
        Span flanked = {MAX(here.first, next.first), MIN(here.last, next.last)};
        judge_row(scan, y, here, has_spread);
        judge_row_ends(scan, y, here, has_spread);
        for (int x = (between.first + 1) & ~1; x <= between.last; x += 2) {
            if (x >= flanked.first && x <= flanked.last)
                x = flanked.last & ~1;
            else
                judge_halfway(scan, (Point){x, 2 * y + 1}, has_spread);
        }
        here = next;
    }
}

static inline Vec2 in_pixels(const Post *post, bool is_swapped) {
    Vec2 at = {(double)post->at.x / FINE, (double)post->at.y / FINE};
    return is_swapped ? (Vec2){at.y, at.x} : at;
}

static inline void order_by_row(Vec2 *a, Vec2 *b) {
    Vec2 first = a->y <= b->y ? *a : *b;
    *b = a->y <= b->y ? *b : *a;
    *a = first;
}

static inline double run_of(Vec2 from, Vec2 to) {
    return to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0;
}

Misfit face_misfit(const Field *field, const Post *a, const Post *b, const Post *c, float hinge) {
    Point extent = extent_of(a->at, b->at, c->at);
    bool swaps = extent.x < extent.y;
    Vec2 p = in_pixels(a, swaps), q = in_pixels(b, swaps), r = in_pixels(c, swaps);
    Vec2 to_b = vec2_sub(q, p), to_c = vec2_sub(r, p);
    double per_area = 1 / vec2_cross(to_b, to_c);
    double up_b = (double)b->height - a->height, up_c = (double)c->height - a->height;
    Vec2 slope = {(up_b * to_c.y - up_c * to_b.y) * per_area,
                  (up_c * to_b.x - up_b * to_c.x) * per_area};
    Vec2 fade = {(q.y - r.y) * per_area, (r.x - q.x) * per_area};
    Ramp height = {a->height - vec2_dot(slope, p), slope}, share = {1 - vec2_dot(fade, p), fade};
    order_by_row(&p, &q);
    order_by_row(&q, &r);
    order_by_row(&p, &q);
    Scan scan = {field,
                 swaps,
                 swaps ? field->stride : 1,
                 swaps ? 1 : field->stride,
                 p,
                 q,
                 r,
                 run_of(p, r),
                 run_of(p, q),
                 run_of(q, r),
                 height,
                 share,
                 hinge};
    if (field->skips_halfway)
        for (int y = (int)(p.y + 1 - NUDGE); y <= r.y; y++)
            judge_row(&scan, y, span_at(&scan, y), false);
    else if (field->spread)
        judge_rows(&scan, true);
    else
        judge_rows(&scan, false);
    scan.misfit.slope =
        vec2_scale(swaps ? (Vec2){slope.y, slope.x} : slope, 1.0 / field->tolerance);
    return scan.misfit;
}
