#include "page/layout.h"

enum { USUAL_PIXELS = 900, LARGEST_TILE = 24 };

/* In tiles. */
typedef struct {
    int columns;
    double margin, caption, title;
    Vec2 plane, whole; /* with their margins and headings */
} Layout;

int plane_columns(const Grid *grid) {
    int planes = grid_planes(grid), columns = planes <= 4 ? planes : (int)ceil(sqrt(planes));
    return (columns + grid->worlds - 1) / grid->worlds * grid->worlds;
}

void name_plane(const Grid *grid, int plane, Text *name) {
    if (grid->levels > 1 || grid->first_level)
        text_printf(name, "level %d%s", grid->first_level + plane / grid->worlds,
                    grid->worlds > 1 ? ", " : "");
    if (grid->worlds > 1)
        text_printf(name, "world %d", plane % grid->worlds);
}

static Layout lay_out(const Panel *panel, int columns) {
    const Grid *grid = panel->grid;
    Layout layout = {columns};
    double side = sqrt(grid_area(grid));
    int rows = (grid_planes(grid) - 1) / layout.columns + 1;
    layout.margin = MIN(ceil(side / 40), (MAX_SIDE - MAX(grid->width, grid->height)) >> 1);
    layout.caption = grid_names_planes(grid) ? ceil(side / 12.0) : 0;
    layout.plane =
        (Vec2){grid->width + layout.margin, grid->height + layout.margin + layout.caption};
    layout.whole = (Vec2){layout.columns * layout.plane.x + layout.margin,
                          rows * layout.plane.y + layout.margin};
    layout.title = *panel->title ? ceil(sqrt(layout.whole.x * layout.whole.y) / 10) : 0;
    layout.whole.y += layout.title;
    return layout;
}

Vec2 panel_size(const Panel *panel) {
    Vec2 whole = lay_out(panel, plane_columns(panel->grid)).whole;
    double tile = round(USUAL_PIXELS / MAX(sqrt(whole.x * whole.y), MAX(whole.x, whole.y) / 2));
    return vec2_scale(whole, CLAMP(tile, 1, LARGEST_TILE));
}

static double tile_size(Layout layout, Vec2 size) {
    return MIN(size.x / layout.whole.x, size.y / layout.whole.y);
}

/* Fewer planes in a row suit a tall frame. */
static Layout fit_layout(const Panel *panel, Vec2 size) {
    Layout best = lay_out(panel, plane_columns(panel->grid));
    for (int columns = best.columns - 1; columns > 0; columns--) {
        Layout layout = lay_out(panel, columns);
        if ((columns == 1 || columns % panel->grid->worlds == 0) &&
            tile_size(layout, size) > tile_size(best, size))
            best = layout;
    }
    return best;
}

bool draw_panel(Drawing *drawing, const Panel *panel, Vec2 corner, Vec2 size) {
    const Grid *grid = panel->grid;
    Layout layout = fit_layout(panel, size);
    double tile = tile_size(layout, size);
    tile = tile >= 4 && !panel->thin ? floor(tile) : tile; /* for crisp edges */
    corner = vec2_add(corner, vec2_scale(vec2_sub(size, vec2_scale(layout.whole, tile)), 0.5));
    corner = (Vec2){floor(corner.x), floor(corner.y)};
    drawing->scale = tile;
    drawing->origin = corner;
    draw_text(drawing, panel->title, (Vec2){layout.whole.x / 2, (layout.title + layout.margin) / 2},
              0.42 * layout.title, 0.85 * size.x / tile, COLOUR_WALL);
    bool ok = true;
    for (int plane = 0; ok && plane < grid_planes(grid); plane++) {
        int row = plane / layout.columns;
        Vec2 offset = {layout.margin + plane % layout.columns * layout.plane.x,
                       layout.margin + layout.title + layout.caption + row * layout.plane.y};
        drawing->origin = vec2_add(corner, vec2_scale(offset, tile));
        Text name = {0};
        name_plane(grid, plane, &name);
        draw_text(drawing, text_string(&name), (Vec2){grid->width / 2.0, -0.55 * layout.caption},
                  0.45 * layout.caption, grid->width, COLOUR_CAPTION);
        ok = text_ok(&name) && draw_plane(drawing, grid, plane, panel->overlay, panel->thin);
        text_free(&name);
    }
    return ok && drawing_ok(drawing);
}
