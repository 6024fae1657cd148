/* Dynamic programming finds the filling whose chords follow the surface best, judged cheaply by
 * their middles. Only that filling is checked in full; a chord or face that fails is ruled out, and
 * the search runs again. */
#include "decimate/hole.h"

#include "scene/half_edges.h"

enum { RULED_OUT = 1 << 25, ATTEMPTS = 3, COST_A_PIXEL = 32 };

typedef struct {
    const Surface *surface;
    Hole *hole;
    int cost[MAX_RIM][MAX_RIM];     /* of each chord */
    uint16_t bad[MAX_RIM][MAX_RIM]; /* a bit for each apex whose face does not fit */
} Search;

static ALWAYS_INLINE void price_chords(Search *search, int count) {
    const Surface *surface = search->surface;
    const uint16_t *lifted = surface->lifted.samples, *samples = surface->image->samples;
    int width = surface->lifted.width, on_sample = (int)(2 * surface->tolerance);
    int between = (int)(2 * SLACK_BETWEEN_SAMPLES * surface->tolerance);
    for (int i = 0; i + 2 < count; i++) {
        for (int j = i + 2; j < count; j++) {
            Peg a = search->hole->rim[i], b = search->hole->rim[j];
            int x = a.at.x + b.at.x, y = a.at.y + b.at.y, twice = a.height + b.height;
            int near = (y >> 1) * width + (x >> 1), far = near + (y & 1) * width + (x & 1);
            int cost = abs(twice - lifted[near] - lifted[far]) +
                       COST_A_PIXEL * (abs(a.at.x - b.at.x) + abs(a.at.y - b.at.y));
            /* A cell's middle is on no row or column, so any error there is allowed. */
            bool strays =
                abs(twice - samples[near] - samples[far]) > (near == far ? on_sample : between);
            search->cost[i][j] = (strays & !(x & y & 1)) ? RULED_OUT : cost;
            search->bad[i][j] = 0;
        }
    }
}

static ALWAYS_INLINE bool choose_faces(Search *search, int count) {
    Hole *hole = search->hole;
    int totals[MAX_RIM][MAX_RIM], total = 0;
    UNROLLED
    for (int i = count - 2; i >= 0; i--) {
        totals[i][i + 1] = 0;
        UNROLLED
        for (int j = i + 2; j < count; j++) {
            int best = RULED_OUT << 4; /* with the apex in its low bits */
            UNROLLED
            for (int k = i + 1; k < j; k++) {
                int turns = turn_of(hole->rim[i].at, hole->rim[k].at, hole->rim[j].at) > 0;
                int barred = ((!turns) | (search->bad[i][j] >> k & 1)) * RULED_OUT;
                best = MIN(best, (totals[i][k] + totals[k][j] + barred) << 4 | k);
            }
            total = totals[i][j] = MIN((best >> 4) + search->cost[i][j], RULED_OUT);
            hole->apex[i][j] = best & 15;
        }
    }
    return total < RULED_OUT;
}

static ALWAYS_INLINE void list_chords(Hole *hole, int count) {
    hole->chords[0] = (Chord){0, (uint8_t)(count - 1)};
    for (int face = 0, listed = 1; face < count - 2; face++) {
        uint8_t i = hole->chords[face].from, j = hole->chords[face].to, k = hole->apex[i][j];
        hole->chords[listed] = (Chord){i, k};
        listed += k > i + 1;
        hole->chords[listed] = (Chord){k, j};
        listed += j > k + 1;
    }
}

static ALWAYS_INLINE bool check_faces(Search *search, int count) {
    const Hole *hole = search->hole;
    for (int face = 0; face < count - 2; face++) {
        int i = hole->chords[face].from, j = hole->chords[face].to, k = hole->apex[i][j];
        if (!face_fits(search->surface, &hole->rim[i], &hole->rim[k], &hole->rim[j])) {
            search->bad[i][j] |= (uint16_t)(1 << k);
            return false;
        }
    }
    for (int face = 1; face < count - 2; face++) {
        int i = hole->chords[face].from, j = hole->chords[face].to;
        Peg a = hole->rim[i], b = hole->rim[j];
        bool crosses_only_midway = MAX(abs(a.at.x - b.at.x), abs(a.at.y - b.at.y)) <= 2;
        if (!crosses_only_midway && !edge_fits(search->surface, a, b)) {
            search->cost[i][j] = RULED_OUT;
            return false;
        }
    }
    return true;
}

static ALWAYS_INLINE bool fill(Search *search, int count) {
    price_chords(search, count);
    for (int attempt = 0; attempt < ATTEMPTS && choose_faces(search, count); attempt++) {
        list_chords(search->hole, count);
        if (check_faces(search, count))
            return true;
    }
    return false;
}

bool fill_hole(const Surface *surface, Hole *hole) {
    Search search;
    search.surface = surface;
    search.hole = hole;
    /* The usual sizes get code of their own, with no loops to mispredict. */
    switch (hole->count) {
    case 4:
        return fill(&search, 4);
    case 5:
        return fill(&search, 5);
    case 6:
        return fill(&search, 6);
    case 7:
        return fill(&search, 7);
    default:
        return fill(&search, hole->count);
    }
}
