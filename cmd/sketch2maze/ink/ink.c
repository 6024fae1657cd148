#include "ink/ink.h"

#include "base/flood.h"
#include "grid/widths.h"

enum { FAINT = 1, SEEN = 2 };

bool ink_from_grey(const Grey *grey, int strong, int weak, Grid *ink) {
    ink->pitch = 1;
    if (!grid_create(ink, grey->width, grey->height, TILE_ROAD))
        return false;
    for (int i = 0; i < grid_area(ink); i++)
        if (grey->levels[i] < weak)
            ink->tiles[i] = weak == strong ? TILE_WALL : FAINT;
    Flood flood = {ink->tiles, ink->width, ink->height, .by_corners = true};
    bool ok = true;
    for (int i = 0; ok && i < grid_area(ink); i++)
        if (ink->tiles[i] == FAINT && grey->levels[i] < strong)
            ok = flood_from(&flood, i, TILE_WALL);
    free(flood.region.items);
    grid_replace(ink, FAINT, TILE_ROAD);
    return ok;
}

bool drop_patches(Grid *grid, char from, char to, double area) {
    Flood flood = {grid->tiles, grid->width, grid->height, .by_corners = from == TILE_WALL};
    bool ok = true;
    for (int i = 0; ok && area > 1 && i < grid_area(grid); i++) {
        if (grid->tiles[i] != from)
            continue;
        ok = flood_from(&flood, i, SEEN);
        if (flood.region.count < area)
            flood_paint(&flood, to);
    }
    free(flood.region.items);
    grid_replace(grid, SEEN, from);
    return ok;
}

bool measure_widths(const Grid *ink, Widths *widths) {
    return median_width(ink->tiles, ink->width, ink->height, is_wall, &widths->stroke) &&
           median_width(ink->tiles, ink->width, ink->height, is_road, &widths->corridor);
}

static void bridge_from(Grid *ink, const char *before, Point at, Point way, int most) {
    int step = way.y * ink->width + way.x, start = at.y * ink->width + at.x, length = 1;
    for (; length <= most + 1; length++) {
        if (!grid_holds(ink, at.x + length * way.x, at.y + length * way.y))
            return;
        if (before[start + length * step] == TILE_WALL)
            break;
    }
    int half_step = way.y / 2 * ink->width + way.x / 2; /* keeps a knight's line unbroken */
    for (int i = 0; length > 1 && length <= most + 1 && i < length; i++)
        ink->tiles[start + i * step] = ink->tiles[start + i * step + half_step] = TILE_WALL;
}

bool bridge_gaps(Grid *ink, double gap) {
    static const Point ways[] = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {2, 1}, {-2, 1}, {1, 2}, {-1, 2}};
    char *before = duplicate(ink->tiles, (size_t)grid_area(ink));
    for (int way = 0; before && way < COUNT_OF(ways); way++) {
        double stride = vec2_length((Vec2){ways[way].x, ways[way].y});
        int most = (int)((gap + 1) / stride) - 1;
        for (int y = 0; most > 0 && y < ink->height; y++)
            for (int x = 0; x < ink->width; x++)
                if (before[y * ink->width + x] == TILE_WALL)
                    bridge_from(ink, before, (Point){x, y}, ways[way], most);
    }
    bool ok = before != NULL;
    free(before);
    return ok;
}
