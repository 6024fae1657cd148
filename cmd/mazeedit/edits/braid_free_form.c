/* Seen as a landscape whose height is the distance by road from one place, a dead end is a peak
 * that stands more than a corridor's width above its pass. From each, a tunnel is dug to the middle
 * of a corridor that is near through the wall and far by road. */
#include "edits/braid_free_form.h"

#include "base/distance.h"
#include "base/union_find.h"
#include "edits/zones.h"
#include "grid/roads.h"
#include "grid/strokes.h"
#include "grid/widths.h"

enum { DIRECTIONS = 24, NEAR_PITCHES = 3 };

typedef struct {
    Grid *grid;
    Roads roads;
    double corridor;
    int *zones;
    int *clearance; /* squared, in the plane in hand */
} Braider;

/* A set's root is its peak: sets are joined under the one that was met first. */
static bool find_peaks(Braider *braider, Ints *peaks) {
    Roads *roads = &braider->roads;
    int *sets = NEW(int, grid_tile_count(braider->grid));
    roads_search_largest(roads);
    int top = roads_search_from(roads, roads->reached[roads->count - 1]);
    bool ok = sets && PUSH(peaks, roads->reached[0]) && PUSH(peaks, top);
    for (int i = roads->count - 1; ok && i >= 0; i--) {
        int tile = roads->reached[i];
        for (unsigned links = roads->links[tile]; ok && links; links &= links - 1) {
            int next = tile + roads->steps[LOWEST_BIT(links)];
            int high = set_root(sets, next), low = set_root(sets, tile);
            if (roads->depth[next] < roads->depth[tile] || high == low)
                continue;
            if (roads->depth[low] > roads->depth[high] || low == top) {
                int higher = low;
                low = high;
                high = higher;
            }
            sets[low] = high + 1;
            if (roads->depth[low] - roads->depth[tile] > 0.6 * braider->corridor)
                ok = PUSH(peaks, low);
        }
    }
    free(sets);
    return ok;
}

static int clearance_at(const Braider *braider, int tile) {
    return braider->clearance[tile % grid_area(braider->grid)];
}

/* The middle of the corridor's end, or -1 if it is a way in or out. */
static int middle_of_end(const Braider *braider, int peak) {
    const Roads *roads = &braider->roads;
    int middle = peak, area = grid_area(braider->grid);
    for (int i = 0; i < roads->count; i++) {
        int tile = roads->reached[i];
        if (roads_distance(roads, tile) > braider->corridor)
            break;
        if (is_mark(braider->grid->tiles[tile]))
            return -1;
        if (tile / area == peak / area &&
            clearance_at(braider, tile) > clearance_at(braider, middle))
            middle = tile;
    }
    return middle;
}

static void open_peak(Braider *braider, int peak, Random *random) {
    Grid *grid = braider->grid;
    int plane = peak / grid_area(grid), best = 0;
    roads_search_near(&braider->roads, peak, (int)(NEAR_PITCHES * grid->pitch));
    int middle = middle_of_end(braider, peak);
    if (middle < 0)
        return;
    Vec2 from = grid_centre(grid, middle), to = from;
    for (int i = 0, first = random_below(random, DIRECTIONS); i < DIRECTIONS; i++) {
        Vec2 way = direction_of((double)(first + i) / DIRECTIONS);
        Vec2 end = vec2_add(from, vec2_scale(way, grid->pitch));
        int x = (int)floor(end.x), y = (int)floor(end.y);
        if (!is_road(grid_at(grid, plane, x, y)))
            continue;
        int tile = plane * grid_area(grid) + y * grid->width + x;
        if (!braider->roads.depth[tile] && clearance_at(braider, tile) > best &&
            in_one_zone(braider->zones, middle, tile)) {
            best = clearance_at(braider, tile);
            to = end;
        }
    }
    if (best)
        stroke_tunnel(grid, plane, from, to, 0.85 * braider->corridor);
}

bool braid_free_form(Grid *grid, double share, Random *random) {
    Braider braider = {grid};
    Ints peaks = {0};
    bool ok = grid_corridor_width(grid, &braider.corridor) && roads_create(&braider.roads, grid) &&
              find_zones(&braider.roads, &braider.zones) &&
              (!braider.roads.road_count || find_peaks(&braider, &peaks));
    random_shuffle(random, peaks.items, peaks.count);
    peaks.count = nearest_int(share * peaks.count);
    for (int plane = 0; ok && plane < grid_planes(grid); plane++) {
        braider.clearance =
            squared_distances(grid_plane(grid, plane), grid->width, grid->height, TILE_WALL);
        ok = braider.clearance != NULL;
        for (int i = 0; ok && i < peaks.count; i++)
            if (peaks.items[i] / grid_area(grid) == plane)
                open_peak(&braider, peaks.items[i], random);
        free(braider.clearance);
    }
    roads_free(&braider.roads);
    free(braider.zones);
    free(peaks.items);
    return ok;
}
