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

bool stand_on_ground(Image *maze, const Image *ground, double relief) {
    Vec2 stretch = {(ground->width - 1.0) / MAX(maze->width - 1, 1),
                    (ground->height - 1.0) / MAX(maze->height - 1, 1)};
    for (int y = 0; y < maze->height; y++) {
        uint16_t *row = image_row(maze, y);
        for (int x = 0; x < maze->width; x++) {
            double land = image_height_at(ground, (Vec2){x * stretch.x, y * stretch.y});
            row[x] = (uint16_t)(relief * land * FULL_HEIGHT + (1 - relief) * row[x] + 0.5);
        }
    }
    return header_set_real(&maze->header, "relief", relief);
}
