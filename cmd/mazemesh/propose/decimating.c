#include "decimate/decimate.h"
#include "image/image.h"
#include "propose/proposal.h"
#include "scene/distinct.h"
#include "scene/half_edges.h"

#include <string.h>

/* The border has posts of its own, so the faces along it are left to the repair. */
static bool add_inner_edges(Proposal *proposal, const Surface *surface, const Spots *faces,
                            int *numbers) {
    int first = proposal->posts->count;
    if (number_distinct((Things){faces->items, faces->count, sizeof(Spot), sizeof(Spot)}, numbers) <
        0)
        return false;
    int *post_of = numbers + faces->count; /* by number; 0 on the border */
    for (int i = 0; i < faces->count; i++) {
        Point at = spot_point(faces->items[i]);
        if (post_of[numbers[i]] || along_border(surface->image, at, at))
            continue;
        post_of[numbers[i]] = proposal->posts->count;
        if (!PUSH(proposal->posts,
                  (Post){{at.x * FINE, at.y * FINE}, (float)lifted_at(surface, at)}))
            return false;
    }
    for (int edge = 0; edge < faces->count; edge++) {
        int from = post_of[numbers[edge]], to = post_of[numbers[next_edge(edge)]];
        if (from >= first && from < to &&
            !(PUSH(&proposal->lines, from) && PUSH(&proposal->lines, to)))
            return false;
    }
    return true;
}

bool propose_by_decimating(Proposal *proposal) {
    const Field *field = proposal->field;
    Image copy = {0};
    Surface surface = {0};
    Spots faces = {0};
    Budget budget = {field->tolerance / FULL_HEIGHT, .threads = 1, .is_quiet = true};
    int *numbers = NULL;
    bool capped, ok = image_create(&copy, field->width, field->height);
    for (int y = 0; ok && y < field->height; y++)
        memcpy(image_row(&copy, y), &field->samples[y * field->stride],
               (size_t)field->width * sizeof *field->samples);
    ok = ok && surface_create(&surface, &copy) && decimate(&surface, &budget, &faces, &capped) &&
         (numbers = NEW(int, 2 * (int64_t)faces.count)) &&
         add_inner_edges(proposal, &surface, &faces, numbers);
    free(numbers);
    free(faces.items);
    image_free(&surface.lifted);
    image_free(&copy);
    return ok;
}
