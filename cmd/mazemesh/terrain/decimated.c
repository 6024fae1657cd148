/* Any heightmap, by the general mesher. */
#include "scene/distinct.h"
#include "scene/half_edges.h"
#include "terrain/skin.h"

#include <string.h>

enum { BROAD_PIXELS = 8 };

/* A broad face of a floor or a wall's top may end a little way up the slope. */
static bool is_broad_and_level(const Surface *surface, const Spot *face) {
    Point at[3];
    int least = FULL_HEIGHT, most = 0, length = 0;
    for (int k = 0; k < 3; k++) {
        at[k] = spot_point(face[k]);
        Point next = spot_point(face[(k + 1) % 3]);
        least = MIN(least, lifted_at(surface, at[k]));
        most = MAX(most, lifted_at(surface, at[k]));
        length = MAX(length, abs(next.x - at[k].x) + abs(next.y - at[k].y));
    }
    return (least == surface->low || most == surface->high) && length > BROAD_PIXELS &&
           most - least <= 3 * surface->tolerance && surface->tolerance < FULL_HEIGHT / 30.0;
}

/* A corner's tilted normal would show as a streak across such a face. */
static void level_normals(const Surface *surface, const Spots *faces, const int *corners,
                          Scene *scene) {
    for (int face = 0; face < faces->count; face += 3)
        if (is_broad_and_level(surface, &faces->items[face]))
            for (int k = 0; k < 3; k++)
                memcpy(scene->vertices.items[corners[face + k]].normal, (float[]){0, 1, 0},
                       3 * sizeof(float));
}

static bool add_faces(const Terrain *terrain, const Surface *surface, const Spots *faces,
                      Scene *scene) {
    int *corners = NEW(int, faces->count);
    int count =
        corners ? number_distinct((Things){faces->items, faces->count, sizeof(Spot), sizeof(Spot)},
                                  corners)
                : -1;
    bool ok = count >= 0 && RESERVE(&scene->vertices, count);
    for (int i = 0; ok && i < faces->count; i++) {
        if (corners[i] < scene->vertices.count)
            continue;
        Point at = spot_point(faces->items[i]);
        int height = lifted_at(surface, at);
        bool is_level = height == surface->low || height == surface->high;
        skin_add_vertex(terrain, (Vec2){at.x, at.y}, (double)height / FULL_HEIGHT, is_level ? 0 : 1,
                        scene);
    }
    if (ok)
        level_normals(surface, faces, corners, scene);
    for (int face = 0; ok && face < faces->count; face += 3)
        skin_add_face(terrain, corners[face], corners[face + 1], corners[face + 2], scene);
    for (int edge = 0; ok && terrain->base > 0 && edge < faces->count; edge++)
        if (along_border(terrain->world->image, spot_point(faces->items[edge]),
                         spot_point(faces->items[next_edge(edge)])))
            skin_add_base_under(terrain, corners[edge], corners[next_edge(edge)], scene);
    free(corners);
    return ok;
}

bool mesh_by_decimating(const Terrain *terrain, Budget budget, Scene *scene, Outcome *outcome) {
    Surface surface;
    Spots faces = {0};
    budget.error *= terrain->range;
    budget.most_error *= terrain->range;
    budget.border_cost = terrain->base > 0 ? BASE_FACES_AN_EDGE : 0;
    bool ok = surface_create(&surface, terrain->world->image) &&
              decimate(&surface, &budget, &faces, &outcome->capped);
    if (ok && (outcome->is_wanted || outcome->capped))
        outcome->error = measure_error(&surface, &faces) / terrain->range;
    ok = ok && add_faces(terrain, &surface, &faces, scene);
    free(faces.items);
    image_free(&surface.lifted);
    return ok && skin_finish(terrain, scene);
}
