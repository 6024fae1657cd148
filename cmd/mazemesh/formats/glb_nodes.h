/* A GLB's scene: a node for each part, with its anchors as empty children. */
#ifndef MAZEMESH_FORMATS_GLB_NODES_H
#define MAZEMESH_FORMATS_GLB_NODES_H

#include "scene/scene.h"
#include "world/track.h"

/* Appends the members "nodes", "scenes" and "scene", each with a comma after it. With a pose, node
 * 0 is a camera there. */
void describe_nodes(const Mesh *mesh, const Pose *camera, Text *json);

#endif
