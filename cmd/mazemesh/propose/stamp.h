/* One corner of a lattice, meshed with care, to be copied to all the others. Each of its two walls
 * leaves by a port, which has one post for each knot of the profile. */
#ifndef MAZEMESH_PROPOSE_STAMP_H
#define MAZEMESH_PROPOSE_STAMP_H

#include "propose/lattice.h"
#include "propose/profile.h"

/* Starts zeroed. */
typedef struct {
    int reach; /* 0 if there is no stamp */
    int floor, top;
    uint16_t *low, *high; /* it fits any window between these */
    Posts posts;
    Ints faces;               /* all but the level ones */
    int ports[2][MOST_KNOTS]; /* for the wall that runs across, and the one that runs down */
} Stamp;

/* Finds the bounds that hold most of the corners, and the section of their walls. */
bool stamp_survey(Stamp *stamp, const Lattice *lattice, Section *section);
/* Gives it posts, if it can be meshed. */
bool stamp_cut(Stamp *stamp, const Profile *profile, float tolerance);
bool stamp_fits(const Stamp *stamp, const uint16_t *window);
void stamp_free(Stamp *stamp);

/* The share of a lattice's corners that must be alike. */
#define ALIKE_ENOUGH 0.8

#endif
