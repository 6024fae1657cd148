#include "image/bands.h"
#include "base/random.h"
#include "unit.h"

enum { WIDTH = 3, HEIGHT = 200 };

static bool number_row(void *state, int y, uint16_t *row) {
    int *made = state;
    EXPECT(y == *made && y < HEIGHT);
    ++*made;
    for (int x = 0; x < WIDTH; x++)
        row[x] = (uint16_t)(y * WIDTH + x);
    return true;
}

/* The windows overlap, skip rows, grow, shrink and are empty. */
static void any_window_has_its_rows(void) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = random_from(seed, 0);
        int *made = NEW(int, 1), lowest = 0;
        Bands bands = {WIDTH, HEIGHT, {number_row, free, made}};
        for (int top = 0; top <= HEIGHT; top += random_below(&random, 12)) {
            int rows = random_below(&random, 3 + top / 8), bottom = MIN(top + rows, HEIGHT);
            lowest = MAX(lowest, bottom);
            EXPECT(bands_hold(&bands, top, bottom) && *made == lowest);
            for (int i = 0; i < (bottom - top) * WIDTH; i++)
                EXPECT(bands_window(&bands, top, bottom).samples[i] == top * WIDTH + i);
        }
        EXPECT(bands.capacity <= 3 + HEIGHT / 8);
        bands_free(&bands);
    }
}

const Test bands_tests[] = {TEST(any_window_has_its_rows), {0}};
