#include "plan/overlay.h"

#include "grid/roads.h"
#include "plan/palette.h"

bool overlay_distance(const Grid *grid, Overlay *overlay) {
    if (grid_find(grid, TILE_START) < 0)
        return fail("--distance is measured from S, and this maze has none; see mazeedit --start");
    Roads roads = {0};
    bool ok = roads_create(&roads, grid) && (overlay->heat = NEW(uint8_t, grid_tile_count(grid)));
    if (ok) {
        roads_add_sources(&roads, TILE_START);
        roads_search(&roads, NULL);
        int64_t span = roads_distance(&roads, roads.reached[roads.count - 1]) + 1;
        for (int i = 0; i < roads.count; i++) {
            int64_t distance = roads_distance(&roads, roads.reached[i]);
            overlay->heat[roads.reached[i]] = (uint8_t)(1 + distance * HEAT_BANDS / span);
        }
    }
    roads_free(&roads);
    return ok;
}

void overlay_free(Overlay *overlay) {
    free(overlay->route.items);
    free(overlay->heat);
}
