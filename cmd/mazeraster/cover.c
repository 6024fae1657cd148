/* Each edge adds the area that it sweeps to the pixels it crosses, and a running sum along the row
 * then gives every pixel's cover. An edge waits in the list of its top row, and moves to the next
 * row's list until it ends. The sums are whole numbers, so the order of the edges does not matter
 * and flat ground stays exactly flat. */
#include "cover.h"

#include "image/image.h"

#include <string.h>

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

static Vec2 pixel_at(const Cover *cover, int point) {
    const Layout *layout = cover->layout;
    Vec2 at = vec2_add(vec2_scale(cover->outline->points.items[point], layout->scale),
                       (Vec2){layout->left, layout->top});
    return (Vec2){CLAMP(at.x, 0, layout->width), CLAMP(at.y, 0, layout->height)};
}

static void wait_for_row(Cover *cover, int edge, int y) {
    cover->edges[edge].next = cover->lists[y];
    cover->lists[y] = edge;
}

static Vec2 crossing(Vec2 top, Vec2 bottom, int y) {
    return (Vec2){vec2_mix(top, bottom, (y - top.y) / (bottom.y - top.y)).x, y};
}

static void sweep_edge(Cover *cover, int edge, int y) {
    Vec2 a = pixel_at(cover, cover->edges[edge].start), b = pixel_at(cover, edge);
    Vec2 top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
    bool goes_on = y + 1 < bottom.y;
    sweep_row(y > top.y ? crossing(top, bottom, y) : top,
              goes_on ? crossing(top, bottom, y + 1) : bottom, a.y < b.y ? -1 : 1, cover->sums);
    if (goes_on)
        wait_for_row(cover, edge, y + 1);
}

bool cover_start(Cover *cover, const Outline *outline, const Layout *layout) {
    *cover = (Cover){outline, layout};
    cover->edges = NEW(Edge, outline->points.count);
    cover->lists = NEW(int, layout->height);
    cover->sums = NEW(int, layout->width + 2);
    if (!cover->edges || !cover->lists || !cover->sums)
        return false;
    for (int y = 0; y < layout->height; y++)
        cover->lists[y] = -1;
    for (int loop = 0; loop < outline->ends.count; loop++) {
        int end = outline->ends.items[loop];
        for (int i = outline_start(outline, loop), before = end - 1; i < end; before = i++) {
            double from = pixel_at(cover, before).y, to = pixel_at(cover, i).y;
            cover->edges[i].start = before;
            if (from != to)
                wait_for_row(cover, i, (int)MIN(from, to));
        }
    }
    return true;
}

void cover_row(Cover *cover, int y, uint16_t *row) {
    int width = cover->layout->width;
    memset(cover->sums, 0, (size_t)(width + 2) * sizeof *cover->sums);
    for (int edge = cover->lists[y], next; edge >= 0; edge = next) {
        next = cover->edges[edge].next;
        sweep_edge(cover, edge, y);
    }
    for (int x = 0, sum = 0; x < width; x++) {
        sum += cover->sums[x];
        row[x] = (uint16_t)CLAMP(sum, 0, FULL_HEIGHT);
    }
}

void cover_free(Cover *cover) {
    free(cover->edges);
    free(cover->lists);
    free(cover->sums);
}
