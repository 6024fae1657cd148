/* Makes a net fit its field, and thins one that does. Neither touches the posts on the border. */
#ifndef MAZEMESH_NET_REPAIR_H
#define MAZEMESH_NET_REPAIR_H

#include "net/net.h"

/* *fits is false if that would take more than `most_pins` new posts. */
bool net_repair(Net *net, int most_pins, bool *fits);

/* Removes the posts that the tolerance allows, from `first` on. */
void net_thin(Net *net, int first);

#endif
