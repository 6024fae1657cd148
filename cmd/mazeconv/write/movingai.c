/* The maps of Sturtevant, "Benchmarks for Grid-Based Pathfinding". */
#include "write/formats.h"

static bool write_movingai(const Writing *writing, Output *output) {
    const Grid *grid = writing->grid;
    Text text = {0};
    text_printf(&text, "type octile\nheight %d\nwidth %d\nmap\n", grid->height, grid->width);
    output_take(output, &text);
    for (int i = 0; i < grid_area(grid); i++) {
        output_write(output, is_road(grid->tiles[i]) ? "." : "@", 1);
        if ((i + 1) % grid->width == 0)
            output_add(output, "\n");
    }
    return true;
}

const GridWriter movingai_writer = {write_movingai, "#."};
