#include "grid/widths.h"

#include <math.h>

enum { MOST_SAMPLES = 20000, LONGEST_RUN = 2048, STEPS_A_TILE = 4 };

typedef struct {
    const char *tiles;
    int width, height;
    bool (*is_kind)(char);
} Plane;

/* Counts up to `most` tiles beyond x,y. */
static int run_from(const Plane *plane, int x, int y, Point way, int most) {
    int run = 0;
    for (x += way.x, y += way.y;
         run < most && x >= 0 && y >= 0 && x < plane->width && y < plane->height &&
         plane->is_kind(plane->tiles[y * plane->width + x]);
         x += way.x, y += way.y)
        run++;
    return run;
}

static double width_at(const Plane *plane, int x, int y) {
    static const Point ways[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    double width = LONGEST_RUN;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        int most = (int)width;
        int run = 1 + run_from(plane, x, y, ways[i], most) +
                  run_from(plane, x, y, (Point){-ways[i].x, -ways[i].y}, most);
        width = MIN(width, run * (i < 2 ? 1 : sqrt(2)));
    }
    return width;
}

bool median_width(const char *tiles, int width, int height, bool (*is_kind)(char), double *median) {
    Plane plane = {tiles, width, height, is_kind};
    double *weights = NEW(double, LONGEST_RUN *STEPS_A_TILE + 1), total = 0;
    if (!weights)
        return false;
    int members = 0;
    for (int i = 0; i < width * height; i++)
        members += is_kind(tiles[i]);
    int stride = members / MOST_SAMPLES | 1;
    for (int i = 0, skip = 0; i < width * height; i++) {
        if (!is_kind(tiles[i]) || skip-- > 0)
            continue;
        skip = stride - 1;
        /* A wide part has more tiles for its length, so each of them counts for less. */
        double here = width_at(&plane, i % width, i / width);
        weights[(int)(here * STEPS_A_TILE + 0.5)] += 1 / here;
        total += 1 / here;
    }
    int step = 0;
    for (double below = weights[0]; below < total / 2;)
        below += weights[++step];
    *median = (double)step / STEPS_A_TILE;
    free(weights);
    return true;
}

/* Every cell is open or, where some are filled in, every post stands. */
static bool looks_like_lattice(const Grid *grid) {
    if (grid->width % 2 == 0 || grid->height % 2 == 0)
        return false;
    bool cells_open = true, posts_stand = true;
    for (int y = 0; y < grid->height; y++) {
        for (int x = y % 2; x < grid->width; x += 2) {
            char tile = grid->tiles[y * grid->width + x];
            cells_open &= y % 2 == 0 || tile != TILE_WALL;
            posts_stand &= y % 2 == 1 || !is_road(tile);
        }
    }
    return cells_open || posts_stand;
}

bool grid_measure_pitch(Grid *grid) {
    double wall = 1, corridor = 1;
    bool ok = looks_like_lattice(grid) ||
              (median_width(grid->tiles, grid->width, grid->height, is_wall, &wall) &&
               median_width(grid->tiles, grid->width, grid->height, is_road, &corridor));
    grid->pitch = floor(MAX(wall, 1) + MAX(corridor, 1) + 0.5);
    return ok;
}

bool grid_wall_thickness(const Grid *grid, double *thickness) {
    *thickness = grid->pitch <= 2 ? grid->pitch / 2 : header_length(&grid->header, "wall");
    if (*thickness == 0 &&
        !median_width(grid->tiles, grid->width, grid->height, is_wall, thickness))
        return false;
    if (*thickness == 0 || *thickness >= grid->pitch)
        *thickness = grid->pitch / 2;
    return true;
}

bool grid_corridor_width(const Grid *grid, double *width) {
    bool ok = grid_wall_thickness(grid, width);
    *width = grid->pitch - *width;
    return ok;
}
