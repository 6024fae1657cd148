/* What a heightmap's walls have in common, learnt once for all its pieces. */
#ifndef MAZEMESH_TERRAIN_STYLE_H
#define MAZEMESH_TERRAIN_STYLE_H

#include "propose/stamp.h"

/* Starts zeroed. */
typedef struct {
    float tolerance;
    Profile profile; /* with no knots if it is not a blurred maze */
    Stamp stamp;
} Style;

/* At the tolerance of the lattice's field, in place of any earlier style. */
bool style_learn(Style *style, const Lattice *lattice);
void style_free(Style *style);

#endif
