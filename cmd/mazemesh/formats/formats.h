/* The mesh formats. */
#ifndef MAZEMESH_FORMATS_FORMATS_H
#define MAZEMESH_FORMATS_FORMATS_H

#include "scene/scene.h"
#include "world/track.h"

/* What an OBJ file holds so far. Its faces count from its start, and each maze stands behind the
 * last, along Z. */
typedef struct {
    int64_t positions, uvs, normals;
    int64_t mazes;
    double front, back; /* of the last maze */
} ObjFile;

/* Makes room for the next maze, which may come as several meshes. */
void obj_begin_maze(ObjFile *file);

typedef ARRAY(Pose) Poses;

bool write_obj(const Mesh *mesh, const Header *header, ObjFile *file, Output *output);
bool write_stl(const Mesh *mesh, Output *output);

/* With poses, it has an animated camera. */
bool write_glb(const Mesh *mesh, const Header *header, const Poses *poses, Output *output);

#endif
