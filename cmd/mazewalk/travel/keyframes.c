#include "travel/keyframes.h"

enum { MAX_PASSES = 400 };

static bool resample(const Footing *footing, const Ints *path, Keyframes *keyframes) {
    double owed = 0;
    for (int i = 1; i < path->count; i++) {
        Vec2 from = node_place(footing, path->items[i - 1]),
             to = node_place(footing, path->items[i]);
        double length = vec2_length(vec2_sub(to, from));
        while (owed < length) {
            if (!PUSH(&keyframes->places, vec2_mix(from, to, owed / length)))
                return false;
            owed += keyframes->spacing;
        }
        owed -= length;
    }
    return PUSH(&keyframes->places, node_place(footing, path->items[path->count - 1]));
}

static void relax(const Footing *footing, Keyframes *keyframes) {
    Vec2 *places = keyframes->places.items, before = places[0];
    for (int i = 1; i + 1 < keyframes->places.count; i++) {
        Vec2 place = places[i], eased = vec2_mix(place, vec2_mix(before, places[i + 1], 0.5), 0.5);
        double room = room_at(footing, eased);
        if (room >= 1.2 * footing->radius || room >= room_at(footing, place))
            places[i] = eased;
        before = place;
    }
}

bool keyframes_from_path(const Footing *footing, const Ints *path, Keyframes *keyframes) {
    keyframes->spacing = MAX(footing->spacing / 2, MIN(footing->corridor / 10, footing->radius));
    if (!resample(footing, path, keyframes))
        return false;
    /* The passes add up to a Gaussian whose deviation is a third of a corridor. */
    double deviation = footing->corridor / 3 / keyframes->spacing;
    for (int pass = 0; pass < MIN(2 * deviation * deviation, MAX_PASSES); pass++)
        relax(footing, keyframes);
    return true;
}

Vec2 keyframes_at(const Keyframes *keyframes, double position) {
    int last = keyframes->places.count - 1;
    position = CLAMP(position, 0, last);
    int index = (int)position;
    double t = position - index, s = 1 - t;
    double weights[] = {-t * s * s / 2, s + t * s * (1 - 1.5 * t), t + t * s * (1 - 1.5 * s),
                        -t * t * s / 2};
    Vec2 sum = {0, 0};
    for (int i = 0; i < 4; i++)
        sum = vec2_add(
            sum, vec2_scale(keyframes->places.items[CLAMP(index + i - 1, 0, last)], weights[i]));
    return sum;
}
