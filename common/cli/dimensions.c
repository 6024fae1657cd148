#include "cli/dimensions.h"

const Option dimension_options[] = {
    {"width", "LENGTH", option_real, offsetof(Dimensions, width),
     .help = "extent along X (default: 4 a pitch, or 1 a pixel where there is no pitch)",
     .least = 0.001, .most = 1e7},
    {"pitch", "LENGTH", option_real, offsetof(Dimensions, pitch),
     .help = "from one corridor's middle to the next, instead of --width; the height stays",
     .least = 0.001, .most = 1e4},
    {"height", "LENGTH", option_real, offsetof(Dimensions, height),
     .help = "height of the walls (default: 3, scaled with --width)", .least = 0.001, .most = 1e7},
    {0},
};
