#include "grid/links.h"

PlanePlace place_beyond(PlanePlace place, Link link) {
    int *changing = link <= LINK_DOWN ? &place.level : &place.world;
    *changing = link % 2 || *changing == INT32_MAX ? *changing - 1 : *changing + 1;
    return place;
}

int grid_follow(const Grid *grid, int tile, Link link) {
    if (!leads_by(grid->tiles[tile], link))
        return -1;
    int area = grid_area(grid);
    int plane = grid_plane_at(grid, place_beyond(grid_place(grid, tile / area), link));
    if (plane < 0)
        return -1;
    int other = plane * area + tile % area;
    return leads_by(grid->tiles[other], link ^ 1) ? other : -1;
}
