/* The mesh of one rectangle of a heightmap. It depends only on the style and on its own samples. */
#ifndef MAZEMESH_TERRAIN_PIECE_H
#define MAZEMESH_TERRAIN_PIECE_H

#include "terrain/style.h"

/* Zeroed but for the first two fields. */
typedef struct {
    Field field;
    Point origin; /* in the heightmap */
    Posts posts;
    int border_posts; /* they come first */
    Ints faces;
    bool has_levels; /* it follows the profile, so its floor ends at the walls' feet */
    bool is_capped;
    float error; /* the greatest at any sample, in their units, once it is measured */
} Piece;

bool piece_mesh(Piece *piece, const Style *style);
/* Leaves its border as it is. */
bool piece_coarsen(Piece *piece, float tolerance);
void piece_measure(Piece *piece);
void piece_free(Piece *piece);

static inline Point post_in_heightmap(const Piece *piece, int post) {
    Point at = piece->posts.items[post].at;
    return (Point){piece->origin.x * FINE + at.x, piece->origin.y * FINE + at.y};
}

#endif
