/* The mean slope at each height says how far apart the heights are, and so gives the section. */
#include "propose/profile.h"

enum { BINS = 256, SMOOTHING = 8, STEPS = 36, FOOT_STEP = 30, MOST_SAMPLES = 100000 };

/* Of the full rise in a pixel. A steeper wall was not blurred, and has no profile to speak of. */
#define STEEPEST 0.42
/* A maze has at least this share of level floor and level top together. */
#define LEAST_LEVEL 0.15
/* The lowest bin holds the floor too, so its slope is guessed from the next. */
#define FOOT_SLOPE 0.35

/* By the distance from the nearer of floor and top. */
typedef struct {
    double counts[BINS], slopes[BINS];
    double total;
} Census;

static void take_census(const Field *field, int floor, int top, Census *census) {
    int rows_apart = (int)((int64_t)field->width * field->height / MOST_SAMPLES) | 1;
    float per_unit = 2.0F * BINS / (float)(top - floor + 1);
    for (int y = 1 + rows_apart / 2; y < field->height - 1; y += rows_apart) {
        for (int x = 1; x < field->width - 1; x++) {
            int sample = field_at(field, x, y);
            int bin = (int)((float)MIN(sample - floor, top - sample) * per_unit);
            Vec2 rise = {field_at(field, x + 1, y) - field_at(field, x - 1, y),
                         field_at(field, x, y + 1) - field_at(field, x, y - 1)};
            census->counts[bin]++;
            census->slopes[bin] += bin ? vec2_length(rise) / 2 : 0;
            census->total++;
        }
    }
}

/* 0 where there are no samples. */
static double mean_slope(const Census *census, int bin) {
    int reach = bin < 4 * SMOOTHING ? 0 : SMOOTHING;
    double count = 0, sum = 0;
    for (int near = bin - reach; near <= bin + reach; near++) {
        int folded = MIN(near, 2 * BINS - 1 - near);
        count += census->counts[folded];
        sum += census->slopes[folded];
    }
    return count > 0 ? sum / count : 0;
}

bool mean_section(const Field *field, int floor, int top, Section *section) {
    Census census = {0};
    double depths[BINS + 1] = {0}; /* from the middle of the side to each bin's lower end */
    double bin_height = (top - floor + 1) / (2.0 * BINS), slope = 0;
    take_census(field, floor, top, &census);
    if (census.counts[0] + census.counts[1] < LEAST_LEVEL * census.total)
        return false;
    for (int bin = BINS - 1; bin >= 0; bin--) {
        double mean = bin ? mean_slope(&census, bin) : FOOT_SLOPE * slope;
        slope = mean > 0 ? mean : slope;
        if (slope == 0 || slope > STEEPEST * (top - floor))
            return false;
        depths[bin] = depths[bin + 1] + bin_height / slope;
    }
    *section = (Section){2 * STEPS, depths[1] / FOOT_STEP, floor, top};
    for (int step = 0, bin = 0; step < STEPS; step++) {
        double depth = (STEPS - 0.5 - step) * section->spacing;
        while (depths[bin + 1] > depth)
            bin++;
        double rise =
            MAX(bin + (depths[bin] - depth) / (depths[bin] - depths[bin + 1]), 0) * bin_height;
        int mirror = 2 * STEPS - 1 - step;
        section->low[step] = section->high[step] = (float)(floor + rise);
        section->low[mirror] = section->high[mirror] = (float)(top - rise);
    }
    return true;
}
