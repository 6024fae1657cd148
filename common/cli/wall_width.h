/* --wall-width, for the tools that give a grid its third dimension. */
#ifndef CLI_WALL_WIDTH_H
#define CLI_WALL_WIDTH_H

#include "cli/tool.h"
#include "world/walls.h"

extern const Option wall_width_options[]; /* over a double, which stays 0 unless given */

/* As fit_walls(), and says if the walls could not be made as thin as was asked. */
bool apply_wall_width(const Job *job, Grid *grid, WallRequest request, Walls *walls);

#endif
