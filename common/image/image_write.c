#include "image/image_file.h"
#include "image/png_write.h"
#include "world/scale.h"

#include <string.h>

typedef enum { ONE_BYTE, BIG_END_FIRST, LITTLE_END_FIRST } Packing;

VECTORISED static void pack(const uint16_t *restrict samples, int count, Packing packing,
                            uint8_t *restrict bytes) {
    if (packing == ONE_BYTE) {
        for (int i = 0; i < count; i++)
            bytes[i] = (uint8_t)((samples[i] + 128) / 257);
        return;
    }
    int first = packing == BIG_END_FIRST ? 8 : 0;
    for (int i = 0; i < count; i++, bytes += 2) {
        bytes[0] = (uint8_t)(samples[i] >> first);
        bytes[1] = (uint8_t)(samples[i] >> (8 - first));
    }
}

static void write_samples(const Image *image, Packing packing, Output *output) {
    int size = packing == ONE_BYTE ? 1 : 2, total = image->width * image->height;
    for (int at = 0, count; at < total; at += count) {
        count = MIN(total - at, OUTPUT_BUFFER_SIZE / size);
        char *room = output_room(output, (size_t)count * (size_t)size);
        pack(image->samples + at, count, packing, (uint8_t *)room);
        output_advance(output, &room[count * size]);
    }
}

void image_write_pgm(const Image *image, int bits, Output *output) {
    Text text = {0}, comments = {0};
    text_add(&text, "P5");
    image_format_comments(image, &comments);
    /* Without a blank line between two comments, libvips 8.14 reads the image as 1x1. */
    for (const char *line = text_string(&comments); *line && !comments.failed;) {
        size_t length = strcspn(line, "\n") + 1;
        text_add(&text, "\n# ");
        text_append(&text, line, length);
        line += length;
    }
    text.failed |= comments.failed;
    text_free(&comments);
    text_printf(&text, "%d %d\n%d\n", image->width, image->height, (1 << bits) - 1);
    output_take(output, &text);
    write_samples(image, bits == 8 ? ONE_BYTE : BIG_END_FIRST, output);
}

void image_write_raw(const Image *image, int bits, Output *output) {
    write_samples(image, bits == 8 ? ONE_BYTE : LITTLE_END_FIRST, output);
}

static void fill_narrow_row(const void *image, int y, uint8_t *bytes) {
    pack(image_row(image, y), ((const Image *)image)->width, ONE_BYTE, bytes);
}

static void fill_wide_row(const void *image, int y, uint8_t *bytes) {
    pack(image_row(image, y), ((const Image *)image)->width, BIG_END_FIRST, bytes);
}

bool image_write_png(const Image *image, int bits, Output *output) {
    Text comments = {0};
    image_format_comments(image, &comments);
    PngSource source = {
        image->width, image->height, bits, 1, bits == 8 ? fill_narrow_row : fill_wide_row,
        image,        &comments};
    bool ok = write_png(&source, output);
    text_free(&comments);
    return ok;
}

void image_write_meta(const Image *image, int bits, Output *output) {
    Scale scale = image_scale(image, (Dimensions){0, 0});
    Text text = {0};
    text_printf(&text, "{\"width\":%d,\"height\":%d,\"bits\":%d,\"flipped\":%s,", image->width,
                image->height, bits, header_get(&image->header, "flipped") ? "true" : "false");
    text_printf(&text, "\"metres_per_pixel\":%.9g,\"size\":{\"x\":%.9g,\"y\":%.9g,\"z\":%.9g},",
                scale.step, scale.step * (image->width - 1), scale.height,
                scale.step * (image->height - 1));
    text_add(&text, "\"marks\":[");
    for (int i = 0; i < image->marks.count; i++) {
        Mark mark = image->marks.items[i];
        text_printf(&text, "%s{\"kind\":\"%s\",\"tile\":", i ? "," : "", mark_kind(mark.tile));
        text_add_json(&text, (char[]){mark.tile, '\0'});
        text_printf(&text, ",\"column\":%d,\"row\":%d,\"x\":%.9g,\"y\":%.9g,\"z\":%.9g}",
                    (int)mark.at.x, (int)mark.at.y, mark.at.x * scale.step,
                    image_height_at(image, mark.at) * scale.height, mark.at.y * scale.step);
    }
    text_add(&text, "],");
    header_format_json(&image->header, &text);
    text_add(&text, "}\n");
    output_take(output, &text);
}
