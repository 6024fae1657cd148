/* A heightmap as a mesh. */
#ifndef MAZEMESH_TERRAIN_TERRAIN_H
#define MAZEMESH_TERRAIN_TERRAIN_H

#include "decimate/decimate.h"
#include "image/bands.h"
#include "scene/cut.h"

typedef struct {
    World *world;
    Vec3 origin;  /* of the first sample */
    double range; /* of which errors are shares, as a share of the full height */
    double base;  /* thickness below it; 0 leaves the mesh open */
} Terrain;

typedef struct {
    bool is_wanted, capped;
    double error; /* measured only if either is so */
} Outcome;

/* These fill the scene's last mesh. The first picks a way by what the samples show. */
bool mesh_terrain(Terrain *terrain, Budget budget, Scene *scene, Outcome *outcome);
bool mesh_by_decimating(const Terrain *terrain, Budget budget, Scene *scene, Outcome *outcome);
bool mesh_regular_grid(const Terrain *terrain, int resolution, Scene *scene);

int64_t regular_grid_faces(const Terrain *terrain, int resolution);

/* The samples come from the bands. The chunks go under the scene's last plane or, if the scene is
 * NULL, each to the cutting's `take`. */
bool mesh_terrain_chunks(Terrain *terrain, Bands *bands, Budget budget, const Cutting *cutting,
                         Scene *scene, Outcome *outcome);

#endif
