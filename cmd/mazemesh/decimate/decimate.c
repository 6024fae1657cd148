/* The full grid is thinned in square tiles, one a task. The faces are then dealt into larger
 * patches whose seams lie elsewhere, and thinned again. The tiles and patches depend on the image
 * alone, so the threads cannot change the result. */
#include "decimate/decimate.h"

#include "base/parallel.h"
#include "decimate/fit.h"
#include "decimate/patch.h"
#include "decimate/strips.h"
#include "scene/half_edges.h"

#include <string.h>

enum { TILE_SIDE = 128, PATCH_FACES = 30000, SEAM_SHIFTS = 3 };

/* Leaves room for the rounding of coordinates in a file. */
#define SAFETY 0.998
#define CAP_TO_USE 0.97

typedef struct {
    Thinning thinning;
    const Budget *budget;
    int side, shift, columns, count; /* of the patches */
    Spots *patches;
    int rounds;
} Work;

static bool lay_out(Work *work, int side, int shift) {
    const Image *image = work->thinning.surface->image;
    work->side = side;
    work->shift = shift;
    work->columns = (image->width - 2 + shift) / side + 1;
    work->count = work->columns * ((image->height - 2 + shift) / side + 1);
    work->patches = NEW(Spots, work->count);
    return work->patches != NULL;
}

static bool thin_tile(void *context, int index) {
    Work *work = context;
    const Surface *surface = work->thinning.surface;
    Point first = {index % work->columns * TILE_SIDE, index / work->columns * TILE_SIDE};
    Point last = {MIN(first.x + TILE_SIDE, surface->image->width - 1),
                  MIN(first.y + TILE_SIDE, surface->image->height - 1)};
    Spots faces = {0}, *kept = &work->patches[index];
    bool ok = lay_strips(surface, first, last, &faces) && thin_patch(&work->thinning, &faces) &&
              RESERVE(kept, faces.count);
    if (ok)
        memcpy(kept->items, faces.items, (size_t)(kept->count = faces.count) * sizeof(Spot));
    free(faces.items);
    return ok;
}

static bool thin_dealt(void *context, int index) {
    Work *work = context;
    return thin_patch(&work->thinning, &work->patches[index]);
}

/* Moves the patches' faces into one list if all is `ok`, and frees the patches. */
static bool collect(Work *work, bool ok, Spots *faces) {
    int64_t total = 0;
    for (int i = 0; ok && i < work->count; i++)
        total += work->patches[i].count;
    ok = ok && RESERVE(faces, (int)total);
    for (int i = 0; work->patches && i < work->count; i++) {
        Spots *patch = &work->patches[i];
        if (ok && patch->count)
            memcpy(faces->items + faces->count, patch->items, (size_t)patch->count * sizeof(Spot));
        faces->count += ok ? patch->count : 0;
        free(patch->items);
    }
    free(work->patches);
    return ok;
}

static Spots *patch_of(const Work *work, const Spot *face) {
    Point a = spot_point(face[0]), b = spot_point(face[1]), c = spot_point(face[2]);
    int column = ((a.x + b.x + c.x) / 3 + work->shift) / work->side;
    return &work->patches[((a.y + b.y + c.y) / 3 + work->shift) / work->side * work->columns +
                          column];
}

static bool deal(Work *work, Spots *faces) {
    for (int face = 0; face < faces->count; face += 3)
        patch_of(work, &faces->items[face])->capacity += 3;
    for (int i = 0; i < work->count; i++)
        if (!(work->patches[i].items = NEW(Spot, work->patches[i].capacity)))
            return false;
    for (int face = 0; face < faces->count; face += 3) {
        Spots *patch = patch_of(work, &faces->items[face]);
        memcpy(&patch->items[patch->count], &faces->items[face], 3 * sizeof(Spot));
        patch->count += 3;
    }
    free(faces->items);
    *faces = (Spots){0};
    return true;
}

static bool thin_again(Work *work, Spots *faces) {
    const Image *image = work->thinning.surface->image;
    double side = sqrt(3.0 * PATCH_FACES * image->width * image->height / faces->count);
    bool whole = faces->count <= 6 * PATCH_FACES;
    int shift = (int)side * (2 * (work->rounds++ % SEAM_SHIFTS) + 1) / (2 * SEAM_SHIFTS + 1);

    bool ok = lay_out(work, whole ? MAX_SIDE : (int)side, whole ? 0 : shift) && deal(work, faces) &&
              run_tasks(thin_dealt, work, work->count, work->budget->threads,
                        work->budget->is_quiet ? NULL : "thinning");
    return collect(work, ok, faces);
}

static int64_t count_faces(const Work *work, const Spots *faces) {
    int64_t count = faces->count / 3;
    for (int edge = 0; work->budget->border_cost && edge < faces->count; edge++)
        if (along_border(work->thinning.surface->image, spot_point(faces->items[edge]),
                         spot_point(faces->items[next_edge(edge)])))
            count += work->budget->border_cost;
    return count;
}

bool fail_past_cap(const Budget *budget) {
    return fail("%d triangles would ruin it; cut it up with --chunk, or raise --max-triangles, "
                "where 0 is no cap",
                budget->max_faces);
}

/* Raises the tolerance in steps, and only once the last step has nothing left to give. */
static bool meet_cap(Work *work, Surface *surface, Spots *faces) {
    int cap = work->budget->max_faces;
    double most = work->budget->most_error * FULL_HEIGHT * SAFETY;
    for (int64_t count, last = 0; (count = count_faces(work, faces)) > cap; last = count) {
        if (!last || (last - count) * 16 <= count - cap) {
            double growth = CLAMP(sqrt((double)count / cap), 1.03, 2);
            if (surface->tolerance > 8 * FULL_HEIGHT)
                return fail(
                    "no mesh of this kind has as few as %d triangles; raise --max-triangles", cap);
            if (surface->tolerance >= most)
                return fail_past_cap(work->budget);
            if (!surface_relax(surface, MIN(surface->tolerance * growth + 1, most),
                               work->budget->threads))
                return false;
            memset(work->thinning.settled, 0,
                   (size_t)surface->image->width * (size_t)surface->image->height);
        }
        work->thinning.share = 1 - CAP_TO_USE * cap / (double)count;
        if (!thin_again(work, faces))
            return false;
    }
    return true;
}

bool decimate(Surface *surface, const Budget *budget, Spots *faces, bool *capped) {

    bool *settled = NEW(bool, surface->image->width * surface->image->height);
    Work work = {.thinning = {surface, settled, 1}, .budget = budget};
    bool ok = settled &&
              surface_relax(surface, budget->error * FULL_HEIGHT * SAFETY, budget->threads) &&
              lay_out(&work, TILE_SIDE, 0) &&
              run_tasks(thin_tile, &work, work.count, budget->threads,
                        budget->is_quiet ? NULL : "meshing");
    ok = collect(&work, ok, faces) && thin_again(&work, faces) && thin_again(&work, faces);
    *capped = ok && budget->max_faces && count_faces(&work, faces) > budget->max_faces;
    ok = ok && (!*capped || meet_cap(&work, surface, faces));
    free(settled);
    return ok;
}

double measure_error(const Surface *surface, const Spots *faces) {
    double worst = 0;
    for (int face = 0; face < faces->count; face += 3) {
        Peg pegs[3];
        for (int k = 0; k < 3; k++) {
            Point at = spot_point(faces->items[face + k]);
            pegs[k] = (Peg){at, lifted_at(surface, at)};
        }
        double error = face_error(surface->image, pegs[0], pegs[1], pegs[2], INFINITY);
        worst = MAX(worst, error);
    }
    return worst / FULL_HEIGHT;
}
