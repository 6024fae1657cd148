#include "world/meta.h"

static void add_point(Json *json, Vec3 point) {
    json_real(json, "x", point.x, 9);
    json_real(json, "y", point.y, 9);
    json_real(json, "z", point.z, 9);
}

static void add_mark(Json *json, const World *world, const Mark *mark) {
    json_begin(json, NULL, '{');
    json_string(json, "kind", mark_kind(mark->tile));
    json_character(json, "tile", mark->tile);
    json_whole(json, "column", (int)mark->at.x);
    json_whole(json, "row", (int)mark->at.y);
    add_point(json, world_position(world, mark));
    json_end(json, '}');
}

void write_meta(const World *world, int bits, Output *output) {
    const Image *image = world->image;
    const Frame *frame = &world->frame;
    Json json = {0};
    json_begin(&json, NULL, '{');
    json_whole(&json, "width", image->width);
    json_whole(&json, "height", image->height);
    json_whole(&json, "bits", bits);
    json_bool(&json, "flipped", header_get(&image->header, "flipped") != NULL);
    json_real(&json, "metres_per_pixel", frame->step, 9);
    json_begin(&json, "size", '{');
    add_point(&json,
              (Vec3){frame->step * frame->size.x, frame->height, frame->step * frame->size.y});
    json_end(&json, '}');
    json_begin(&json, "marks", '[');
    for (int i = 0; i < image->marks.count; i++)
        add_mark(&json, world, &image->marks.items[i]);
    json_end(&json, ']');
    header_format_json(&image->header, &json);
    json_end(&json, '}');
    json_finish(&json, output);
}
