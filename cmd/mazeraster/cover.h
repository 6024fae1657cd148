/* How much of each pixel an outline covers, a row at a time. */
#ifndef MAZERASTER_COVER_H
#define MAZERASTER_COVER_H

#include "grid/outline.h"
#include "layout.h"

enum { SUBPIXELS = 256 }; /* each way; their square is a whole pixel's cover */

/* An edge has the index of the point where it ends. */
typedef struct {
    int start; /* the point before */
    int next;  /* in its row's list; -1 at the end */
} Edge;

typedef struct {
    const Outline *outline;
    const Layout *layout;
    Edge *edges;
    int *lists; /* for each row, the first edge that waits for it, or -1 */
    int *sums;  /* the row in hand, and two spare entries */
} Cover;

/* Call cover_free() whatever the result. */
bool cover_start(Cover *cover, const Outline *outline, const Layout *layout);
/* For y = 0, 1, 2 ... Samples run from 0 to FULL_HEIGHT. */
void cover_row(Cover *cover, int y, uint16_t *row);
void cover_free(Cover *cover);

#endif
