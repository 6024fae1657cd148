#include "image/planes.h"

#include <string.h>

PlanePlace image_place(const Image *image) {
    return (PlanePlace){header_whole(&image->header, "level"),
                        header_whole(&image->header, "world")};
}

static const char *seed_of(const Image *image) {
    const char *seed = header_get(&image->header, "seed");
    return seed ? seed : "";
}

static int planes_of(const Image *image) {
    return header_get(&image->header, "level") ? header_whole(&image->header, "planes") : 1;
}

bool planes_add(PlaneSet *set, const Image *image) {
    PlanePlace place = image_place(image);
    if (!set->places.count) {
        *set = (PlaneSet){{0}, image->width, image->height, planes_of(image), place};
        text_add(&set->seed, seed_of(image));
    }
    return text_ok(&set->seed) && byte_set_add(&set->places, (const char *)&place, sizeof place);
}

bool planes_have(const PlaneSet *set, PlanePlace place) {
    return byte_set_get(&set->places, (const char *)&place, sizeof place) > 0;
}

bool planes_are_complete(const PlaneSet *set) {
    return set->places.count == set->expected;
}

bool planes_await(const PlaneSet *set, const Image *image) {
    return !planes_are_complete(set) && set->width == image->width &&
           set->height == image->height && set->expected == planes_of(image) &&
           strcmp(text_string(&set->seed), seed_of(image)) == 0 &&
           !planes_have(set, image_place(image));
}

void planes_free(PlaneSet *set) {
    text_free(&set->seed);
    byte_set_free(&set->places);
    *set = (PlaneSet){0};
}
