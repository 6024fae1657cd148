#include "grid/roads.h"

#include <string.h>

/* Takes a plane as one long row, which vectorises, and undoes the links from one row to the next.
 */
VECTORISED static void link_plane(const char *restrict tiles, int width, int area,
                                  uint8_t *restrict links) {
    for (int i = 0; i < area - 1; i++)
        links[i] = is_road(tiles[i]) & is_road(tiles[i + 1]);
    for (int i = width - 1; i < area; i += width)
        links[i] = 0;
    for (int i = 1; i < area; i++)
        links[i] |= (uint8_t)((is_road(tiles[i]) & is_road(tiles[i - 1])) << 2);
    for (int i = 0; i < area; i += width)
        links[i] &= 1;
    for (int i = 0; i < area - width; i++)
        links[i] |= (uint8_t)((is_road(tiles[i]) & is_road(tiles[i + width])) << 1);
    for (int i = width; i < area; i++)
        links[i] |= (uint8_t)((is_road(tiles[i]) & is_road(tiles[i - width])) << 3);
}

static void link_planes(Roads *roads) {
    const Grid *grid = roads->grid;
    for (int tile = 0, count = grid_planes(grid) > 1 ? grid_tile_count(grid) : 0; tile < count;
         tile++)
        for (Link link = 0; is_link(grid->tiles[tile]) && link < LINKS; link++)
            if (grid_follow(grid, tile, link) >= 0)
                roads->links[tile] |= (uint8_t)(1 << (FIRST_LINK + link));
}

bool roads_create(Roads *roads, const Grid *grid) {
    int width = grid->width, area = grid_area(grid), level = area * grid->worlds;
    int count = grid_tile_count(grid), road_count = 0;
    for (int i = 0; i < count; i++)
        road_count += is_road(grid->tiles[i]);
    *roads = (Roads){grid, .steps = {1, width, -1, -width, level, -level, area, -area},
                     .road_count = road_count};
    roads->links = NEW(uint8_t, count);
    roads->depth = NEW(int, count);
    roads->reached = NEW(int, road_count + 1);
    if (!roads->links || !roads->depth || !roads->reached)
        return false;
    for (int start = 0; start < count; start += area)
        link_plane(grid->tiles + start, width, area, roads->links + start);
    link_planes(roads);
    return true;
}

void roads_free(Roads *roads) {
    free(roads->links);
    free(roads->depth);
    free(roads->reached);
    *roads = (Roads){0};
}

void roads_forget(Roads *roads) {
    int tiles = grid_tile_count(roads->grid);
    if (roads->count > tiles / 8)
        memset(roads->depth, 0, (size_t)tiles * sizeof *roads->depth);
    else
        for (int i = 0; i < roads->count; i++)
            roads->depth[roads->reached[i]] = 0;
    roads->count = roads->explored = roads->last_root = 0;
}

void roads_add_source(Roads *roads, int tile) {
    if (!roads->depth[tile]) {
        roads->depth[tile] = 1;
        roads->reached[roads->count++] = tile;
    }
}

void roads_add_sources(Roads *roads, char tile) {
    const char *tiles = roads->grid->tiles, *end = tiles + grid_tile_count(roads->grid);
    for (const char *at = tiles; (at = memchr(at, tile, (size_t)(end - at))); at++)
        roads_add_source(roads, (int)(at - tiles));
}

static bool is_stop(const Roads *roads, int tile, const bool *stops) {
    return stops && stops[(unsigned char)roads->grid->tiles[tile]] && roads->depth[tile] > 1;
}

void roads_search(Roads *roads, const bool *stops) {
    int *depth = roads->depth, *reached = roads->reached, count = roads->count;
    for (int i = roads->explored; i < count; i++) {
        int tile = reached[i], deeper = depth[tile] + 1;
        if (is_stop(roads, tile, stops))
            continue;
        for (unsigned links = roads->links[tile]; links; links &= links - 1) {
            /* No branch on whether the tile is new: a maze makes that unpredictable. */
            int next = tile + roads->steps[LOWEST_BIT(links)], known = depth[next];
            reached[count] = next;
            count += !known;
            depth[next] = known | (deeper & -!known);
        }
    }
    roads->count = roads->explored = count;
}

int roads_search_from(Roads *roads, int tile) {
    roads_forget(roads);
    roads_add_source(roads, tile);
    roads_search(roads, NULL);
    return roads->reached[roads->count - 1];
}

void roads_search_near(Roads *roads, int tile, int steps) {
    roads_forget(roads);
    roads_add_source(roads, tile);
    for (int i = 0; i < roads->count && roads->depth[roads->reached[i]] <= steps; i++) {
        for (unsigned links = roads->links[roads->reached[i]]; links; links &= links - 1) {
            int next = roads->reached[i] + roads->steps[LOWEST_BIT(links)];
            if (!roads->depth[next]) {
                roads->depth[next] = roads->depth[roads->reached[i]] + 1;
                roads->reached[roads->count++] = next;
            }
        }
    }
}

bool roads_search_next_network(Roads *roads) {
    if (roads->count == roads->road_count)
        return false;
    while (!is_road(roads->grid->tiles[roads->last_root]) || roads->depth[roads->last_root])
        roads->last_root++;
    roads_add_source(roads, roads->last_root);
    roads_search(roads, NULL);
    return true;
}

void roads_search_largest(Roads *roads) {
    int largest = 0, root = 0;
    roads_forget(roads);
    for (int before = 0; roads_search_next_network(roads); before = roads->count) {
        if (roads->count - before > largest) {
            largest = roads->count - before;
            root = roads->last_root;
        }
    }
    if (largest < roads->count)
        roads_search_from(roads, root);
}

int roads_nearest(const Roads *roads, char tile) {
    for (int i = 0; i < roads->count; i++)
        if (roads->grid->tiles[roads->reached[i]] == tile)
            return roads->reached[i];
    return -1;
}

bool roads_trace(const Roads *roads, int tile, const bool *stops, Ints *path) {
    int length = roads->depth[tile];
    if (!RESERVE(path, length))
        return false;
    for (int depth = length; depth > 0; depth--) {
        path->items[path->count + depth - 1] = tile;
        for (unsigned links = roads->links[tile]; links && depth > 1; links &= links - 1) {
            int next = tile + roads->steps[LOWEST_BIT(links)];
            if (roads->depth[next] == depth - 1 && !is_stop(roads, next, stops)) {
                tile = next;
                break;
            }
        }
    }
    path->count += length;
    return true;
}

Topology roads_topology(Roads *roads) {
    const uint8_t *links = roads->links;
    int tiles = grid_tile_count(roads->grid), width = roads->grid->width, components = 0;
    roads_forget(roads);
    while (roads_search_next_network(roads))
        components++;
    int64_t link_ends = 0, blocks = 0;
    for (int tile = 0; tile < tiles; tile++)
        link_ends += link_count(links[tile]);
    for (int tile = 0; tile < tiles - width; tile++)
        blocks += links[tile] & links[tile] >> 1 & links[tile + width] & 1;
    int64_t cycles = link_ends / 2 - roads->road_count + components;
    return (Topology){components, (int)(cycles - blocks), cycles == 0};
}
