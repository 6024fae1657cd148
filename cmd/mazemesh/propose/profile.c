/* The lower half's knots are found by a random search from a fixed seed. It is led by a high power
 * of the errors, whose least is near that of the worst error but has no ridges to stall on. */
#include "propose/profile.h"

#include "base/random.h"
#include "image/image.h"

enum { STARTS = 3, STEPS_A_KNOT = 220 };

/* In steps of the section. */
#define LEAST_GAP 0.35

/* Places are indexes into the section. There is one more, in the middle. */
typedef struct {
    int count;
    double places[MOST_KNOTS / 2 + 1], heights[MOST_KNOTS / 2 + 1];
    double worst, score;
} Half;

static double height_along(const float *heights, double place) {
    int before = (int)place;
    return heights[before] + (place - before) * (heights[before + 1] - heights[before]);
}

static void judge(const Section *section, float tolerance, Half *half) {
    half->worst = half->score = 0;
    for (int knot = 0; knot < half->count; knot++)
        if (half->places[knot] < (knot ? half->places[knot - 1] : 0) + LEAST_GAP ||
            half->places[knot] > half->places[half->count] - LEAST_GAP / 2)
            half->worst = half->score = INFINITY;
    for (int step = 0, knot = 0; step < section->count - 1 && half->score < INFINITY; step++) {
        double place = step / 2.0, height = section->floor;
        while (half->places[knot] < place)
            knot++;
        if (knot)
            height = half->heights[knot] - (half->heights[knot] - half->heights[knot - 1]) *
                                               (half->places[knot] - place) /
                                               (half->places[knot] - half->places[knot - 1]);
        double error = MAX(height - height_along(section->low, place),
                           height_along(section->high, place) - height) /
                       (tolerance * (step % 2 ? HALFWAY_SLACK : 1));
        double fourth = error * error * error * error;
        half->worst = MAX(half->worst, error);
        half->score += fourth * fourth * fourth;
    }
}

static Half first_guess(const Section *section, float tolerance, int count, int start) {
    Half half = {count};
    double middle = (section->count - 1) / 2.0, foot = 0.5;
    while (foot < middle - 1 &&
           height_along(section->high, foot + 0.5) < (float)section->floor + tolerance)
        foot += 0.5;
    for (int knot = 0; knot < count; knot++) {
        half.places[knot] = foot + (middle - foot) * knot / (count - 0.5 + 0.3 * start);
        half.heights[knot] =
            knot ? height_along(section->low, half.places[knot]) - tolerance / 2 : section->floor;
    }
    half.places[count] = middle;
    half.heights[count] = (section->floor + section->top) / 2.0;
    judge(section, tolerance, &half);
    return half;
}

/* A knot slides along the section, and strays a little from it. */
static void nudge(const Section *section, float tolerance, Half *half, Random *random) {
    int knot = random_below(random, half->count);
    double slide = 2 * random_fraction(random) - 1;
    double stray = 2 * random_fraction(random) - 1;
    double place = CLAMP(half->places[knot] + slide * slide * slide, 0, half->places[half->count]);
    if (knot)
        half->heights[knot] += height_along(section->low, place) -
                               height_along(section->low, half->places[knot]) +
                               stray * stray * stray * tolerance / 2;
    half->places[knot] = place;
}

static Half search(const Section *section, float tolerance, int count) {
    Random random = {0};
    Half best = {.worst = INFINITY};
    for (int start = 0; start < STARTS; start++) {
        Half half = first_guess(section, tolerance, count, start);
        for (int step = 0; step < STEPS_A_KNOT * count; step++) {
            Half other = half;
            for (int i = 0; i <= step % 2; i++)
                nudge(section, tolerance, &other, &random);
            judge(section, tolerance, &other);
            half = other.score < half.score ? other : half;
        }
        best = half.worst < best.worst ? half : best;
    }
    return best;
}

static void tabulate(const Section *section, Profile *profile) {
    float middles[LONGEST_SECTION] = {0};
    int sum = section->floor + section->top, place = 0;
    for (int i = 0; i < section->count; i++)
        middles[i] = MAX((section->low[i] + section->high[i]) / 2, i ? middles[i - 1] : 0);
    for (int value = section->floor; 2 * value <= sum; value++) {
        while (place < section->count - 2 && middles[place + 1] <= (float)value)
            place++;
        double share =
            ((float)value - middles[place]) / MAX(middles[place + 1] - middles[place], 1e-3);
        double offset = (place + MAX(share, 0) - (section->count - 1) / 2.0) * section->spacing;
        /* The floor is always short of the first knot. */
        offset = value == section->floor ? MIN(offset, profile->offsets[0] - 1e-3) : MIN(offset, 0);
        profile->offset_of[sum - value] = (float)-offset;
        profile->offset_of[value] = (float)offset;
    }
    for (int knot = 0; knot < profile->count; knot++)
        profile->thresholds[knot] = FULL_HEIGHT;
    for (int value = 0, knot = 0; value <= FULL_HEIGHT; value++) {
        profile->offset_of[value] = profile->offset_of[CLAMP(value, section->floor, section->top)];
        for (; knot < profile->count && profile->offset_of[value] > profile->offsets[knot]; knot++)
            profile->thresholds[knot] = value - 1;
    }
}

bool profile_fit(Profile *profile, const Section *section, float tolerance) {
    Half half = {.worst = INFINITY};
    for (int count = 1; half.worst > 1 && count <= MOST_KNOTS / 2; count++)
        half = search(section, tolerance, count);
    profile->count = half.worst > 1 ? 0 : 2 * half.count;
    for (int knot = 0, mirror = profile->count - 1; knot < mirror; knot++, mirror--) {
        double offset = (half.places[knot] - half.places[half.count]) * section->spacing;
        profile->offsets[knot] = (double)nearest_int(offset * FINE) / FINE;
        profile->offsets[mirror] = -profile->offsets[knot];
        profile->heights[knot] = (float)nearest_int(half.heights[knot]);
        profile->heights[mirror] = (float)(section->floor + section->top) - profile->heights[knot];
    }
    if (!profile->offset_of && !(profile->offset_of = NEW(float, FULL_HEIGHT + 1)))
        return false;
    if (profile->count)
        tabulate(section, profile);
    return true;
}
