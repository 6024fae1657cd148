/* The posts on a field's border. Those of a side depend only on its own samples and on the profile,
 * so pieces that share a side agree on it, however each is then meshed. */
#ifndef MAZEMESH_PROPOSE_BORDER_H
#define MAZEMESH_PROPOSE_BORDER_H

#include "propose/profile.h"

enum { TOP_SIDE, BOTTOM_SIDE, LEFT_SIDE, RIGHT_SIDE, SIDES };

/* The four corners come first, clockwise. Then each side has its other posts, in rising order. */
typedef struct {
    int first[SIDES + 1];
} Border;

/* Into an empty list. They fit the border's samples. */
bool border_lay(const Field *field, const Profile *profile, Posts *posts, Border *border);

/* The side's first post at or past that place along it; first[side + 1] if there is none. */
int border_from(const Border *border, const Posts *posts, int side, int place);

static inline int place_along(int side, Point at) {
    return side < LEFT_SIDE ? at.x : at.y;
}

#endif
