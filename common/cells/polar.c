#include "cells/polar.h"

/* Kim's rings stop at a centre wider than the pitch; a carved maze has no use for so much. */
int polar_innermost(const TilingKind *kind, int pitch) {
    return kind == &ring_tiling ? pitch + 1 : (3 * pitch + 3) / 4;
}

static bool count_cells(Tiling *tiling, int radius, int circles) {
    double narrowest = MAX(0.85 * tiling->pitch, tiling->wall + NARROWEST_CORRIDOR);
    CellRow row = {CENTRE, 1};
    for (int ring = 0; ring < circles; ring++, radius += tiling->pitch) {
        if (!PUSH(&tiling->rows, row))
            return false;
        int fit = (int)(TURN_IN_RADIANS * radius / narrowest);
        row.first += row.length;
        if (ring == 0)
            row.length = MIN(fit, MAX_SLOTS);
        else if (fit >= 2 * row.length)
            row.length *= 2;
    }
    return true;
}

static void add_spoke(Tiling *tiling, int inner, double turns) {
    tiling_add_side(tiling, tiling_polar(tiling, inner, turns),
                    tiling_polar(tiling, inner + tiling->pitch, turns));
}

/* The ring has `count` cells, and the next one `beyond`. */
static void add_ring(Tiling *tiling, int inner, int count, int beyond) {
    for (int i = 0, share = beyond / count; i < count; i++) {
        tiling_add_face(tiling,
                        tiling_polar(tiling, inner + tiling->pitch / 2.0, (i + 0.5) / count));
        add_spoke(tiling, inner, (i + 1.0) / count);
        tiling_add_arc(tiling, inner, i + 1, i, count);
        add_spoke(tiling, inner, (double)i / count);
        for (int part = i * share; part < (i + 1) * share; part++)
            tiling_add_arc(tiling, inner + tiling->pitch, part, part + 1, beyond);
    }
}

static bool lay_rings(Tiling *tiling) {
    int pitch = tiling->pitch, outermost = (tiling->size.x - tiling->wall) / 2;
    int circles = 1 + (outermost - polar_innermost(tiling->kind, pitch)) / pitch;
    int radius = outermost - (circles - 1) * pitch;
    if (circles < 2 || pitch < tiling->wall + NARROWEST_CORRIDOR)
        return fail("no ring fits round the centre");
    if (!count_cells(tiling, radius, circles))
        return false;
    const CellRow *rows = tiling->rows.items;
    tiling_add_face(tiling, tiling_polar(tiling, 0, 0));
    for (int i = 0; i < rows[1].length; i++)
        tiling_add_arc(tiling, radius, i, i + 1, rows[1].length);
    for (int ring = 1; ring < circles; ring++, radius += pitch)
        add_ring(tiling, radius, rows[ring].length, rows[MIN(ring + 1, circles - 1)].length);
    return true;
}

const TilingKind polar_tiling = {"polar", "a circle", MAX_SLOTS, .lay = lay_rings,
                                 .is_cut_by_tiles = true};
const TilingKind ring_tiling = {"rings", "a circle", MAX_SLOTS, .lay = lay_rings,
                                .is_cut_by_tiles = true};
