#include "plan/palette.h"

#include "grid/grid.h"

#include <ctype.h>

static Colour colour_mix(Colour a, Colour b, double share) {
    Colour mixed = 0;
    for (int channel = 0; channel < 3; channel++) {
        int from = colour_channel(a, channel), to = colour_channel(b, channel);
        mixed = mixed << 8 | (Colour)nearest_int(from + (to - from) * share);
    }
    return mixed;
}

Colour mark_colour(char tile) {
    static const Colour locks[] = {0xb8860b, 0x0e8f8f, 0xc2388c, 0x6b7d1a, 0x8a5a33, 0x4b56b8};
    if (is_key(tile) || is_door(tile))
        return locks[(tolower(tile) - 'a') % COUNT_OF(locks)];
    switch (tile) {
    case TILE_START:
        return 0x1a9850;
    case TILE_EXIT:
        return 0xd7263d;
    case TILE_PORTAL:
        return 0x8e44d0;
    default:
        return isdigit(tile) ? 0xe8770e : 0x1f78d1;
    }
}

Colour heat_colour(int band) {
    static const Colour stops[] = {0xfffbc8, 0xc2e699, 0x5ec4b0, 0x3a96d0, 0x6460c0};
    double at = (double)band * (COUNT_OF(stops) - 1) / (HEAT_BANDS - 1);
    int stop = MIN((int)at, COUNT_OF(stops) - 2);
    return colour_mix(stops[stop], stops[stop + 1], at - stop);
}
