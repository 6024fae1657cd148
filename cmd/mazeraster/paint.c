/* A lattice is painted in blocks. Anything else is area-sampled from its smoothed outline: each
 * edge adds the area that it sweeps to the pixels it crosses, and a running sum along each row then
 * gives every pixel's cover. The sums are whole numbers, so flat ground stays exactly flat. */
#include "paint.h"

#include "grid/outline.h"
#include "grid/widths.h"

#include <string.h>

enum { SUBPIXELS = 256, ROUNDING = 4 * SUBPIXELS };

#define OUTLINE_TOLERANCE 0.02

static void paint_blocks(const Grid *grid, int plane, const Layout *layout,
                         bool (*is_painted)(char), Image *image) {
    int wall = (int)layout->wall, corridor = (int)(2 * layout->scale) - wall;
    for (int y = 0, top = layout->top; y < grid->height; top += y++ % 2 ? corridor : wall) {
        uint16_t *row = image_row(image, top), *pixel = row + layout->left;
        for (int x = 0; x < grid->width; x++) {
            uint16_t value = is_painted(grid_at(grid, plane, x, y)) ? FULL_HEIGHT : 0;
            for (int i = x % 2 ? corridor : wall; i > 0; i--)
                *pixel++ = value;
        }
        for (int i = 1; i < (y % 2 ? corridor : wall); i++)
            memcpy(image_row(image, top + i), row, (size_t)image->width * sizeof *row);
    }
}

static int subpixel(double y) {
    return nearest_int(y * SUBPIXELS);
}

/* One row's part of an edge, which `from` and `to` bound; `row` has two spare entries. */
static void sweep_row(Vec2 from, Vec2 to, int sign, int *row) {
    int column = (int)from.x, last = (int)to.x, step = last > column ? 1 : -1;
    for (Vec2 at = from;; column += step) {
        Vec2 next = to;
        if (column != last)
            next = vec2_mix(from, to, (column + (step > 0) - from.x) / (to.x - from.x));
        int rise = sign * (subpixel(next.y) - subpixel(at.y));
        int beyond = subpixel((at.x + next.x) / 2 - column);
        row[column] += rise * (SUBPIXELS - beyond);
        row[column + 1] += rise * beyond;
        if (column == last)
            return;
        at = next;
    }
}

static void sweep_edge(Vec2 a, Vec2 b, int stride, int *sums) {
    Vec2 top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a, from = top;
    for (int y = (int)top.y; from.y < bottom.y; y++) {
        Vec2 to = bottom;
        if (y + 1 < bottom.y)
            to = (Vec2){vec2_mix(top, bottom, (y + 1 - top.y) / (bottom.y - top.y)).x, y + 1};
        sweep_row(from, to, a.y < b.y ? -1 : 1, &sums[y * stride]);
        from = to;
    }
}

static Vec2 to_pixels(const Layout *layout, Vec2 point) {
    Vec2 at = vec2_add(vec2_scale(point, layout->scale), (Vec2){layout->left, layout->top});
    return (Vec2){CLAMP(at.x, 0, layout->width), CLAMP(at.y, 0, layout->height)};
}

/* Raises each sample to the share of its pixel that the outline covers. */
static bool paint_outline(const Outline *outline, const Layout *layout, Image *image) {
    int stride = image->width + 2;
    int *sums = NEW(int, stride * image->height);
    if (!sums)
        return false;
    for (int loop = 0; loop < outline->ends.count; loop++) {
        int end = outline->ends.items[loop];
        for (int i = outline_start(outline, loop), before = end - 1; i < end; before = i++)
            sweep_edge(to_pixels(layout, outline->points.items[before]),
                       to_pixels(layout, outline->points.items[i]), stride, sums);
    }
    for (int y = 0; y < image->height; y++) {
        uint16_t *row = image_row(image, y);
        for (int x = 0, cover = 0; x < image->width; x++) {
            cover += sums[y * stride + x];
            row[x] = (uint16_t)CLAMP(cover, row[x], FULL_HEIGHT);
        }
    }
    free(sums);
    return true;
}

static bool paint_curves(const Grid *grid, int plane, const Layout *layout,
                         bool (*is_painted)(char), Image *image) {
    Outline outline = {0};
    bool ok = outline_trace(grid, plane, is_painted, OUTLINE_TOLERANCE, &outline) &&
              paint_outline(&outline, layout, image);
    outline_free(&outline);
    return ok;
}

/* The floor's edge and the outer wall's face share pixels, whose two parts must add up to wall. */
static bool paint_exact(const ExactWalls *exact, const Layout *layout, bool walled, Image *image) {
    Image floor = {0};
    bool ok = paint_outline(&exact->walls, layout, image);
    if (walled)
        ok = ok && image_create(&floor, image->width, image->height) &&
             paint_outline(&exact->floor, layout, &floor);
    for (int i = 0; ok && walled && i < image->width * image->height; i++) {
        int road = floor.samples[i] - image->samples[i];
        image->samples[i] = (uint16_t)(FULL_HEIGHT - (road > ROUNDING ? road : 0));
    }
    image_free(&floor);
    return ok;
}

bool paint_plane(const Grid *grid, int plane, const Layout *layout, bool walled, Image *image) {
    bool (*is_painted)(char) = walled ? is_road : is_wall;
    if (layout->walls->exact.is_found)
        return paint_exact(&layout->walls->exact, layout, walled, image);
    if (layout->is_lattice)
        paint_blocks(grid, plane, layout, is_painted, image);
    else if (!paint_curves(grid, plane, layout, is_painted, image))
        return false;
    if (walled)
        image_invert(image);
    return true;
}
