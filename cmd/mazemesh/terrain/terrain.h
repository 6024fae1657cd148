/* A heightmap as a mesh. */
#ifndef MAZEMESH_TERRAIN_TERRAIN_H
#define MAZEMESH_TERRAIN_TERRAIN_H

#include "scene/scene.h"
#include "terrain/decimate.h"

typedef struct {
    const World *world;
    Vec3 origin;  /* of the first sample */
    double range; /* of which errors are shares, as a share of the full height */
    double base;  /* thickness below it; 0 leaves the mesh open */
} Terrain;

typedef struct {
    bool capped;
    double error; /* measured only if capped, or if asked for */
} Outcome;

/* A maze has the full height. Any other heightmap has as much as it uses. */
double used_range(const Image *image);

/* Both fill the scene's last mesh. */
bool mesh_terrain(const Terrain *terrain, Budget budget, bool measure, Scene *scene,
                  Outcome *outcome);
bool mesh_regular_grid(const Terrain *terrain, int resolution, Scene *scene);

int64_t regular_grid_faces(const Terrain *terrain, int resolution);

#endif
