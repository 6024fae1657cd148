/* The one rule by which ladders and portals pair up: the two ends have the same position, on
 * neighbouring planes, and each is a tile that leads towards the other. */
#ifndef GRID_LINKS_H
#define GRID_LINKS_H

#include "grid/grid.h"

/* A link's opposite is link ^ 1. */
typedef enum { LINK_UP, LINK_DOWN, LINK_NEXT_WORLD, LINK_LAST_WORLD, LINKS } Link;

static inline bool leads_by(char tile, Link link) {
    return link == LINK_UP     ? leads_up(tile)
           : link == LINK_DOWN ? leads_down(tile)
                               : tile == TILE_PORTAL;
}

PlanePlace place_beyond(PlanePlace place, Link link);

/* The tile at the other end, or -1 if this is no end of such a link, or the other is missing. */
int grid_follow(const Grid *grid, int tile, Link link);

#endif
