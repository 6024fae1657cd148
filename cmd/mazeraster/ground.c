#include "ground.h"

#include "image/image_file.h"

bool read_ground(const char *path, Image *ground) {
    Input input;
    bool ok = input_open(&input, path) && input_found(&input, image_read(&input, 0, ground));
    input_close(&input);
    if (ok)
        image_unflip(ground);
    return ok;
}

typedef struct {
    Bands maze;
    const Image *ground;
    double relief;
} Standing;

static bool raise_row(void *state, int y, uint16_t *row) {
    Standing *standing = state;
    Bands *maze = &standing->maze;
    const Image *ground = standing->ground;
    const uint16_t *level = bands_advance(maze, y);
    if (!level)
        return false;
    double relief = standing->relief;
    Vec2 stretch = {(ground->width - 1.0) / MAX(maze->width - 1, 1),
                    (ground->height - 1.0) / MAX(maze->height - 1, 1)};
    for (int x = 0; x < maze->width; x++) {
        double land = image_height_at(ground, (Vec2){x * stretch.x, y * stretch.y});
        row[x] = (uint16_t)(relief * land * FULL_HEIGHT + (1 - relief) * level[x] + 0.5);
    }
    return true;
}

static void release(void *state) {
    Standing *standing = state;
    bands_free(&standing->maze);
    free(standing);
}

bool stand_on_ground(Bands *maze, const Image *ground, double relief) {
    Standing *standing = NEW(Standing, 1);
    if (!standing)
        return false;
    *standing = (Standing){*maze, ground, relief};
    *maze = (Bands){maze->width, maze->height, {raise_row, release, standing}};
    return true;
}
