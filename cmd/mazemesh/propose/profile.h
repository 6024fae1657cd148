/* The side of a wall in section, from floor to top, as a line through a few knots. It is the same
 * upside down, since a blur treats wall and road alike. */
#ifndef MAZEMESH_PROPOSE_PROFILE_H
#define MAZEMESH_PROPOSE_PROFILE_H

#include "net/misfit.h"

enum { MOST_KNOTS = 8, LONGEST_SECTION = 80 };

/* Evenly spaced heights across the side, each between two bounds. */
typedef struct {
    int count;
    double spacing; /* in pixels */
    int floor, top;
    float low[LONGEST_SECTION], high[LONGEST_SECTION];
} Section;

/* Starts zeroed. Offsets are in pixels from the middle of the side, towards the top. */
typedef struct {
    int count; /* of knots; 0 if there is no profile */
    double offsets[MOST_KNOTS];
    float heights[MOST_KNOTS];
    int thresholds[MOST_KNOTS]; /* a higher sample is past the knot */
    float *offset_of;           /* each sample's value; to be freed */
} Profile;

/* With the fewest knots that keep within the tolerance, if there are such. */
bool profile_fit(Profile *profile, const Section *section, float tolerance);

/* The mean of the field's walls, whichever way they run. False if it does not look like a blurred
 * maze. */
bool mean_section(const Field *field, int floor, int top, Section *section);

/* Where the knot lies between a sample that is past it and one that is not. */
static inline double knot_share(const Profile *profile, int knot, int from, int to) {
    const float *offset_of = profile->offset_of;
    return (profile->offsets[knot] - offset_of[from]) / ((double)offset_of[to] - offset_of[from]);
}

static inline Post knot_post(const Profile *profile, int knot, Point at) {
    return (Post){at, profile->heights[knot],
                  .level = !knot                        ? ON_FLOOR
                           : knot == profile->count - 1 ? ON_TOP
                                                        : SLOPED,
                  .knot = (uint8_t)knot};
}

#endif
