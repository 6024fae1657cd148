#include "image/image_file.h"
#include "image/png_write.h"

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

static bool write_pgm(const Image *image, int bits, Output *output) {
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
    return true;
}

static bool write_raw(const Image *image, int bits, Output *output) {
    write_samples(image, bits == 8 ? ONE_BYTE : LITTLE_END_FIRST, output);
    return true;
}

static void fill_narrow_row(const void *image, int y, uint8_t *bytes) {
    pack(image_row(image, y), ((const Image *)image)->width, ONE_BYTE, bytes);
}

static void fill_wide_row(const void *image, int y, uint8_t *bytes) {
    pack(image_row(image, y), ((const Image *)image)->width, BIG_END_FIRST, bytes);
}

static bool write_grey_png(const Image *image, int bits, Output *output) {
    Text comments = {0};
    image_format_comments(image, &comments);
    PngSource source = {
        image->width, image->height, bits, 1, bits == 8 ? fill_narrow_row : fill_wide_row,
        image,        &comments};
    bool ok = write_png(&source, output);
    text_free(&comments);
    return ok;
}

const ImageWriter pgm_writer = {write_pgm, .reads_back = true};
const ImageWriter png_writer = {write_grey_png, .reads_back = true};
const ImageWriter raw_writer = {write_raw};
