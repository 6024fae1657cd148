#include "steps.h"

#include "cli/destination.h"
#include "image/png_write.h"

#include <inttypes.h>
#include <string.h>

static bool save(Steps steps, const char *name, PngSource source) {
    if (!steps.folder)
        return true;
    Text path = {0}, no_comments = {0};
    Output output = {0};
    text_printf(&path, "%s/%s", steps.folder, name);
    if (steps.item > 1)
        text_printf(&path, "-%" PRId64, steps.item);
    text_add(&path, ".png");
    source.comments = &no_comments;
    bool ok = text_ok(&path) && make_folders(path.items) &&
              output_open(&output, path.items, false) && write_png(&source, &output) &&
              output_commit(&output);
    output_abandon(&output);
    text_free(&path);
    return ok;
}

static bool fill_grey_row(const void *context, int y, uint8_t *bytes) {
    const Grey *grey = context;
    memcpy(bytes, &grey->levels[y * grey->width], (size_t)grey->width);
    return true;
}

bool show_grey(Steps steps, const char *name, const Grey *grey) {
    return save(steps, name, (PngSource){grey->width, grey->height, 8, 1, fill_grey_row, grey});
}

static bool fill_grid_row(const void *context, int y, uint8_t *bytes) {
    static const uint8_t colours[128][3] = {[TILE_ROAD] = {255, 255, 255},
                                            [TILE_OUTSIDE] = {190, 210, 230},
                                            [TILE_START] = {0, 170, 0},
                                            [TILE_EXIT] = {230, 0, 0}};
    const Grid *grid = context;
    for (int x = 0; x < grid->width; x++)
        memcpy(&bytes[3 * x], colours[(int)grid_at(grid, 0, x, y)], 3);
    return true;
}

bool show_grid(Steps steps, const char *name, const Grid *grid) {
    return save(steps, name, (PngSource){grid->width, grid->height, 8, 3, fill_grid_row, grid});
}
