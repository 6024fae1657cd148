#include "lattice.h"

/* Opposite ways, as links: east and west, south and north, up and down. */
static int count_straights(const int *by_links) {
    return by_links[5] + by_links[10] + by_links[3 << FIRST_LINK];
}

/* In cells, up to the first that has not exactly two ways. */
static int dead_end_length(const Roads *roads, int tile) {
    int halves = 0, before = -1;
    do {
        unsigned links = roads->links[tile];
        links &= links - (tile + roads->steps[LOWEST_BIT(links)] == before);
        before = tile;
        tile += roads->steps[LOWEST_BIT(links)];
        halves += LOWEST_BIT(links) < FIRST_LINK ? 1 : 2;
    } while (link_count(roads->links[tile]) == 2);
    return (halves + 1) / 2;
}

void measure_cells(Roads *roads, Value *of) {
    const Grid *grid = roads->grid;
    int by_links[1 << ROAD_WAYS] = {0}, by_ways[ROAD_WAYS + 1] = {0}, cells = 0, longest = 0;
    roads_forget(roads);
    int *dead_ends = roads->reached, count = 0; /* listed first, so that this loop has no branch */
    for (int plane = 0; plane < grid_planes(grid); plane++) {
        for (int y = 1; y < grid->height; y += 2) {
            int row = plane * grid_area(grid) + y * grid->width;
            for (int tile = row + 1, end = row + grid->width; tile < end; tile += 2) {
                unsigned links = roads->links[tile];
                cells += is_road(grid->tiles[tile]);
                by_links[links]++;
                dead_ends[count] = tile;
                count += (links != 0) & !(links & (links - 1));
            }
        }
    }
    for (unsigned links = 0; links < (grid_planes(grid) > 1 ? 1U << ROAD_WAYS : 16); links++)
        by_ways[link_count(links)] += by_links[links];
    int64_t total_length = 0;
    for (int i = 0; i < count; i++) {
        int length = dead_end_length(roads, dead_ends[i]);
        total_length += length;
        longest = MAX(longest, length);
    }
    int junctions = 0, straights = count_straights(by_links);
    for (int ways = 3; ways <= ROAD_WAYS; ways++)
        junctions += by_ways[ways];
    of[CELLS] = whole_value(cells);
    of[DEAD_ENDS] = whole_value(by_ways[1]);
    of[JUNCTIONS] = whole_value(junctions);
    of[STRAIGHTS] = whole_value(straights);
    of[TURNS] = whole_value(by_ways[2] - straights);
    of[DEAD_END_LENGTH] = mean_value((double)total_length, by_ways[1]);
    of[LONGEST_DEAD_END] = (Value){by_ways[1] > 0, (uint64_t)longest, 0};
}

void measure_turnings(Roads *roads, const Ints *route, Value *of) {
    int64_t difficulty = (route->count + 1) / 2;
    int decisions = 0;
    roads_forget(roads);
    for (int i = 0; i < route->count; i++)
        roads_add_source(roads, route->items[i]);
    int places = roads->explored = roads->count; /* a route that fetches keys passes some twice */
    for (int i = 0; i < places; i++) {
        int tile = roads->reached[i];
        if (tile == route->items[route->count - 1])
            continue;
        for (unsigned links = roads->links[tile]; links; links &= links - 1) {
            int before = roads->count;
            roads_add_source(roads, tile + roads->steps[LOWEST_BIT(links)]);
            roads_search(roads, NULL);
            difficulty += turning_difficulty((roads->count - before) / 2);
        }
        if (link_count(roads->links[tile]) > (i ? 2 : 1)) {
            Point at = grid_point(roads->grid, tile);
            decisions += at.x % 2 && at.y % 2;
        }
    }
    of[DIFFICULTY] = whole_value(difficulty);
    of[DECISIONS] = whole_value(decisions);
}

static int wall_code(const Grid *grid, int plane, int x, int y) {
    int code = 0;
    for (int bit = 0; bit < 4; bit++) {
        Point way = four_ways[(bit + 3) % 4];
        code |= (!is_road(grid_at(grid, plane, x + way.x, y + way.y)) ||
                 grid_at(grid, plane, x + 2 * way.x, y + 2 * way.y) == TILE_OUTSIDE)
                << bit;
    }
    return code;
}

bool format_patterns(const Grid *grid, Text *row) {
    if (!grid_is_lattice(grid))
        return fail("--patterns needs a lattice maze, and this one is free-form");
    for (int plane = 0; plane < grid_planes(grid); plane++) {
        for (int y = 1; y < grid->height; y += 2) {
            for (int x = 1; x < grid->width; x += 2) {
                char field[NUMBER_SIZE], *end = field;
                if (plane || x > 1 || y > 1)
                    *end++ = ',';
                if (grid_at(grid, plane, x, y) != TILE_OUTSIDE)
                    end = format_whole(end, (uint64_t)wall_code(grid, plane, x, y));
                text_append(row, field, (size_t)(end - field));
            }
        }
    }
    text_add(row, "\n");
    return true;
}
