/* --width, --pitch and --height, for the tools that work in a mesh's coordinates. */
#ifndef CLI_DIMENSIONS_H
#define CLI_DIMENSIONS_H

#include "cli/options.h"
#include "world/frame.h"

extern const Option dimension_options[]; /* over Dimensions */

#endif
