/* One line of JSON for each maze, with its cells and passages. */
#include "cells/walk.h"
#include "grid/route.h"
#include "write/formats.h"

static void write_list(Json *json, const char *name, const int *values, int count, Output *output) {
    json_begin(json, name, '[');
    for (int i = 0; i < count; i++)
        json_whole(json, NULL, values[i]);
    json_end(json, ']');
    if (json->text.count > OUTPUT_BUFFER_SIZE)
        json_send(json, output);
}

static void write_cells(const Cells *cells, Json *json, Output *output) {
    json_begin(json, "cells", '[');
    for (int i = 0; i < cells->cells.count; i++) {
        int tile = cells->cells.items[i].tile;
        Point at = grid_point(cells->grid, tile);
        write_list(json, NULL, (int[]){at.x, at.y, tile / grid_area(cells->grid)}, 3, output);
    }
    json_end(json, ']');
    json_begin(json, "passages", '[');
    for (int i = 0; i < cells->passages.count; i++)
        write_list(json, NULL, cells->passages.items[i].cells, 2, output);
    json_end(json, ']');
}

static void write_ways(Walk *walk, const Ints *route, Json *json, Output *output) {
    if (route->count)
        write_list(json, "route", route->items, route->count, output);
    else
        json_literal(json, "route", NULL);
    walk_from(walk, &walk->cells->starts);
    json_begin(json, "distance", '[');
    for (int cell = 0; cell < walk->cells->cells.count; cell++)
        json_whole(json, NULL, walk->depth[cell] - 1);
    json_end(json, ']');
}

static bool write_graph(const Writing *writing, Output *output) {
    Cells cells = {0};
    Walk walk = {0};
    Ints tiles = {0}, route = {0};
    bool ok = grid_route(writing->grid, &tiles) && cells_find(writing->grid, &cells) &&
              walk_create(&walk, &cells) && walk_along(&walk, &tiles, &route);
    if (ok) {
        Json json = {0};
        json_begin(&json, NULL, '{');
        write_cells(&cells, &json, output);
        write_ways(&walk, &route, &json, output);
        header_format_json(&writing->grid->header, &json);
        json_end(&json, '}');
        json_finish(&json, output);
    }
    free(tiles.items);
    free(route.items);
    walk_free(&walk);
    cells_free(&cells);
    return ok;
}

const GridWriter graph_writer = {write_graph};
