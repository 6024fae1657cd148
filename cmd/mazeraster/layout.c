#include "layout.h"

#include "grid/widths.h"

#include <limits.h>

/* Pixels across the narrower of wall and corridor: by default, and at the least for curves. */
enum { COMFORTABLE = 8, LEAST_FOR_CURVES = 2 };

typedef struct {
    const Grid *grid;
    const Request *request;
    bool is_lattice;
    double wall; /* in tiles */
} Planner;

double layout_offset(const Layout *layout, double tiles) {
    if (!layout->is_lattice)
        return tiles * layout->scale;
    double pitch = 2 * layout->scale, cells = floor(tiles / 2), rest = tiles - 2 * cells;
    return cells * pitch +
           (rest <= 1 ? rest * layout->wall : layout->wall + (rest - 1) * (pitch - layout->wall));
}

static int extent(const Layout *layout, int tiles) {
    return (int)MIN(ceil(layout_offset(layout, tiles) - 1e-6), INT_MAX / 4);
}

/* The maze and its margin, and no more. */
static Layout snug_layout(const Planner *planner, double scale) {
    const Grid *grid = planner->grid;
    Layout layout = {
        .scale = scale, .wall = planner->wall * scale, .is_lattice = planner->is_lattice};
    if (layout.is_lattice)
        layout.wall = CLAMP(floor(layout.wall + 0.5), 1, 2 * scale - 1);
    int margin = planner->request->margin;
    if (margin < 0)
        margin = (int)MIN(ceil(grid->pitch * scale / 2), MAX_SIDE);
    layout.left = layout.top = margin;
    layout.width = extent(&layout, grid->width) + 2 * margin;
    layout.height = extent(&layout, grid->height) + 2 * margin;
    return layout;
}

static double narrowest(const Planner *planner) {
    return MIN(planner->wall, planner->grid->pitch - planner->wall);
}

/* Tiles that are features in their own right are never reduced, or resampled unevenly. */
static bool needs_whole_scale(const Planner *planner) {
    return planner->is_lattice || narrowest(planner) < LEAST_FOR_CURVES;
}

static double scale_for_pixels(const Planner *planner, double pixels) {
    double scale = pixels / narrowest(planner);
    return needs_whole_scale(planner) ? ceil(scale - 1e-9) : ceil(scale * 256) / 256;
}

static double least_scale(const Planner *planner) {
    if (planner->is_lattice)
        return scale_for_pixels(planner, 1);
    return needs_whole_scale(planner) ? 1 : scale_for_pixels(planner, LEAST_FOR_CURVES);
}

static bool fits(const Planner *planner, double scale, Size size) {
    Layout snug = snug_layout(planner, scale);
    return snug.width <= size.width && snug.height <= size.height;
}

static double largest_scale(const Planner *planner, Size size) {
    double scale = least_scale(planner), unit = needs_whole_scale(planner) ? 1 : 1.0 / 256;
    for (int bit = 24; bit >= 0; bit--)
        if (fits(planner, scale + unit * (1 << bit), size))
            scale += unit * (1 << bit);
    return scale;
}

/* The engine's smallest size that holds `side`, or else its largest. */
static int engine_side(Fit fit, int side) {
    static const int unreal[] = {127, 253, 505, 1009, 2017, 4033, 8129};
    int found = 0;
    for (int i = 0; fit == FIT_UNREAL && i < COUNT_OF(unreal) && found < side; i++)
        found = unreal[i];
    for (int i = 5; fit == FIT_UNITY && i <= 12 && found < side; i++)
        found = (1 << i) + 1;
    for (int i = 0; fit == FIT_POW2 && i <= 15 && found < side; i++)
        found = 1 << i;
    return found;
}

static Size round_size(const Request *request, Size size) {
    if (request->fit != FIT_NONE) {
        int side = engine_side((Fit)request->fit, MAX(size.width, size.height));
        return (Size){side, side, 0};
    }
    if (request->size.width || request->scale > 0)
        return size;
    return (Size){engine_side(FIT_POW2, size.width), engine_side(FIT_POW2, size.height), 0};
}

static bool check_scale(const Planner *planner, double scale) {
    if (planner->is_lattice && scale != floor(scale))
        return fail("a lattice maze needs a whole --scale, so that its walls are equally thick");
    return scale >= least_scale(planner) ||
           fail("--scale %g is too small to show the maze; the smallest that works is %.8g", scale,
                least_scale(planner));
}

bool choose_layout(const Grid *grid, const Request *request, Layout *layout) {
    Planner planner = {grid, request, grid_is_lattice(grid), 2 * request->wall_width};
    if ((!planner.is_lattice || request->wall_width == 0) &&
        !grid_wall_thickness(grid, &planner.wall))
        return false;
    bool has_scale = request->scale > 0;
    if (has_scale && !check_scale(&planner, request->scale))
        return false;
    *layout =
        snug_layout(&planner, has_scale ? request->scale : scale_for_pixels(&planner, COMFORTABLE));
    Size wanted = request->size.width ? request->size : (Size){layout->width, layout->height, 0};
    Size size = round_size(request, wanted);
    if (request->fit == FIT_NONE && !check_size(wanted.width, wanted.height, 1, "pixels")) {
        error_prefix("give a smaller --size or --scale");
        return false;
    }
    if (request->fit != FIT_NONE && MAX(request->size.width, request->size.height) > size.width)
        return fail("--size is larger than the largest that --fit allows, %d", size.width);
    Layout least = snug_layout(&planner, has_scale ? request->scale : least_scale(&planner));
    if (!fits(&planner, least.scale, size))
        return fail("%dx%d pixels is too small to show the maze; the smallest that works is %dx%d",
                    size.width, size.height, least.width, least.height);
    if (!has_scale)
        *layout = snug_layout(&planner, largest_scale(&planner, size));
    layout->left += (size.width - layout->width) / 2;
    layout->top += (size.height - layout->height) / 2;
    layout->width = size.width;
    layout->height = size.height;
    return true;
}
