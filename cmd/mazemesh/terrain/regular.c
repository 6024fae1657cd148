/* A regular grid of vertices. */
#include "terrain/skin.h"

int64_t regular_grid_faces(const Terrain *terrain, int resolution) {
    int64_t cells = resolution - 1;
    return 2 * cells * cells + (terrain->base > 0 ? 4 * cells * BASE_FACES_AN_EDGE : 0);
}

bool mesh_regular_grid(const Terrain *terrain, int resolution, Scene *scene) {
    const Image *image = terrain->world->image;
    int last = resolution - 1;
    double reach = MAX(MIN(image->width - 1, image->height - 1) / (2.0 * last), 1);
    if (!RESERVE(&scene->vertices, resolution * resolution))
        return false;
    for (int y = 0; y <= last; y++) {
        for (int x = 0; x <= last; x++) {
            Vec2 at = {(double)x * (image->width - 1) / last,
                       (double)y * (image->height - 1) / last};
            skin_add_vertex(terrain, at, image_height_at(image, at), reach, scene);
        }
    }
    for (int cell = 0; cell < last * last; cell++) {
        int a = cell + cell / last, b = a + 1, c = b + resolution, d = a + resolution;
        const Vertex *v = scene->vertices.items;
        bool falling =
            fabsf(v[a].position[1] - v[c].position[1]) < fabsf(v[b].position[1] - v[d].position[1]);
        skin_add_face(terrain, a, b, falling ? c : d, scene);
        skin_add_face(terrain, falling ? a : b, c, d, scene);
    }
    for (int i = 0; terrain->base > 0 && i < last; i++) {
        skin_add_base_under(terrain, i, i + 1, scene);
        skin_add_base_under(terrain, i * resolution + last, (i + 1) * resolution + last, scene);
        skin_add_base_under(terrain, last * resolution + i + 1, last * resolution + i, scene);
        skin_add_base_under(terrain, (i + 1) * resolution, i * resolution, scene);
    }
    return skin_finish(terrain, scene);
}
