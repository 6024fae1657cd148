/* A separable convolution: each row is blurred into a ring of rows, and each output row is a sum
 * down the ring. A row that repeats the one above, as most of a lattice's do, shares its place
 * there. A wide Gaussian is done on a reduced image instead, so that time does not grow with sigma.
 * Vectors run across pixels and each pixel's sum has one order, so every CPU gives the same bits.
 */
#include "gaussian.h"

#include "resample.h"

#include <string.h>

enum { WIDEST_DIRECT_SIGMA = 6, MAX_RADIUS = 21, BLOCK = 32, VECTORS = BLOCK / 8 };
enum { CACHE_LINE = 64 / sizeof(float) };

typedef struct {
    int radius;
    float weights[MAX_RADIUS + 1]; /* from the centre outwards */
} Kernel;

/* Cut at 3.5 sigma: the middle of a wall 8 sigma thick then keeps its full height. */
static Kernel make_kernel(double sigma) {
    Kernel kernel = {.radius = (int)ceil(3.5 * sigma - 0.5)};
    double weights[MAX_RADIUS + 1] = {1}, total = 1;
    for (int i = 1; i <= kernel.radius; i++) {
        weights[i] = decay(i * i / (2 * sigma * sigma));
        total += 2 * weights[i];
    }
    for (int i = 0; i <= kernel.radius; i++)
        kernel.weights[i] = (float)(weights[i] / total);
    return kernel;
}

/* taps[-radius .. radius] are the rows to sum. `length` is a multiple of BLOCK, whose sums stay in
 * registers. */
VECTORISED static void convolve(const Kernel *kernel, const float *const *taps, int length,
                                float *restrict result) {
    for (int x = 0; x < length; x += BLOCK) {
        Floats sums[VECTORS];
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            sums[i] = kernel->weights[0] * ((const Floats *)(taps[0] + x))[i];
        for (int tap = 1; tap <= kernel->radius; tap++) {
            const Floats *before = (const Floats *)(taps[-tap] + x),
                         *after = (const Floats *)(taps[tap] + x);
            UNROLLED
            for (int i = 0; i < VECTORS; i++)
                sums[i] += kernel->weights[tap] * (before[i] + after[i]);
        }
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            ((Floats *)(result + x))[i] = sums[i];
    }
}

VECTORISED static void samples_to_floats(const uint16_t *restrict samples, int count,
                                         float *restrict floats) {
    for (int i = 0; i < count; i++)
        floats[i] = samples[i];
}

VECTORISED static void floats_to_samples(const float *restrict floats, int count,
                                         uint16_t *restrict samples) {
    for (int i = 0; i < count; i++)
        samples[i] = nearest_sample(floats[i]);
}

typedef struct {
    Bands source;
    Kernel kernel;
    int length, stride; /* of a row in the ring: in whole blocks, and with the gap after it */
    int span;           /* rows under the kernel, and in the ring */
    int ready;          /* rows that have been blurred across */
    int newest;         /* the place in the ring that was filled last */
    const float *rows[2 * MAX_RADIUS + 1]; /* row y is at y % span, and points into the ring */
    float *block, *ring;
    float *line; /* one row, with room for the radius on each side */
} Blur;

static void blur_across(const Blur *blur, const uint16_t *row, float *result) {
    const float *taps[2 * MAX_RADIUS + 1];
    int radius = blur->kernel.radius, width = blur->source.width;
    float *middle = blur->line;
    samples_to_floats(row, width, middle);
    for (int i = 1; i <= radius; i++) {
        middle[-i] = middle[0];
        middle[width - 1 + i] = middle[width - 1];
    }
    for (int i = -radius; i <= radius; i++)
        taps[MAX_RADIUS + i] = middle + i;
    convolve(&blur->kernel, taps + MAX_RADIUS, blur->length, result);
}

static bool take_row(Blur *blur, int y) {
    Bands *source = &blur->source;
    if (!bands_hold(source, MAX(y - 1, 0), y + 1))
        return false;
    const uint16_t *row = bands_row(source, y);
    if (y == 0 || memcmp(row, bands_row(source, y - 1), (size_t)source->width * sizeof *row) != 0) {
        blur->newest = (blur->newest + 1) % blur->span;
        blur_across(blur, row, &blur->ring[blur->newest * blur->stride]);
    }
    blur->rows[y % blur->span] = &blur->ring[blur->newest * blur->stride];
    return true;
}

static bool blur_row(void *state, int y, uint16_t *result) {
    Blur *blur = state;
    int radius = blur->kernel.radius, last = blur->source.height - 1;
    for (; blur->ready <= MIN(y + radius, last); blur->ready++)
        if (!take_row(blur, blur->ready))
            return false;
    const float *taps[2 * MAX_RADIUS + 1];
    for (int i = -radius; i <= radius; i++)
        taps[MAX_RADIUS + i] = blur->rows[CLAMP(y + i, 0, last) % blur->span];
    convolve(&blur->kernel, taps + MAX_RADIUS, blur->length, blur->line);
    floats_to_samples(blur->line, blur->source.width, result);
    return true;
}

static void release(void *state) {
    Blur *blur = state;
    bands_free(&blur->source);
    free(blur->block);
    free(blur);
}

static bool blur_directly(Bands *bands, double sigma) {
    Blur *blur = NEW(Blur, 1);
    if (!blur)
        return false;
    int length = (bands->width + BLOCK - 1) / BLOCK * BLOCK;
    int stride = length + CACHE_LINE; /* rows a power of two apart would share cache sets */
    Kernel kernel = make_kernel(sigma);
    *blur = (Blur){*bands, kernel, length, stride, .span = 2 * kernel.radius + 1};
    *bands = (Bands){bands->width, bands->height, {blur_row, release, blur}};
    int before_line = stride * blur->span + BLOCK;
    blur->block = NEW(float, CACHE_LINE + before_line + length + MAX_RADIUS);
    if (!blur->block)
        return false;
    /* A vector that straddles two cache lines takes two loads. */
    blur->ring = blur->block + CACHE_LINE - (uintptr_t)blur->block / sizeof(float) % CACHE_LINE;
    blur->line = &blur->ring[before_line];
    return true;
}

bool gaussian_blur(Bands *bands, double sigma) {
    int factor = (int)ceil(sigma / WIDEST_DIRECT_SIGMA);
    if (factor <= 1)
        return blur_directly(bands, sigma);
    /* Reducing and enlarging each add a tent filter's variance, (factor^2 - 1) / 6. */
    double rest = sqrt(sigma * sigma - ((double)factor * factor - 1) / 3) / factor;
    int width = bands->width, height = bands->height;
    return reduce(bands, factor) && blur_directly(bands, rest) &&
           enlarge(bands, factor, width, height);
}
