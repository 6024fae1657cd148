/* Reducing sums down the columns, where each large row counts towards two small ones, and then
 * across. Enlarging stretches two small rows across, and mixes the large rows between them. */
#include "resample.h"

#include <string.h>

typedef struct {
    Bands large;
    int factor, width;
    double *block;
    double *sums, *next; /* down each column: for the small row in hand, and the one after it */
    double *across;      /* of the small row */
} Reducer;

/* Room for the repeated edge on each side of the sums. */
static int margin(int factor) {
    return 3 * factor;
}

VECTORISED static void add_row(const uint16_t *restrict row, int count, double weight,
                               double *restrict sums, double next_weight, double *restrict next) {
    for (int x = 0; x < count; x++) {
        sums[x] += weight * row[x];
        next[x] += next_weight * row[x];
    }
}

static bool sum_down(Reducer *reducer, int y) {
    Bands *large = &reducer->large;
    int factor = reducer->factor;
    double *sums = reducer->next;
    reducer->next = reducer->sums;
    reducer->sums = sums;
    memset(reducer->next, 0, (size_t)large->width * sizeof *sums);
    for (int i = 0; i < factor; i++) {
        const uint16_t *row =
            bands_advance(large, CLAMP((y - 1) * factor + i, 0, large->height - 1));
        if (!row)
            return false;
        /* The first small row has no row before it to give it the tent's rising half. */
        add_row(row, large->width, y ? factor - i : factor, sums, i, reducer->next);
    }
    for (int i = 1; i <= margin(factor); i++) {
        sums[-i] = sums[0];
        sums[large->width - 1 + i] = sums[large->width - 1];
    }
    return true;
}

static ALWAYS_INLINE void sum_across_by(const double *restrict sums, int factor, int count,
                                        double *restrict across, uint16_t *restrict row) {
    double total = (double)factor * factor * factor * factor;
    memset(across, 0, (size_t)count * sizeof *across);
    for (int i = 1 - factor; i < factor; i++)
        for (int x = 0; x < count; x++)
            across[x] += (factor - abs(i)) * sums[(x - 1) * factor + i];
    for (int x = 0; x < count; x++)
        row[x] = (uint16_t)(across[x] / total + 0.5);
}

/* Halving leaves the most samples, and a stride that is known can be loaded as vectors. */
VECTORISED static void sum_across(const double *restrict sums, int factor, int count,
                                  double *restrict across, uint16_t *restrict row) {
    if (factor == 2)
        sum_across_by(sums, 2, count, across, row);
    else
        sum_across_by(sums, factor, count, across, row);
}

static bool reduce_row(void *state, int y, uint16_t *row) {
    Reducer *reducer = state;
    if (!sum_down(reducer, y))
        return false;
    sum_across(reducer->sums, reducer->factor, reducer->width, reducer->across, row);
    return true;
}

static void release_reducer(void *state) {
    Reducer *reducer = state;
    bands_free(&reducer->large);
    free(reducer->block);
    free(reducer);
}

static int reduced(int length, int factor) {
    return (length + factor - 2) / factor + 3;
}

bool reduce(Bands *bands, int factor) {
    Reducer *reducer = NEW(Reducer, 1);
    if (!reducer)
        return false;
    int length = bands->width + 2 * margin(factor), width = reduced(bands->width, factor);
    *reducer = (Reducer){*bands, factor, width, NEW(double, 2 * length + width)};
    *bands = (Bands){width, reduced(bands->height, factor), {reduce_row, release_reducer, reducer}};
    if (!reducer->block)
        return false;
    reducer->sums = &reducer->block[margin(factor)];
    reducer->next = &reducer->sums[length];
    reducer->across = &reducer->block[2 * length];
    return true;
}

typedef struct {
    Bands small;
    int factor, width;
    float *block;
    float *upper, *lower; /* small rows, stretched */
} Enlarger;

/* `line` has room for a whole last step. */
static ALWAYS_INLINE void stretch_by(const uint16_t *restrict row, int factor, int width,
                                     float *restrict line) {
    for (int x = 0, count = (width + factor - 1) / factor; x < count; x++) {
        float slope = (float)(row[x + 2] - row[x + 1]) / (float)factor;
        for (int i = 0; i < factor; i++)
            line[x * factor + i] = (float)row[x + 1] + slope * (float)i;
    }
}

/* As in sum_across(). */
VECTORISED static void stretch_row(const uint16_t *restrict row, int factor, int width,
                                   float *restrict line) {
    if (factor == 2)
        stretch_by(row, 2, width, line);
    else
        stretch_by(row, factor, width, line);
}

VECTORISED static void mix_rows(const float *restrict upper, const float *restrict lower, int count,
                                float share, uint16_t *restrict row) {
    for (int x = 0; x < count; x++)
        row[x] = nearest_sample(upper[x] + share * (lower[x] - upper[x]));
}

static bool step_down(Enlarger *enlarger, int y) {
    const uint16_t *row = bands_advance(&enlarger->small, y);
    if (!row)
        return false;
    float *spare = enlarger->upper;
    enlarger->upper = enlarger->lower;
    enlarger->lower = spare;
    stretch_row(row, enlarger->factor, enlarger->width, spare);
    return true;
}

static bool enlarge_row(void *state, int y, uint16_t *row) {
    Enlarger *enlarger = state;
    int factor = enlarger->factor;
    if (y == 0 && !step_down(enlarger, 1))
        return false;
    if (y % factor == 0 && !step_down(enlarger, y / factor + 2))
        return false;
    mix_rows(enlarger->upper, enlarger->lower, enlarger->width, (float)(y % factor) / (float)factor,
             row);
    return true;
}

static void release_enlarger(void *state) {
    Enlarger *enlarger = state;
    bands_free(&enlarger->small);
    free(enlarger->block);
    free(enlarger);
}

bool enlarge(Bands *bands, int factor, int width, int height) {
    Enlarger *enlarger = NEW(Enlarger, 1);
    if (!enlarger)
        return false;
    int length = width + factor;
    *enlarger = (Enlarger){*bands, factor, width, NEW(float, 2 * length)};
    *bands = (Bands){width, height, {enlarge_row, release_enlarger, enlarger}};
    if (!enlarger->block)
        return false;
    enlarger->upper = enlarger->block;
    enlarger->lower = &enlarger->block[length];
    return true;
}
