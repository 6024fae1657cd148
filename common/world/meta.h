/* The --meta file: one line of JSON with what an engine needs to import a heightmap's samples. */
#ifndef WORLD_META_H
#define WORLD_META_H

#include "world/world.h"

void write_meta(const World *world, int bits, Output *output);

#endif
