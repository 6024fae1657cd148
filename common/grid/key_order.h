/* The order in which to fetch keys and pass doors. */
#ifndef GRID_KEY_ORDER_H
#define GRID_KEY_ORDER_H

#include "base/memory.h"

enum { SITE_START, SITE_EXIT, FIRST_LOCK_SITE, MAX_SITES = FIRST_LOCK_SITE + 2000 };

typedef struct {
    int count;
    char letters[MAX_SITES]; /* a key's or a door's; 0 for the start and the exit */
    int *steps;              /* [from * count + to], passing no other site; -1 if there is no way */
    bool on_tree; /* the sites lie on a tree, and the start and the exit are one tile each */
} Sites;

/* Fills `order` with the sites of a shortest route, from the exit back to the start, or with none
 * if there is no route. */
bool order_sites(const Sites *sites, Ints *order);

#endif
