/* Grids and their header keys, and what walks over their tiles. */
#include "cells/cells.h"
#include "fuzz.h"
#include "grid/grid_file.h"
#include "grid/outline.h"
#include "grid/route.h"
#include "grid/widths.h"

void fuzz(Input *input) {
    for (bool more = true; more;) {
        Grid grid = {0};
        Ints route = {0};
        Outline outline = {0};
        Json keys = {0};
        Cells cells = {0};
        more = grid_read(input, &grid) == READ_ITEM;
        if (more && grid_route(&grid, &route) && outline_trace(&grid, 0, is_wall, 0.3, &outline))
            header_format_json(&grid.header, &keys);
        if (more)
            cells_find(&grid, &cells);
        cells_free(&cells);
        text_free(&keys.text);
        outline_free(&outline);
        free(route.items);
        grid_free(&grid);
    }
}
