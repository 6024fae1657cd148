/* Keeps what earlier edits made true: doors that must be passed, and a marked route. */
#ifndef MAZEEDIT_EDITS_UPKEEP_H
#define MAZEEDIT_EDITS_UPKEEP_H

#include "edits/edits.h"

/* A bit for each door's letter. */
uint32_t find_doors(const Grid *grid);

/* Notes what the maze's doors do now, for keep_locks() to hold them to. */
bool note_locks(Editor *editor);
/* If they are in doubt, and a key is now out of reach or a door can be avoided, places all again.
 */
bool keep_locks(Editor *editor);

/* Replaces any marked route by this one. */
void mark_route(Grid *grid, const Ints *route);

#endif
