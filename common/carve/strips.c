#include "carve/strips.h"

static inline void load_cells(const uint16_t *restrict cells, int count, uint8_t *restrict places) {
    for (int i = 0; i < count; i++)
        places[i] = cells[i] & CELL_ABSENT ? 0 : PLACE_FRESH;
}

static inline void store_cells(const uint8_t *restrict places, int count,
                               uint16_t *restrict cells) {
    for (int i = 0; i < count; i++)
        cells[i] |= places[i];
}

/* Whole strips come first, in a loop of their own that the compiler can vectorise. */
static void load_row(const Strips *strips, const uint16_t *row, int y) {
    int x = 0;
    for (; x + STRIP_WIDTH <= strips->width; x += STRIP_WIDTH)
        load_cells(&row[x], STRIP_WIDTH, &strips->places[place_at(strips, x, y)]);
    load_cells(&row[x], strips->width - x, &strips->places[place_at(strips, x, y)]);
}

static void store_row(const Strips *strips, uint16_t *row, int y) {
    int x = 0;
    for (; x + STRIP_WIDTH <= strips->width; x += STRIP_WIDTH)
        store_cells(&strips->places[place_at(strips, x, y)], STRIP_WIDTH, &row[x]);
    store_cells(&strips->places[place_at(strips, x, y)], strips->width - x, &row[x]);
}

static void find_steps(Strips *strips) {
    for (int x = 0; x < STRIP_WIDTH; x++) {
        int along = place_at(strips, x + 1, 0) - x;
        strips->steps[SLOT_ALONG][x] = along;
        strips->steps[SLOT_WEST][(x + 1) % STRIP_WIDTH] = -along;
        strips->steps[SLOT_SOUTH][x] = STRIP_WIDTH;
        strips->steps[SLOT_BACK][x] = -STRIP_WIDTH;
    }
}

bool carve_in_strips(Graph *graph, int first, StripCarver *carver, Random *random) {
    int width = graph->steps[SLOT_SOUTH], height = graph->cells / width;
    /* A row of the graph starts with an absent cell; here it must end with one too. */
    int64_t places = (int64_t)(width / STRIP_WIDTH + 1) * STRIP_WIDTH * height;
    Strips strips = {NEW_DENSE(uint8_t, places), width, height, graph->present - 1};
    if (!strips.places)
        return false;
    find_steps(&strips);
    for (int y = 0; y < height; y++)
        load_row(&strips, &graph->state[y * width], y);
    strips.first = place_at(&strips, first % width, first / width);
    strips.places[strips.first] = 0;
    bool ok = carver(&strips, random);
    for (int y = 0; y < height; y++)
        store_row(&strips, &graph->state[y * width], y);
    free(strips.places);
    return ok;
}
