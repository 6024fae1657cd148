#ifndef MAZERASTER_PAINT_H
#define MAZERASTER_PAINT_H

#include "image/bands.h"
#include "layout.h"

typedef struct {
    const Grid *grid;
    int plane;
    const Layout *layout;
    bool walled;   /* the margin and the ground outside are wall */
    bool inverted; /* roads are high */
} Painting;

/* Gives zeroed bands of the layout's size, which the caller frees whatever the result. The grid and
 * the layout must outlast them. */
bool paint_plane(Painting painting, Bands *bands);

#endif
