/* Covers a surface with few faces. */
#ifndef MAZEMESH_DECIMATE_DECIMATE_H
#define MAZEMESH_DECIMATE_DECIMATE_H

#include "decimate/surface.h"

typedef struct {
    double error;    /* as a share of the full height */
    int max_faces;   /* 0 for no cap */
    int border_cost; /* the faces that each edge on the border will add */
    int threads;
    double most_error; /* to which the cap may raise it */
    bool is_quiet;     /* it shows no progress */
} Budget;

bool fail_past_cap(const Budget *budget);

/* Raises the surface's tolerance to the error and, if the cap needs it, further; *capped says so.
 */
bool decimate(Surface *surface, const Budget *budget, Spots *faces, bool *capped);

/* The greatest error at any sample, as a share of the full height. */
double measure_error(const Surface *surface, const Spots *faces);

#endif
