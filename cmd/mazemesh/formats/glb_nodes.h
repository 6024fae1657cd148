/* The parts of a GLB's JSON that refer to no binary data. */
#ifndef MAZEMESH_FORMATS_GLB_NODES_H
#define MAZEMESH_FORMATS_GLB_NODES_H

#include "scene/scene.h"

/* Adds the members from "asset" to "scenes". */
bool describe_scene(const Scene *scene, const Header *header, Json *json);

#endif
