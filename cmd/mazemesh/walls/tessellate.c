/* One sweep down the picture (Hertel and Mehlhorn, "Fast Triangulation of Simple Polygons"). Each
 * gap between two segments on the sweep line has a chain of points behind it, and a new point cuts
 * off as much of the chain as it can see. Edge flips then remove the slivers that this leaves. */
#include "walls/tessellate.h"

#include "scene/half_edges.h"

#include <math.h>
#include <string.h>

/* A segment on the sweep line, with the gap to its right. */
typedef struct {
    int top; /* a point's index */
    Point bottom;
    int region;
    int last; /* the latest point of the gap's chain */
} Gap;

typedef struct {
    int left, right; /* the points before this one in its chains */
} Links;

typedef struct {
    Tessellation *result;
    ARRAY(Gap) gaps; /* left to right */
    ARRAY(Links) links;
    bool failed;
} Sweep;

static int compare_points(Point a, Point b) {
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

static int compare_segments(const void *one, const void *other) {
    const Segment *a = one, *b = other;
    int order = compare_points(a->from, b->from);
    int64_t turn = order ? 0 : turn_of(a->from, a->to, b->to);
    return order ? order : turn ? (turn > 0) - (turn < 0) : compare_points(b->to, a->to);
}

/* Adds a stub at each lower end, so that every point starts some segment. */
static bool sort_segments(Segments *segments) {
    int count = segments->count;
    if (!RESERVE(segments, count))
        return false;
    for (Segment *segment = segments->items; segment < segments->items + count; segment++) {
        if (compare_points(segment->from, segment->to) > 0)
            *segment = (Segment){segment->to, segment->from, segment->toggles};
        segments->items[segments->count++] =
            (Segment){segment->to, {segment->to.x + 1, segment->to.y}, 0};
    }
    qsort(segments->items, (size_t)segments->count, sizeof(Segment), compare_segments);
    return true;
}

/* Cuts faces off one side of a gap's chain. Returns the point at which that stopped. */
static int cut_chain(Sweep *sweep, const Gap *gap, bool leftwards, int point) {
    Tessellation *result = sweep->result;
    const Point *points = result->points.items;
    int at = gap->last;
    while (at != gap[!leftwards].top) {
        int next = leftwards ? sweep->links.items[at].left : sweep->links.items[at].right;
        int a = leftwards ? next : at, b = leftwards ? at : next;
        if (turn_of(points[a], points[b], points[point]) <= 0)
            break;
        sweep->failed |= !(PUSH(&result->corners, a) && PUSH(&result->corners, b) &&
                           PUSH(&result->corners, point) && PUSH(&result->regions, gap->region));
        at = next;
    }
    return at;
}

static int gaps_left_of(const Sweep *sweep, Point at) {
    int low = 0, high = sweep->gaps.count;
    while (low < high) {
        const Gap *gap = &sweep->gaps.items[(low + high) / 2];
        if (turn_of(sweep->result->points.items[gap->top], gap->bottom, at) < 0)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

static bool pass_point(Sweep *sweep, Point at, const Segment *starting, int count) {
    int point = sweep->links.count;
    if (!PUSH(&sweep->result->points, at) || !PUSH(&sweep->links, (Links){0, 0}) ||
        !RESERVE(&sweep->gaps, count + 1))
        return false;
    Gap *gaps = sweep->gaps.items;
    int first = gaps_left_of(sweep, at), end = first;
    while (end < sweep->gaps.count && !compare_points(gaps[end].bottom, at))
        end++;
    for (int i = MAX(first - 1, 0); i < MIN(end, sweep->gaps.count - 1); i++) {
        int left = gaps[i].region ? cut_chain(sweep, &gaps[i], true, point) : 0;
        int right = gaps[i].region ? cut_chain(sweep, &gaps[i], false, point) : 0;
        if (i == first - 1)
            sweep->links.items[point].left = left;
        if (i == end - 1)
            sweep->links.items[point].right = right;
        gaps[i].last = point;
    }
    if (first + count != end)
        memmove(&gaps[first + count], &gaps[end], (size_t)(sweep->gaps.count - end) * sizeof *gaps);
    sweep->gaps.count += first + count - end;
    for (int i = first; i < first + count; i++, starting++)
        gaps[i] =
            (Gap){point, starting->to, (i ? gaps[i - 1].region : 0) ^ starting->toggles, point};
    return !sweep->failed;
}

static bool sweep_segments(Segments *segments, Tessellation *result) {
    Sweep sweep = {.result = result};
    Segment *items = segments->items;
    bool ok = true;
    for (int first = 0, end = 0; ok && first < segments->count; first = end) {
        Point at = items[first].from;
        int kept = first;
        for (; end < segments->count && !compare_points(items[end].from, at); end++) {
            if (kept > first && !compare_points(items[kept - 1].to, items[end].to))
                items[kept - 1].toggles ^= items[end].toggles;
            else if (items[end].toggles)
                items[kept++] = items[end];
        }
        ok = pass_point(&sweep, at, &items[first], kept - first);
    }
    free(sweep.gaps.items);
    free(sweep.links.items);
    return ok;
}

static double cotangent(Point apex, Point a, Point b) {
    int64_t dot =
        (int64_t)(a.x - apex.x) * (b.x - apex.x) + (int64_t)(a.y - apex.y) * (b.y - apex.y);
    return (double)dot / (double)turn_of(apex, a, b);
}

/* Lawson's flips, within each region. */
static bool flip_to_delaunay(Tessellation *result) {
    const Point *points = result->points.items;
    int *corners = result->corners.items,
        *twins = find_twins(corners, result->corners.count, result->points.count);
    Ints doubtful = {0};
    bool ok = twins != NULL;
    for (int next = 0; ok && (doubtful.count || next < result->corners.count);) {
        int edge = doubtful.count ? doubtful.items[--doubtful.count] : next++, twin = twins[edge];
        if (twin == NO_EDGE || result->regions.items[edge / 3] != result->regions.items[twin / 3])
            continue;
        int before = previous_edge(edge), beyond = previous_edge(twin);
        Point a = points[corners[edge]], b = points[corners[twin]];
        double near = cotangent(points[corners[before]], a, b),
               far = cotangent(points[corners[beyond]], b, a);
        if (near + far >= -1e-9 * (1 + fabs(near)))
            continue;
        corners[edge] = corners[beyond];
        corners[twin] = corners[before];
        pair_edges(twins, edge, twins[beyond]);
        pair_edges(twins, twin, twins[before]);
        pair_edges(twins, before, beyond);
        ok = PUSH(&doubtful, edge) && PUSH(&doubtful, twin) && PUSH(&doubtful, next_edge(edge)) &&
             PUSH(&doubtful, next_edge(twin));
    }
    free(doubtful.items);
    free(twins);
    return ok;
}

bool tessellate(Segments *segments, Tessellation *result) {
    return sort_segments(segments) && sweep_segments(segments, result) && flip_to_delaunay(result);
}

void tessellation_free(Tessellation *tessellation) {
    free(tessellation->points.items);
    free(tessellation->corners.items);
    free(tessellation->regions.items);
}
