/* Rows of numbers. */
#include "read/notations.h"
#include "write/formats.h"

static double value_of(char tile, double wall_value) {
    if (is_end(tile))
        return tile == TILE_START ? START_VALUE : EXIT_VALUE;
    return is_road(tile) ? wall_value == 0 : wall_value;
}

static bool write_csv(const Writing *writing, Output *output) {
    const Grid *grid = writing->grid;
    if (writing->wall_value == START_VALUE || writing->wall_value == EXIT_VALUE)
        return fail(
            "csv writes the start as 2 and the exit as 3, so --wall-value cannot be either");
    output_add(output, writing->is_first ? "" : "\n");
    for (int i = 0; i < grid_area(grid); i++) {
        char *to = output_room(output, NUMBER_SIZE + 1);
        to = format_real(to, value_of(grid->tiles[i], writing->wall_value), 6);
        *to++ = (i + 1) % grid->width ? ',' : '\n';
        output_advance(output, to);
    }
    return true;
}

const GridWriter csv_writer = {write_csv, "#.SE"};
