/* Line art with cells three characters wide, in which every post shows. */
#include "write/formats.h"

#include <string.h>

static bool shows_as_ascii(const Grid *grid) {
    for (int x = 0; x < grid->width; x += 2)
        if (!strchr("SE*", grid->tiles[x]))
            return true;
    return false;
}

/* A post that is road must show, and so must a row that is nothing else, or they would not read
 * back. */
static char open_character(const Grid *grid, int x, int y) {
    const char *row = &grid->tiles[y * grid->width];
    if (row[x] != TILE_ROAD)
        return (char)(row[x] == TILE_EXIT ? 'G' : row[x]);
    if (y % 2 == 0)
        return x % 2 ? ' ' : TILE_ROAD;
    for (int i = 1; !x && i < grid->width; i++)
        if (row[i] != TILE_ROAD)
            return ' ';
    return x ? ' ' : TILE_ROAD;
}

static bool write_ascii(const Writing *writing, Output *output) {
    static const char *const walls[2][2] = {{"+", "---"}, {"|", "###"}};
    const Grid *grid = writing->grid;
    if (!grid_is_lattice(grid))
        return fail("ascii holds only lattice mazes, and this one is free-form; use csv");
    if (!shows_as_ascii(grid))
        return fail("every post along this maze's top is a mark, so its ascii would read as a "
                    "grid; use csv");
    output_add(output, writing->is_first ? "" : "\n");
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            char tile = grid_at(grid, 0, x, y);
            char mark[] = {' ', open_character(grid, x, y), ' '};
            if (tile == TILE_WALL)
                output_add(output, walls[y % 2][x % 2]);
            else
                output_write(output, mark + 1 - x % 2, x % 2 ? 3 : 1);
        }
        output_add(output, "\n");
    }
    return true;
}

const GridWriter ascii_writer = {write_ascii, "#.~*SE"};
