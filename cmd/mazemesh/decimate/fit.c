#include "decimate/fit.h"

#include "scene/half_edges.h"

/* Positions along an edge are fixed-point, with enough bits to be exact over 65535 steps. */
enum { FRACTION_BITS = 40 };

/* A face under 1/THINNEST of a pixel wide could turn over when its corners are rounded to floats.
 */
enum { THINNEST = 64 };

#define ONE ((int64_t)1 << FRACTION_BITS)
#define NUDGE (ONE >> 20)

/* How far a sliver's slope may be from the surface's, as a share of that. */
#define TILT 0.3

/* The image, or the image with its axes swapped. */
typedef struct {
    const uint16_t *samples;
    int x_step, y_step;
} View;

static Peg swap_axes(Peg peg) {
    return (Peg){{peg.at.y, peg.at.x}, peg.height};
}

static int64_t run_per_row(Point from, Point to) {
    return (int64_t)((double)(to.x - from.x) * (double)ONE / MAX(to.y - from.y, 1));
}

static inline bool fits_at_rows(View view, Peg a, Peg b, float limit) {
    Peg top = a.at.y < b.at.y ? a : b, bottom = a.at.y < b.at.y ? b : a;
    int rows = bottom.at.y - top.at.y;
    if (rows < 2)
        return true;
    int64_t run = run_per_row(top.at, bottom.at), x = top.at.x * ONE + NUDGE;
    float rise = (float)(bottom.height - top.height) / (float)rows;
    const uint16_t *row = &view.samples[top.at.y * view.y_step];
    int beyond = run ? view.x_step : 0;
    for (int i = 1; i < rows; i++) {
        x += run;
        row += view.y_step;
        const uint16_t *sample = &row[(x >> FRACTION_BITS) * view.x_step];
        float share = (float)((x & (ONE - 1)) >> 20) * 0x1p-20F;
        float below = (float)(*sample - top.height) + share * (float)(sample[beyond] - *sample);
        if (fabsf(below - rise * (float)i) > limit)
            return false;
    }
    return true;
}

bool edge_fits(const Surface *surface, Peg a, Peg b) {
    const Image *image = surface->image;
    float limit = (float)(SLACK_BETWEEN_SAMPLES * surface->tolerance + 0.01);
    return fits_at_rows((View){image->samples, 1, image->width}, a, b, limit) &&
           fits_at_rows((View){image->samples, image->width, 1}, swap_axes(a), swap_axes(b), limit);
}

static inline Vec2 face_gradient(Peg a, Peg b, Peg c) {
    double share = 1 / (double)turn_of(a.at, b.at, c.at);
    double to_b = b.height - a.height, to_c = c.height - a.height;
    return (Vec2){(to_b * (c.at.y - a.at.y) - to_c * (b.at.y - a.at.y)) * share,
                  (to_c * (b.at.x - a.at.x) - to_b * (c.at.x - a.at.x)) * share};
}

static bool leans_rightly(const Surface *surface, Peg a, Peg b, Peg c) {
    const Image *image = surface->image;
    int x = MIN((a.at.x + b.at.x + c.at.x) / 3, image->width - 2);
    int y = MIN((a.at.y + b.at.y + c.at.y) / 3, image->height - 2);
    const uint16_t *above = &image_row(image, y)[x], *below = above + image->width;
    Vec2 truth = {0.5 * (above[1] - above[0] + below[1] - below[0]),
                  0.5 * (below[0] - above[0] + below[1] - above[1])};
    Vec2 off = vec2_sub(face_gradient(a, b, c), truth);
    return vec2_dot(off, off) <=
           TILT * TILT * vec2_dot(truth, truth) + surface->tolerance * surface->tolerance;
}

static inline void order_by_row(Peg *a, Peg *b) {
    if (a->at.y > b->at.y) {
        Peg first = *b;
        *b = *a;
        *a = first;
    }
}

static inline double scan_rows(View view, Peg a, Peg b, Peg c, double enough) {
    order_by_row(&a, &b);
    order_by_row(&b, &c);
    order_by_row(&a, &b);
    Vec2 gradient = face_gradient(a, b, c);
    int64_t long_run = run_per_row(a.at, c.at), long_x = a.at.x * ONE;
    int64_t short_run = run_per_row(a.at, b.at), short_x = long_x;
    double worst = 0;
    for (int y = a.at.y; y <= c.at.y && worst <= enough; y++) {
        if (y == b.at.y) {
            short_x = b.at.x * ONE;
            short_run = run_per_row(b.at, c.at);
        }
        int first = (int)((MIN(long_x, short_x) + ONE - NUDGE) >> FRACTION_BITS);
        int last = (int)((MAX(long_x, short_x) + NUDGE) >> FRACTION_BITS);
        double height = a.height + gradient.y * (y - a.at.y) + gradient.x * (first - a.at.x);
        const uint16_t *row = &view.samples[y * view.y_step];
        for (int x = first; x <= last; x++) {
            double error = fabs(height - row[x * view.x_step]);
            worst = MAX(worst, error);
            height += gradient.x;
        }
        long_x += long_run;
        short_x += short_run;
    }
    return worst;
}

double face_error(const Image *image, Peg a, Peg b, Peg c, double enough) {
    /* A few long scan lines cost less than many short ones. */
    Point extent = extent_of(a.at, b.at, c.at);
    if (extent.x >= extent.y)
        return scan_rows((View){image->samples, 1, image->width}, a, b, c, enough);
    return scan_rows((View){image->samples, image->width, 1}, swap_axes(a), swap_axes(b),
                     swap_axes(c), enough);
}

bool face_fits(const Surface *surface, const Peg *a, const Peg *b, const Peg *c) {
    int64_t area = turn_of(a->at, b->at, c->at);
    Point extent = extent_of(a->at, b->at, c->at);
    int64_t length = MAX(extent.x, extent.y);
    if (area * THINNEST < length || (area < length && !leans_rightly(surface, *a, *b, *c)))
        return false;
    /* By Pick's theorem, so small a face covers at most the middle of one edge. */
    double limit = surface->tolerance + 1e-6;
    return area <= 2 || face_error(surface->image, *a, *b, *c, limit) <= limit;
}
