#include "world/heading.h"

#include "world/facing.h"

static Ground probe(const void *context, Vec2 at) {
    const Image *image = context;
    if (at.x < 0 || at.y < 0 || at.x > image->width - 1 || at.y > image->height - 1)
        return GROUND_BEYOND;
    return image_height_at(image, at) > 0.5 ? GROUND_WALL : GROUND_ROAD;
}

double image_heading(const Image *image, Vec2 at) {
    double corridor =
        header_length(&image->header, "pitch") - header_length(&image->header, "wall");
    return corridor_heading(probe, image, at, CLAMP(corridor, 1, MAX_SIDE));
}
