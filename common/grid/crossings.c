/* Each side is listed under the squares that its box covers, and only those of one square are
 * compared. */
#include "grid/crossings.h"

enum { SQUARE_TILES = 16 };

#define CLOSEST 0.01

typedef struct {
    int64_t square;
    int from, to; /* indexes of points */
} Entry;

typedef ARRAY(Entry) Entries;

static int by_square(const void *one, const void *other) {
    const Entry *a = one, *b = other;
    return a->square != b->square ? (a->square > b->square) - (a->square < b->square)
                                  : a->from - b->from;
}

static int square_of(double place) {
    return (int)(CLAMP(place, 0, MAX_SIDE) / SQUARE_TILES);
}

static bool list_side(const Vec2 *points, int from, int to, Entries *entries) {
    Vec2 a = points[from], b = points[to];
    for (int y = square_of(MIN(a.y, b.y) - CLOSEST); y <= square_of(MAX(a.y, b.y) + CLOSEST); y++)
        for (int x = square_of(MIN(a.x, b.x) - CLOSEST); x <= square_of(MAX(a.x, b.x) + CLOSEST);
             x++)
            if (!PUSH(entries, (Entry){(int64_t)y << 32 | x, from, to}))
                return false;
    return true;
}

static bool straddles(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    Vec2 way = vec2_sub(b, a);
    return vec2_cross(way, vec2_sub(c, a)) * vec2_cross(way, vec2_sub(d, a)) < -1e-12;
}

static bool meet(const Vec2 *points, Entry one, Entry other) {
    Vec2 a = points[one.from], b = points[one.to], c = points[other.from], d = points[other.to];
    if (one.to == other.from || one.from == other.to)
        return false;
    /* Every point begins a side, so the other ends get their turn. */
    return (straddles(a, b, c, d) && straddles(c, d, a, b)) ||
           squared_distance_to_segment(a, c, d) < CLOSEST * CLOSEST ||
           squared_distance_to_segment(c, a, b) < CLOSEST * CLOSEST;
}

bool outline_crosses_itself(const Outline *outline, bool *crosses) {
    Entries entries = {0};
    bool ok = true;
    for (int loop = 0; loop < outline->ends.count; loop++)
        for (int i = outline_start(outline, loop), end = outline->ends.items[loop],
                 before = end - 1;
             ok && i < end; before = i++)
            ok = list_side(outline->points.items, before, i, &entries);
    if (entries.count)
        qsort(entries.items, (size_t)entries.count, sizeof(Entry), by_square);
    *crosses = false;
    for (int i = 0; i < entries.count && !*crosses; i++)
        for (int j = i + 1; j < entries.count && entries.items[j].square == entries.items[i].square;
             j++)
            *crosses |= meet(outline->points.items, entries.items[i], entries.items[j]);
    free(entries.items);
    return ok;
}
