/* A grid as a mesh with vertical walls. */
#ifndef MAZEMESH_WALLS_SHARP_H
#define MAZEMESH_WALLS_SHARP_H

#include "scene/scene.h"

typedef struct {
    double base; /* 0 leaves the bottom open */
    bool ceiling;
    int max_faces; /* 0 for no cap */
} Building;

/* The scene's world is a grid's. */
bool mesh_building(const Building *building, Scene *scene);

#endif
