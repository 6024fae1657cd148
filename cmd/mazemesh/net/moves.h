/* What faces cost, and the small changes that make them cheaper. Each keeps the prices up to date,
 * and says whether it changed the net. */
#ifndef MAZEMESH_NET_MOVES_H
#define MAZEMESH_NET_MOVES_H

#include "net/net.h"

/* The cost of a face that may not be. */
#define BARRED 1e9F

Price price_of(Net *net, const Post *a, const Post *b, const Post *c);
Misfit misfit_at(const Net *net, int edge, float hinge);
void price_all(Net *net, float hinge);
void price_round(Net *net, const Post *post);
/* The sum of the costs round it, and the worst of them. */
Price price_at(const Net *net, const Post *post);

bool try_flip(Net *net, int edge);
/* Moves the post to where its faces' errors pull it. */
bool try_relax(Net *net, Post *post);
/* Moves it at random, by up to `reach`. */
bool try_shake(Net *net, Post *post, int reach);
/* Merges it into a neighbour, if all faces then fit. It is not on the border. */
bool try_remove(Net *net, Post *post);

/* Of the faces that net_collapse() would leave there; it gives up past the limit. */
Price price_of_collapse(Net *net, int edge, Price limit);

#endif
