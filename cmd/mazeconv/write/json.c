/* One line of JSON for each maze, as mazeconv(1) describes it. */
#include "grid/marks.h"
#include "write/formats.h"

#include <string.h>

static bool write_rows(const Grid *grid, int plane, Json *json, Output *output) {
    char *row = NEW(char, grid->width + 1);
    if (!row)
        return false;
    json_begin(json, "rows", '[');
    for (int y = 0; y < grid->height; y++) {
        json_string(json, NULL,
                    memcpy(row, &grid_plane(grid, plane)[y * grid->width], (size_t)grid->width));
        json_send(json, output);
    }
    json_end(json, ']');
    free(row);
    return true;
}

static bool add_marks(const Grid *grid, int plane, Json *json) {
    Marks marks = {0};
    bool ok = grid_find_marks(grid, plane, &marks);
    json_begin(json, "marks", '[');
    for (int i = 0; i < marks.count; i++) {
        const Mark *mark = &marks.items[i];
        json_begin(json, NULL, '{');
        json_string(json, "kind", mark_kind(mark->tile));
        json_character(json, "tile", mark->tile);
        json_real(json, "x", mark->at.x - 0.5, 8);
        json_real(json, "y", mark->at.y - 0.5, 8);
        json_end(json, '}');
    }
    json_end(json, ']');
    free(marks.items);
    return ok;
}

static bool write_json(const Writing *writing, Output *output) {
    const Grid *grid = writing->grid;
    Json json = {0};
    bool ok = true;
    json_begin(&json, NULL, '{');
    json_whole(&json, "maze", FORMAT_VERSION);
    json_whole(&json, "width", grid->width);
    json_whole(&json, "height", grid->height);
    json_real(&json, "pitch", grid->pitch, 10);
    header_format_json(&grid->header, &json);
    json_begin(&json, "planes", '[');
    for (int plane = 0; ok && plane < grid_planes(grid); plane++) {
        json_begin(&json, NULL, '{');
        json_whole(&json, "level", grid_place(grid, plane).level);
        json_whole(&json, "world", grid_place(grid, plane).world);
        ok = write_rows(grid, plane, &json, output) && add_marks(grid, plane, &json);
        json_end(&json, '}');
    }
    json_end(&json, ']');
    json_end(&json, '}');
    json_finish(&json, output);
    return ok;
}

const GridWriter json_writer = {write_json};
