/* A heightmap cut into pieces, which are meshed apart and meet without cracks. A lattice is cut
 * between its corners. The cuts depend on the samples alone, so threads cannot change the result.
 */
#ifndef MAZEMESH_TERRAIN_MOSAIC_H
#define MAZEMESH_TERRAIN_MOSAIC_H

#include "terrain/piece.h"
#include "terrain/terrain.h"

/* How far a cut may move, in pixels. */
enum { MOST_SHIFT = LONGEST_SECTION };

/* Zeroed but for the first two fields. */
typedef struct {
    Terrain *terrain;
    Chunks chunks;
    Field head; /* the rows that it learns from */
    Lattice lattice;
    Style style;
    Ints columns; /* the cuts, with both ends */
} Mosaic;

/* How many rows are learnt from, so that a larger heightmap need not be held whole. */
int mosaic_head_rows(int width, int height);
/* Sets the terrain's range. A maze has the full height, and any other heightmap what it uses. */
bool mosaic_survey(Mosaic *mosaic, const Image *head);
bool mosaic_learn(Mosaic *mosaic, double error);
void mosaic_free(Mosaic *mosaic);

/* In the samples' units, with room for the rounding of coordinates in a file. */
float mosaic_tolerance(const Mosaic *mosaic, double error);

/* Starts the row of pieces that begins at *top, and moves that to its end. The world's image holds
 * it and 2 * MOST_SHIFT more rows. */
bool mosaic_cut_row(const Mosaic *mosaic, int row, int *top, Piece *pieces);

/* `vertex_of` has, for each of the piece's posts, its vertex plus one if it has one yet. */
void mosaic_add_piece(const Mosaic *mosaic, const Piece *piece, int *vertex_of, Scene *scene);

#endif
