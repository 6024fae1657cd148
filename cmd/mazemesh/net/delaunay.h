/* Faces for a set of posts and lines. */
#ifndef MAZEMESH_NET_DELAUNAY_H
#define MAZEMESH_NET_DELAUNAY_H

#include "net/net.h"

/* The first four posts are the field's corners, clockwise. From `sloped_from` on, only level posts
 * are used. `lines` has pairs of posts, which become edges unless they cross an earlier one. */
bool net_triangulate(Net *net, int sloped_from, const Ints *lines);

#endif
