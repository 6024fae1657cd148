/* Guesses at a good mesh, which are verified before they are used. Each adds to the border's posts.
 */
#ifndef MAZEMESH_PROPOSE_PROPOSAL_H
#define MAZEMESH_PROPOSE_PROPOSAL_H

#include "propose/border.h"
#include "propose/stamp.h"

typedef struct {
    const Field *field;
    const Profile *profile;
    Border border;
    Posts *posts;
    Ints lines;     /* two posts each */
    Ints faces;     /* three posts each, for the walls' sides alone */
    bool sides_fit; /* those faces are known to */
} Proposal;

/* A copy of the stamp at each corner, and strips between. *is_made is false if the field is not
 * that stamp's lattice. */
bool propose_stamps(Proposal *proposal, const Stamp *stamp, bool *is_made);

/* A line round the walls at each knot. */
bool propose_contours(Proposal *proposal);

/* The general mesher's edges. */
bool propose_by_decimating(Proposal *proposal);

#endif
