#include "decimate/surface.h"

#include "base/parallel.h"

#include <string.h>

enum { BAND_ROWS = 64, GAIN = 4 };

/* Of the tolerance. Any more leaves faces no room to err on the vertices' side. */
#define REACH 0.7

typedef struct {
    Surface *surface;
    int reach, stride; /* how far a vertex may be from its sample, and from where it was */
} Lift;

VECTORISED static void scan_extremes(const uint16_t *samples, int count, int *low, int *high) {
    uint16_t least = FULL_HEIGHT, most = 0;
    for (int i = 0; i < count; i++) {
        least = MIN(least, samples[i]);
        most = MAX(most, samples[i]);
    }
    *low = least;
    *high = most;
}

void find_extremes(const Image *image, int *low, int *high) {
    scan_extremes(image->samples, image->width * image->height, low, high);
}

bool surface_create(Surface *surface, const Image *image) {
    int count = image->width * image->height;
    *surface = (Surface){.image = image};
    find_extremes(image, &surface->low, &surface->high);
    if (!image_create(&surface->lifted, image->width, image->height))
        return false;
    memcpy(surface->lifted.samples, image->samples, (size_t)count * sizeof *image->samples);
    return true;
}

/* A bend too sharp for a chord to span has no say in where a vertex goes. */
static inline int spannable(int bulge, int limit) {
    return abs(bulge) < limit ? bulge : 0;
}

/* How far each sample of a row stands above its neighbours, summed over four directions. */
VECTORISED static void measure_bulges(const Image *image, int y, int limit, int *restrict bulges) {
    y = CLAMP(y, 1, image->height - 2);
    const uint16_t *row = image_row(image, y), *above = row - image->width,
                   *below = row + image->width;

    for (int x = 1; x < image->width - 1; x++) {
        int twice = 2 * row[x];
        bulges[x] = spannable(twice - row[x - 1] - row[x + 1], limit) +
                    spannable(twice - above[x] - below[x], limit) +
                    spannable(twice - above[x - 1] - below[x + 1], limit) +
                    spannable(twice - above[x + 1] - below[x - 1], limit);
    }
    bulges[-1] = bulges[0] = bulges[1];
    bulges[image->width] = bulges[image->width - 1] = bulges[image->width - 2];
}

VECTORISED static void lift_row(const Lift *lift, int y, const int *above, const int *bulges,
                                const int *below) {
    const Surface *surface = lift->surface;
    const uint16_t *samples = image_row(surface->image, y);
    uint16_t *restrict lifted = image_row(&surface->lifted, y);
    int reach = lift->reach, stride = lift->stride, low = surface->low, high = surface->high;
    for (int x = 0, width = surface->image->width; x < width; x++) {
        /* Noise bulges against its neighbours, and is left alone. */
        int own = bulges[x], round = bulges[x - 1] + bulges[x + 1] + above[x] + below[x];
        int agreed = MAX(MIN(own, round), 0) + MIN(MAX(own, round), 0);
        int sample = samples[x], wanted = sample + CLAMP(GAIN * agreed, -reach, reach);
        /* Floors and wall tops become exactly level. */
        wanted = sample - low <= reach ? low : high - sample <= reach ? high : wanted;
        lifted[x] = (uint16_t)CLAMP(wanted, lifted[x] - stride, lifted[x] + stride);
    }
}

static bool lift_band(void *context, int band) {
    const Lift *lift = context;
    const Image *image = lift->surface->image;
    int stride = image->width + 2, first = band * BAND_ROWS;
    int *rows = NEW(int, 3 * stride);
    if (!rows)
        return false;
    for (int y = first - 2; y < MIN(first + BAND_ROWS, image->height); y++) {
        int *below = &rows[(y + 4) % 3 * stride + 1];
        if (image->width > 2 && image->height > 2)
            measure_bulges(image, y + 1, (int)(4 * lift->surface->tolerance), below);
        if (y >= first)
            lift_row(lift, y, &rows[(y + 2) % 3 * stride + 1], &rows[y % 3 * stride + 1], below);
    }
    free(rows);
    return true;
}

bool surface_relax(Surface *surface, double tolerance, int threads) {
    Lift lift = {surface, (int)(REACH * tolerance), (int)(tolerance - surface->tolerance)};
    surface->tolerance = tolerance;
    return run_tasks(lift_band, &lift, (surface->image->height + BAND_ROWS - 1) / BAND_ROWS,
                     threads, NULL);
}
