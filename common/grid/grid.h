/* A maze as tiles, one character each. maze(5) gives their meanings. */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "base/geometry.h"
#include "base/number.h"
#include "text/header.h"

enum {
    TILE_WALL = '#',
    TILE_ROAD = '.',
    TILE_OUTSIDE = '~',
    TILE_START = 'S',
    TILE_EXIT = 'E',
    TILE_ROUTE = '*',
    TILE_UP = '<',
    TILE_DOWN = '>',
    TILE_UP_AND_DOWN = '=',
    TILE_PORTAL = '@',
};

/* Starts zeroed. Plane p is world p % worlds of level first_level + p / worlds. */
typedef struct {
    int width, height;
    int levels, worlds;
    int first_level;
    double pitch;  /* equal to the header's */
    char *tiles;   /* plane after plane, row after row */
    Header header; /* width, height, planes and pitch come first */
} Grid;

static inline int grid_area(const Grid *grid) {
    return grid->width * grid->height;
}

static inline int grid_planes(const Grid *grid) {
    return grid->levels * grid->worlds;
}

static inline int grid_tile_count(const Grid *grid) {
    return grid_area(grid) * grid_planes(grid);
}

typedef struct {
    int level, world;
} PlanePlace;

static inline PlanePlace grid_place(const Grid *grid, int plane) {
    return (PlanePlace){grid->first_level + plane / grid->worlds, plane % grid->worlds};
}

/* -1 if it has none there. */
static inline int grid_plane_at(const Grid *grid, PlanePlace place) {
    int level = place.level - grid->first_level;
    if (level < 0 || level >= grid->levels || place.world < 0 || place.world >= grid->worlds)
        return -1;
    return level * grid->worlds + place.world;
}

static inline char *grid_plane(const Grid *grid, int plane) {
    return &grid->tiles[plane * grid_area(grid)];
}

/* Within the tile's own plane. */
static inline Point grid_point(const Grid *grid, int tile) {
    return (Point){tile % grid->width, tile / grid->width % grid->height};
}

static inline Vec2 grid_centre(const Grid *grid, int tile) {
    Point point = grid_point(grid, tile);
    return (Vec2){point.x + 0.5, point.y + 0.5};
}

/* For a lattice. */
static inline bool grid_is_cell(const Grid *grid, int tile) {
    Point point = grid_point(grid, tile);
    return point.x % 2 && point.y % 2;
}

static inline bool grid_holds(const Grid *grid, int x, int y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

/* Beyond the edge lies outside ground. */
static inline char grid_at(const Grid *grid, int plane, int x, int y) {
    return (char)(grid_holds(grid, x, y) ? grid_plane(grid, plane)[y * grid->width + x]
                                         : TILE_OUTSIDE);
}

/* Walls and corridors are one tile wide, and cell x,y is the tile 2x+1,2y+1. */
static inline bool grid_is_lattice(const Grid *grid) {
    return grid->pitch == 2 && grid->width % 2 && grid->height % 2 && grid->width > 1 &&
           grid->height > 1;
}

static inline bool grid_names_planes(const Grid *grid) {
    return grid_planes(grid) > 1 || grid->first_level > 0;
}

static inline bool is_wall(char tile) {
    return tile == TILE_WALL;
}

static inline bool is_road(char tile) {
    return tile != TILE_WALL && tile != TILE_OUTSIDE;
}

static inline bool is_plain(char tile) {
    return tile == TILE_ROAD || tile == TILE_ROUTE;
}

/* A start, exit, ladder, portal, item, key or door. */
static inline bool is_mark(char tile) {
    return is_road(tile) && !is_plain(tile);
}

static inline bool is_end(char tile) {
    return tile == TILE_START || tile == TILE_EXIT;
}

static inline bool is_key(char tile) {
    return tile >= 'a' && tile <= 'z';
}

static inline bool is_door(char tile) {
    return tile >= 'A' && tile <= 'Z' && tile != TILE_START && tile != TILE_EXIT;
}

static inline bool leads_up(char tile) {
    return tile == TILE_UP || tile == TILE_UP_AND_DOWN;
}

static inline bool leads_down(char tile) {
    return tile == TILE_DOWN || tile == TILE_UP_AND_DOWN;
}

static inline bool is_link(char tile) {
    return leads_up(tile) || leads_down(tile) || tile == TILE_PORTAL;
}

/* East, south, west, north: each a right turn from the last, as the picture shows it. */
extern const Point four_ways[4];

/* Checks the limits and fills the tiles. The caller has set the pitch and, unless they are 1, the
 * levels and worlds. */
bool grid_create(Grid *grid, int64_t width, int64_t height, char fill);

/* Puts the size, planes and pitch at the head of the keys. */
bool grid_restate_keys(Grid *grid);

/* The first such tile, or -1. */
int grid_find(const Grid *grid, char tile);

int grid_count(const Grid *grid, char tile);

/* Fails, giving the size, if the point is not in the grid. */
bool grid_locate(const Grid *grid, int plane, Point at, int *tile);

void grid_replace(Grid *grid, char from, char to);
void grid_free(Grid *grid);

#endif
