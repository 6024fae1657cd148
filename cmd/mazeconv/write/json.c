/* One line of JSON for each maze, as mazeconv(1) describes it. */
#include "read/notations.h"

#include "grid/marks.h"

static bool write_plane(const Grid *grid, int plane, Output *output) {
    Text text = {0};
    text_printf(&text, "%s{\"level\":%d,\"world\":%d,\"rows\":[", plane ? "," : "",
                grid->first_level + plane / grid->worlds, plane % grid->worlds);
    output_take(output, &text);
    for (int y = 0; y < grid->height; y++) {
        output_add(output, y ? ",\"" : "\""); /* no tile needs an escape */
        output_write(output, &grid_plane(grid, plane)[y * grid->width], (size_t)grid->width);
        output_add(output, "\"");
    }
    Marks marks = {0};
    bool ok = grid_find_marks(grid, plane, &marks);
    text_add(&text, "],\"marks\":[");
    for (int i = 0; i < marks.count; i++) {
        Mark mark = marks.items[i];
        text_printf(&text, "%s{\"kind\":\"%s\",\"tile\":\"%c\",\"x\":%.8g,\"y\":%.8g}",
                    i ? "," : "", mark_kind(mark.tile), mark.tile, mark.at.x - 0.5,
                    mark.at.y - 0.5);
    }
    text_add(&text, "]}");
    output_take(output, &text);
    free(marks.items);
    return ok;
}

bool write_json(const Grid *grid, Output *output) {
    Text text = {0};
    text_printf(&text, "{\"maze\":%d,\"width\":%d,\"height\":%d,\"pitch\":%.10g,", FORMAT_VERSION,
                grid->width, grid->height, grid->pitch);
    header_format_json(&grid->header, &text);
    text_add(&text, ",\"planes\":[");
    output_take(output, &text);
    for (int plane = 0; plane < grid_planes(grid); plane++)
        if (!write_plane(grid, plane, output))
            return false;
    output_add(output, "]}\n");
    return true;
}
