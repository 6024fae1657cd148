/* Clips a face to a strip, so that the pieces of a mesh in neighbouring strips meet exactly. */
#ifndef MAZEMESH_SCENE_CLIP_H
#define MAZEMESH_SCENE_CLIP_H

#include "scene/scene.h"

/* Indexes into a position. */
enum { ALONG_X = 0, ALONG_Z = 2 };

/* Convex. A clip at most doubles the corners, so a triangle has room for two clips. */
typedef struct {
    Vertex corners[12];
    int count;
} Polygon;

/* A face that lies in the plane of `low` is inside it, and one in the plane of `high` is not. */
typedef struct {
    int axis;
    float low, high;
} Strip;

/* The new corners' normals and texture coordinates are interpolated. */
void clip_polygon(const Polygon *whole, Strip strip, Polygon *piece);

#endif
