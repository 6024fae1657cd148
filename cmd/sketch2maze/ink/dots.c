#include "ink/dots.h"

#include "base/flood.h"

enum { NO_HUE, RED, GREEN, BLUE, HUES };

typedef struct {
    Point low, high;
    int area;
    int first;    /* one of its pixels */
    double level; /* its mean grey */
} Blob;

/* Hues are judged against the paper's, which a lamp may have tinted. */
static void classify(const Photo *photo, const Grid *ink, char *hues) {
    double paper[3] = {1, 1, 1};
    for (int i = 0; i < grid_area(ink); i += 7) {
        if (ink->tiles[i] != TILE_WALL) {
            paper[0] += photo->pixels[i].red + 64;
            paper[1] += photo->pixels[i].green + 64;
            paper[2] += photo->pixels[i].blue + 64;
        }
    }
    double red_gain = paper[1] / paper[0], blue_gain = paper[1] / paper[2];
    for (int i = 0; i < grid_area(ink); i++) {
        if (ink->tiles[i] != TILE_WALL)
            continue;
        Colour colour = photo->pixels[i];
        double red = colour.red * red_gain, green = colour.green, blue = colour.blue * blue_gain;
        if (red > 1.3 * MAX(green, blue) + 8)
            hues[i] = RED;
        else if (green > 1.15 * red + 6 && green > 0.95 * blue)
            hues[i] = GREEN;
        else if (blue > 1.3 * MAX(red, green) + 16)
            hues[i] = BLUE;
    }
}

static Blob describe(const Flood *flood, const Grey *grey) {
    Box box = flood_bounds(flood);
    Blob blob = {box.first, box.last, flood->region.count, flood->region.items[0]};
    for (int i = 0; i < blob.area; i++)
        blob.level += grey->levels[flood->region.items[i]];
    blob.level /= blob.area;
    return blob;
}

static bool is_dot(Blob blob, const Grid *ink) {
    double width = blob.high.x - blob.low.x + 1, height = blob.high.y - blob.low.y + 1;
    double longer = MAX(width, height), side = MAX(ink->width, ink->height);
    return longer <= 2.5 * MIN(width, height) && blob.area >= 0.45 * width * height &&
           longer <= MAX(side / 6, 1) && longer >= side / 200;
}

/* The blurred rim goes too, but not a darker wall that the dot touches. */
static void rub_out_beside_wall(Blob dot, const char *hues, const Grey *grey, Grid *ink) {
    int size = dot.high.x - dot.low.x + 1, rim = size < 4 ? 0 : MIN(2 + size / 12, 8);
    for (int y = dot.low.y; y <= dot.high.y; y++) {
        for (int x = dot.low.x; x <= dot.high.x; x++) {
            if (hues[y * ink->width + x] != hues[dot.first])
                continue;
            ink->tiles[y * ink->width + x] = TILE_ROAD;
            for (int v = y - rim; v <= y + rim; v++)
                for (int u = x - rim; u <= x + rim; u++)
                    if (grid_holds(ink, u, v) && grey->levels[v * ink->width + u] > 0.7 * dot.level)
                        ink->tiles[v * ink->width + u] = TILE_ROAD;
        }
    }
}

static bool rub_out(Blob dot, const char *hues, const Grey *grey, Grid *ink) {
    Flood flood = {ink->tiles, ink->width, ink->height};
    bool ok = ink->tiles[dot.first] != TILE_WALL || flood_from(&flood, dot.first, TILE_ROAD);
    if (ok && flood.region.count &&
        (flood.region.count > 6 * dot.area || !is_dot(describe(&flood, grey), ink))) {
        flood_paint(&flood, TILE_WALL);
        rub_out_beside_wall(dot, hues, grey, ink);
    }
    free(flood.region.items);
    return ok;
}

bool take_dots(const Photo *photo, const Grey *grey, Grid *ink, Point *ends) {
    Flood flood = {NEW(char, grid_area(ink)), ink->width, ink->height};
    Blob dots[HUES] = {{{0}}};
    int totals[HUES] = {0};
    bool ok = flood.bytes != NULL;
    if (ok)
        classify(photo, ink, flood.bytes);
    for (int i = 0; ok && i < grid_area(ink); i++) {
        int hue = (unsigned char)flood.bytes[i];
        if (hue == NO_HUE || hue >= HUES || !(ok = flood_from(&flood, i, (char)(hue + HUES))))
            continue;
        Blob blob = describe(&flood, grey);
        if (is_dot(blob, ink)) {
            totals[hue] += blob.area;
            dots[hue] = blob.area > dots[hue].area ? blob : dots[hue];
        }
    }
    int other = dots[GREEN].area >= dots[BLUE].area ? GREEN : BLUE;
    Blob pair[2] = {dots[other], dots[RED]};
    bool is_pair = ok && MAX(pair[0].area, pair[1].area) / 5 < MIN(pair[0].area, pair[1].area) &&
                   pair[0].area > 0.55 * totals[other] && pair[1].area > 0.55 * totals[RED];
    for (int i = 0; ok && is_pair && i < 2; i++) {
        ok = rub_out(pair[i], flood.bytes, grey, ink);
        ends[i] =
            (Point){(pair[i].low.x + pair[i].high.x) / 2, (pair[i].low.y + pair[i].high.y) / 2};
    }
    free(flood.bytes);
    free(flood.region.items);
    return ok;
}
