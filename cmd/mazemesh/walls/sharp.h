/* A grid as a mesh with vertical walls. */
#ifndef MAZEMESH_WALLS_SHARP_H
#define MAZEMESH_WALLS_SHARP_H

#include "grid/grid.h"
#include "scene/scene.h"

typedef struct {
    Dimensions dimensions;
    double wall_width; /* a lattice's walls as a share of the pitch; 0 for a half */
    double base;       /* 0 leaves the bottom open */
    bool ceiling;
    int max_faces; /* 0 for no cap */
} Building;

bool mesh_building(const Grid *grid, const Building *building, Mesh *mesh);

#endif
