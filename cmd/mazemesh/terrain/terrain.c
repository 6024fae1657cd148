/* A blurred maze is meshed in pieces, which are then welded. Past the cap, its error is raised and
 * it is meshed afresh; a lattice's count is known from its stamp, without meshing. */
#include "base/parallel.h"
#include "scene/distinct.h"
#include "scene/half_edges.h"
#include "terrain/mosaic.h"
#include "terrain/skin.h"

enum { PIECE_SIDE = 512 };

/* Past this error no wall has a profile left, and the general mesher takes over. */
#define COARSEST_PROFILE 0.25

typedef struct {
    Mosaic mosaic;
    Piece *pieces;
    int count;
} Whole;

static bool mesh_piece(void *context, int index) {
    Whole *whole = context;
    return piece_mesh(&whole->pieces[index], &whole->mosaic.style);
}

static bool measure_piece(void *context, int index) {
    piece_measure(&((Whole *)context)->pieces[index]);
    return true;
}

static void free_pieces(Whole *whole) {
    for (int i = 0; whole->pieces && i < whole->count; i++) {
        piece_free(&whole->pieces[i]);
        whole->pieces[i] = (Piece){0};
    }
}

static bool is_outer(const Whole *whole, const Piece *piece, int edge) {
    int from = piece->faces.items[edge], to = piece->faces.items[next_edge(edge)];
    if (from >= piece->border_posts || to >= piece->border_posts)
        return false;
    Point a = post_in_heightmap(piece, from), b = post_in_heightmap(piece, to);
    Vec2 last = vec2_scale(whole->mosaic.terrain->world->frame.size, FINE);
    return (a.x == b.x && (a.x == 0 || a.x == last.x)) ||
           (a.y == b.y && (a.y == 0 || a.y == last.y));
}

static bool mesh_pieces(Whole *whole, int threads, int64_t *faces) {
    Point count = whole->mosaic.chunks.count;
    free_pieces(whole);
    for (int row = 0, top = 0; row < count.y; row++)
        if (!mosaic_cut_row(&whole->mosaic, row, &top, &whole->pieces[row * count.x]))
            return false;
    if (!run_tasks(mesh_piece, whole, whole->count, threads, "meshing"))
        return false;
    *faces = 0;
    for (const Piece *piece = whole->pieces; piece < whole->pieces + whole->count; piece++) {
        *faces += piece->faces.count / 3;
        for (int edge = 0; whole->mosaic.terrain->base > 0 && edge < piece->faces.count; edge++)
            *faces += is_outer(whole, piece, edge) ? BASE_FACES_AN_EDGE : 0;
    }
    return true;
}

/* Leaves the style without a profile if the general mesher must do it. */
static bool meet_budget(Whole *whole, const Budget *budget, Outcome *outcome) {
    Mosaic *mosaic = &whole->mosaic;
    int64_t corners = lattice_count_corners(&mosaic->lattice);
    for (double error = budget->error;; outcome->capped = true) {
        if (!mosaic_learn(mosaic, error))
            return false;
        if (!mosaic->style.profile.count || error > COARSEST_PROFILE) {
            mosaic->style.profile.count = 0;
            return true;
        }
        int64_t faces =
            mosaic->style.stamp.reach ? 2 * corners * mosaic->style.stamp.posts.count : 0;
        if ((!budget->max_faces || faces <= budget->max_faces) &&
            !mesh_pieces(whole, budget->threads, &faces))
            return false;
        if (!budget->max_faces || faces <= budget->max_faces)
            return true;
        if (error >= budget->most_error)
            return fail_past_cap(budget);
        error =
            MIN(error * CLAMP((double)faces / budget->max_faces, 1.08, 1.5), budget->most_error);
    }
}

/* Numbers the places of the pieces' border posts, in the pieces' order. */
static int *number_seams(const Whole *whole, int *total) {
    ARRAY(Point) places = {0};
    bool ok = true;
    for (const Piece *piece = whole->pieces; piece < whole->pieces + whole->count; piece++)
        for (int post = 0; ok && post < piece->border_posts; post++)
            ok = PUSH(&places, post_in_heightmap(piece, post));
    int *numbers = ok ? NEW(int, places.count) : NULL;
    *total = numbers
                 ? number_distinct(
                       (Things){places.items, places.count, sizeof(Point), sizeof(Point)}, numbers)
                 : -1;
    free(places.items);
    return numbers;
}

static bool weld(const Whole *whole, const Piece *piece, const int *seams, int *vertex_on_seam,
                 Scene *scene) {
    const Terrain *terrain = whole->mosaic.terrain;
    const int *faces = piece->faces.items;
    int *vertex_of = NEW(int, piece->posts.count);
    if (!vertex_of)
        return false;
    for (int post = 0; post < piece->border_posts; post++)
        vertex_of[post] = vertex_on_seam[seams[post]];
    mosaic_add_piece(&whole->mosaic, piece, vertex_of, scene);
    for (int post = 0; post < piece->border_posts; post++)
        vertex_on_seam[seams[post]] = vertex_of[post];
    for (int edge = 0; terrain->base > 0 && !scene->failed && edge < piece->faces.count; edge++)
        if (is_outer(whole, piece, edge))
            skin_add_base_under(terrain, vertex_of[faces[edge]] - 1,
                                vertex_of[faces[next_edge(edge)]] - 1, scene);
    free(vertex_of);
    return scene_ok(scene);
}

static bool add_pieces(Whole *whole, int threads, Scene *scene, Outcome *outcome) {
    int total, *seams = number_seams(whole, &total);
    int *vertex_on_seam = total >= 0 ? NEW(int, total) : NULL;
    bool ok = vertex_on_seam && (!(outcome->is_wanted || outcome->capped) ||
                                 run_tasks(measure_piece, whole, whole->count, threads, NULL));
    for (int i = 0, first = 0; ok && i < whole->count; first += whole->pieces[i++].border_posts) {
        ok = weld(whole, &whole->pieces[i], &seams[first], vertex_on_seam, scene);
        outcome->error = MAX(outcome->error,
                             whole->pieces[i].error / (FULL_HEIGHT * whole->mosaic.terrain->range));
    }
    free(seams);
    free(vertex_on_seam);
    return ok && skin_finish(whole->mosaic.terrain, scene);
}

bool mesh_terrain(Terrain *terrain, Budget budget, Scene *scene, Outcome *outcome) {
    const Image *image = terrain->world->image;
    Point count = {MAX(nearest_int((double)image->width / PIECE_SIDE), 1),
                   MAX(nearest_int((double)image->height / PIECE_SIDE), 1)};
    Whole whole = {
        {terrain, {PIECE_SIDE, count}}, NEW(Piece, count.x * count.y), count.x * count.y};
    bool ok = whole.pieces && mosaic_survey(&whole.mosaic, image) &&
              meet_budget(&whole, &budget, outcome);
    bool is_general = !whole.mosaic.style.profile.count;
    ok = ok && (is_general || add_pieces(&whole, budget.threads, scene, outcome));
    free_pieces(&whole);
    free(whole.pieces);
    mosaic_free(&whole.mosaic);
    return ok && (!is_general || mesh_by_decimating(terrain, budget, scene, outcome));
}
