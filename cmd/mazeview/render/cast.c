#include "render/cast.h"

#define TINY 1e-7f
#define FAR 1e30f

enum { FIRST_LEVEL = 2 };

/* Where the ray, which is at `at` when it enters the cell, first dips under the ground; -1 if it
 * does not within `length`. The gap between them is a quadratic in the distance. */
static ALWAYS_INLINE float meet_cell(const Landscape *landscape, int x, int z, Triple at,
                                     Triple way, float length) {
    const uint16_t *upper = image_row(landscape->image, z) + x,
                   *lower = upper + landscape->image->width;
    float rise = landscape->rise, u = at.x - (float)x, v = at.z - (float)z;
    float across = (float)(upper[1] - upper[0]) * rise, down = (float)(lower[0] - upper[0]) * rise;
    float twist = (float)(upper[0] - upper[1] - lower[0] + lower[1]) * rise;
    float gap = at.y - ((float)upper[0] * rise + across * u + (down + twist * u) * v);
    if (gap <= 0)
        return 0;
    float closing = (across + twist * v) * way.x + (down + twist * u) * way.z - way.y;
    float discriminant = closing * closing + 4 * twist * way.x * way.z * gap;
    if (discriminant < 0)
        return -1;
    float divisor = closing + sqrtf(discriminant);
    return divisor * length >= 2 * gap ? 2 * gap / divisor : -1;
}

/* The ray starts over the terrain. Squares are counted in whole numbers, so rounding cannot make it
 * go back. */
static float march(const Landscape *landscape, Triple from, Triple way, float end) {
    int last_x = landscape->image->width - 2, last_z = landscape->image->height - 2;
    int x = (int)CLAMP(from.x, 0, (float)last_x), z = (int)CLAMP(from.z, 0, (float)last_z);
    int east = way.x > 0, south = way.z > 0, level = MIN(FIRST_LEVEL, landscape->top_level);
    float per_x = 1 / way.x, per_z = 1 / way.z, distance = 0;
    for (;;) {
        const Mipmap *squares = &landscape->levels[level];
        int column = x >> level, row = z >> level;
        float top = (float)squares->highest[row * squares->width + column] * landscape->rise;
        int edge_x = (column + east) << level, edge_z = (row + south) << level;
        float to_x = ((float)edge_x - from.x) * per_x, to_z = ((float)edge_z - from.z) * per_z;
        float leaving = MIN(to_x, to_z);
        if (from.y + way.y * (way.y < 0 ? leaving : distance) <= top) {
            if (level) {
                level--;
                continue;
            }
            float further = meet_cell(landscape, x, z, triple_step(from, way, distance), way,
                                      leaving - distance);
            if (further >= 0)
                return distance + further <= end ? distance + further : -1;
        }
        if (leaving >= end)
            return -1;
        distance = leaving;
        int span = (1 << level) - 1, crossed;
        if (to_x < to_z) {
            int reached = (int)(from.z + way.z * distance);
            x = edge_x - !east;
            z = CLAMP(reached, row << level, MIN((row << level) + span, last_z));
            crossed = edge_x;
        } else {
            int reached = (int)(from.x + way.x * distance);
            z = edge_z - !south;
            x = CLAMP(reached, column << level, MIN((column << level) + span, last_x));
            crossed = edge_z;
        }
        if (x < 0 || z < 0 || x > last_x || z > last_z)
            return -1;
        level += !(crossed >> level & 1) && level < landscape->top_level;
    }
}

/* Narrows the range to where the ray is between two planes; true if that moved its start. */
static bool clip(float from, float way, float low, float high, float *enter, float *leave) {
    float first = ((way > 0 ? low : high) - from) / way,
          last = ((way > 0 ? high : low) - from) / way;
    bool moves = first > *enter;
    *enter = MAX(*enter, first);
    *leave = MIN(*leave, last);
    return moves;
}

static float never_zero(float value) {
    return fabsf(value) < TINY ? TINY : value;
}

Hit cast_ray(const Landscape *landscape, Triple from, Triple direction) {
    const Image *image = landscape->image;
    Triple way = {never_zero(direction.x), never_zero(direction.y), never_zero(direction.z)};
    float enter = 0, leave = FAR,
          top = (float)*landscape->levels[landscape->top_level].highest * landscape->rise;
    Triple side = {0, 0, 0};
    if (clip(from.y, way.y, -landscape->slab, top + 0.01f, &enter, &leave) && way.y > 0)
        side.y = -1;
    if (clip(from.x, way.x, 0, (float)image->width - 1, &enter, &leave))
        side = (Triple){way.x > 0 ? -1.0f : 1.0f, 0, 0};
    if (clip(from.z, way.z, 0, (float)image->height - 1, &enter, &leave))
        side = (Triple){0, 0, way.z > 0 ? -1.0f : 1.0f};
    if (enter >= leave)
        return (Hit){-1};
    from = triple_step(from, way, enter);
    float further = march(landscape, from, way, leave - enter);
    if (further < 0)
        return (Hit){-1};
    return (Hit){enter + further, triple_step(from, way, further),
                 further > 0 ? (Triple){0} : side};
}
