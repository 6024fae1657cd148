/* The rows and columns along which a field's walls have their sides, found from the samples alone.
 * Between them lie tiles of wall or road. A crossing with one wall tile or three is a corner, and
 * all corners are one corner mirrored or inverted. */
#ifndef MAZEMESH_PROPOSE_LATTICE_H
#define MAZEMESH_PROPOSE_LATTICE_H

#include "net/misfit.h"

enum { ACROSS, DOWN };

/* Starts zeroed. A line lies between the sample that it names and the next. */
typedef struct {
    const Field *field;
    int floor, top;
    Ints lines[2];
    int reach;     /* of the largest windows round the crossings that do not overlap */
    bool *is_wall; /* with one more column and row than there are lines */
} Lattice;

/* How a corner's window maps to the stamp's, where the one wall tile is at the bottom right. */
typedef struct {
    Point origin; /* a sample */
    Point ways;   /* 1 or -1; 0 if the crossing is no corner */
    bool is_inverted;
} Posture;

bool lattice_find(Lattice *lattice, const Field *field, int floor, int top);
void lattice_free(Lattice *lattice);

static inline bool lattice_has_wall(const Lattice *lattice, int column, int row) {
    return lattice->is_wall[row * (lattice->lines[ACROSS].count + 1) + column];
}

Posture lattice_posture(const Lattice *lattice, Point crossing, int reach);
/* Its 2 * reach samples each way, as the stamp sees them. */
void lattice_window(const Lattice *lattice, Posture posture, int reach, uint16_t *window);
int64_t lattice_count_corners(const Lattice *lattice);

/* The nearest sample that cuts through no window of that reach. */
int lattice_snap(const Lattice *lattice, int axis, int sample, int reach);

#endif
