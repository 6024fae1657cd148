/* A map in the Tiled editor's JSON format. For each plane there is a tile layer, a layer of wall
 * rectangles, which shows without a tile set's picture and serves for collisions, and a layer of
 * marks. */
#include "read/notations.h"

#include "grid/marks.h"

#include <string.h>

enum { TILE_PIXELS = 16 };

typedef struct {
    const Grid *grid;
    Output *output;
    int layers, objects; /* so far */
} Map;

static void begin_layer(Map *map, int plane, const char *name, const char *members) {
    const Grid *grid = map->grid;
    Text text = {0};
    map->layers++;
    text_printf(&text, "%s{\"id\":%d,\"name\":\"%s", map->layers > 1 ? ",\n" : "", map->layers,
                name);
    if (grid_names_planes(grid))
        text_printf(&text, " level %d world %d", grid->first_level + plane / grid->worlds,
                    plane % grid->worlds);
    text_printf(&text,
                "\",\"x\":0,\"y\":0,\"width\":%d,\"height\":%d,\"opacity\":1,\"visible\":%s,%s:[",
                grid->width, grid->height, plane ? "false" : "true", members);
    output_take(map->output, &text);
}

static void write_tiles(Map *map, int plane) {
    const char *tiles = grid_plane(map->grid, plane);
    begin_layer(map, plane, "tiles", "\"type\":\"tilelayer\",\"data\"");
    for (int i = 0; i < grid_area(map->grid); i++) {
        output_add(map->output, !i ? "" : i % map->grid->width ? "," : ",\n");
        output_add(map->output, tiles[i] == TILE_WALL      ? "1"
                                : tiles[i] == TILE_OUTSIDE ? "0"
                                : tiles[i] == TILE_ROUTE   ? "3"
                                                           : "2");
    }
    output_add(map->output, "]}");
}

static void begin_object(Map *map, bool is_first, Vec2 at, Point size, Text *text) {
    text_printf(text,
                "%s\n{\"id\":%d,\"x\":%.10g,\"y\":%.10g,\"width\":%d,\"height\":%d,\"rotation\":0,"
                "\"visible\":true,",
                is_first ? "" : ",", ++map->objects, at.x * TILE_PIXELS, at.y * TILE_PIXELS,
                size.x * TILE_PIXELS, size.y * TILE_PIXELS);
}

/* Takes the widest, and then tallest, rectangle of wall that starts here out of the tiles. */
static Point take_rectangle(const Grid *grid, char *tiles, int first) {
    Point at = grid_point(grid, first), size = {1, 1};
    while (at.x + size.x < grid->width && tiles[first + size.x] == TILE_WALL)
        size.x++;
    for (; at.y + size.y < grid->height; size.y++) {
        char *row = &tiles[first + size.y * grid->width];
        if (*row != TILE_WALL || memcmp(row, &tiles[first], (size_t)size.x) != 0)
            break;
        memset(row, TILE_ROAD, (size_t)size.x);
    }
    memset(&tiles[first], TILE_ROAD, (size_t)size.x);
    return size;
}

static bool write_walls(Map *map, int plane) {
    const Grid *grid = map->grid;
    char *tiles = duplicate(grid_plane(grid, plane), (size_t)grid_area(grid));
    begin_layer(map, plane, "walls", "\"type\":\"objectgroup\",\"color\":\"#303848\",\"objects\"");
    for (int i = 0, before = map->objects; tiles && i < grid_area(grid); i++) {
        if (tiles[i] != TILE_WALL)
            continue;
        Text text = {0};
        Point at = grid_point(grid, i);
        begin_object(map, map->objects == before, (Vec2){at.x, at.y},
                     take_rectangle(grid, tiles, i), &text);
        text_add(&text, "\"name\":\"\",\"type\":\"wall\"}");
        output_take(map->output, &text);
    }
    output_add(map->output, "]}");
    bool ok = tiles != NULL;
    free(tiles);
    return ok;
}

static bool write_marks(Map *map, int plane) {
    Marks marks = {0};
    Text text = {0};
    bool ok = grid_find_marks(map->grid, plane, &marks);
    begin_layer(map, plane, "marks", "\"type\":\"objectgroup\",\"color\":\"#d03030\",\"objects\"");
    for (int i = 0; i < marks.count; i++) {
        Mark mark = marks.items[i];
        begin_object(map, !i, mark.at, (Point){0, 0}, &text);
        text_printf(&text, "\"point\":true,\"name\":\"%c\",\"type\":\"%s\"}", mark.tile,
                    mark_kind(mark.tile));
    }
    text_add(&text, "]}");
    output_take(map->output, &text);
    free(marks.items);
    return ok;
}

static void add_property(const char *name, const char *value, Text *text) {
    text_add(text, "{\"type\":\"string\",\"name\":");
    text_add_json(text, name);
    text_add(text, ",\"value\":");
    text_add_json(text, value);
    text_add(text, "}");
}

bool write_tiled(const Grid *grid, Output *output) {
    Map map = {grid, output};
    Text text = {0};
    text_printf(&text,
                "{\"type\":\"map\",\"version\":\"1.8\",\"orientation\":\"orthogonal\","
                "\"renderorder\":\"right-down\",\"infinite\":false,\"width\":%d,\"height\":%d,"
                "\"tilewidth\":%d,\"tileheight\":%d,\n\"properties\":[",
                grid->width, grid->height, TILE_PIXELS, TILE_PIXELS);
    for (int i = 0; i < grid->header.keys.count; i++) {
        add_property(grid->header.keys.items[i].name, grid->header.keys.items[i].value, &text);
        text_add(&text, ",");
    }
    add_property("made by", text_string(&grid->header.notes), &text);
    text_printf(
        &text,
        "],\n\"tilesets\":[{\"firstgid\":1,\"name\":\"maze\",\"tilewidth\":%d,"
        "\"tileheight\":%d,\"tilecount\":3,\"columns\":0,\"margin\":0,\"spacing\":0,\"tiles\":["
        "{\"id\":0,\"type\":\"wall\"},{\"id\":1,\"type\":\"road\"},{\"id\":2,\"type\":\"route\"}]}]"
        ",\n"
        "\"layers\":[\n",
        TILE_PIXELS, TILE_PIXELS);
    output_take(output, &text);
    for (int plane = 0; plane < grid_planes(grid); plane++) {
        write_tiles(&map, plane);
        if (!write_walls(&map, plane) || !write_marks(&map, plane))
            return false;
    }
    text_printf(&text, "],\n\"nextlayerid\":%d,\"nextobjectid\":%d}\n", map.layers + 1,
                map.objects + 1);
    output_take(output, &text);
    return true;
}
