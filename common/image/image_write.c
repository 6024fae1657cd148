/* PGM, PNG and RAW writers. Each asks for one row at a time, and stops when the output fails. */
#include "image/image_file.h"
#include "image/png_write.h"

#include <string.h>

typedef enum { ONE_BYTE, BIG_END_FIRST, LITTLE_END_FIRST } Packing;

/* `first` is the shift of the first byte. */
static ALWAYS_INLINE void pack_wide(const uint16_t *restrict samples, int count, int first,
                                    uint8_t *restrict bytes) {
    for (int i = 0; i < count; i++, bytes += 2) {
        bytes[0] = (uint8_t)(samples[i] >> first);
        bytes[1] = (uint8_t)(samples[i] >> (8 - first));
    }
}

VECTORISED static void pack(const uint16_t *restrict samples, int count, Packing packing,
                            uint8_t *restrict bytes) {
    if (packing == ONE_BYTE)
        for (int i = 0; i < count; i++)
            bytes[i] = (uint8_t)((samples[i] + 128) / 257);
    else if (packing == BIG_END_FIRST)
        pack_wide(samples, count, 8, bytes);
    else
        pack_wide(samples, count, 0, bytes);
}

static bool write_samples(Bands *bands, Packing packing, Output *output) {
    int size = packing == ONE_BYTE ? 1 : 2;
    for (int y = 0; y < bands->height; y++) {
        const uint16_t *row = output_ok(output) ? bands_advance(bands, y) : NULL;
        if (!row)
            return false;
        for (int at = 0, count; at < bands->width; at += count) {
            count = MIN(bands->width - at, OUTPUT_BUFFER_SIZE / size);
            char *room = output_room(output, (size_t)count * (size_t)size);
            pack(row + at, count, packing, (uint8_t *)room);
            output_advance(output, &room[count * size]);
        }
    }
    return true;
}

static bool write_pgm(const Image *about, Bands *bands, int bits, Output *output) {
    Text text = {0}, comments = {0};
    text_add(&text, "P5");
    image_format_comments(about, &comments);
    /* Without a blank line between two comments, libvips 8.14 reads the image as 1x1. */
    for (const char *line = text_string(&comments); *line && !comments.failed;) {
        size_t length = strcspn(line, "\n") + 1;
        text_add(&text, "\n# ");
        text_append(&text, line, length);
        line += length;
    }
    text.failed |= comments.failed;
    text_free(&comments);
    text_printf(&text, "%d %d\n%d\n", about->width, about->height, (1 << bits) - 1);
    output_take(output, &text);
    return write_samples(bands, bits == 8 ? ONE_BYTE : BIG_END_FIRST, output);
}

static bool write_raw(const Image *about, Bands *bands, int bits, Output *output) {
    (void)about;
    return write_samples(bands, bits == 8 ? ONE_BYTE : LITTLE_END_FIRST, output);
}

typedef struct {
    Bands *bands;
    Packing packing;
    const Output *output;
} PngRows;

static bool fill_png_row(const void *context, int y, uint8_t *bytes) {
    const PngRows *rows = context;
    const uint16_t *row = output_ok(rows->output) ? bands_advance(rows->bands, y) : NULL;
    if (row)
        pack(row, rows->bands->width, rows->packing, bytes);
    return row != NULL;
}

static bool write_grey_png(const Image *about, Bands *bands, int bits, Output *output) {
    Text comments = {0};
    image_format_comments(about, &comments);
    PngRows rows = {bands, bits == 8 ? ONE_BYTE : BIG_END_FIRST, output};
    PngSource source = {about->width, about->height, bits, 1, fill_png_row, &rows, &comments};
    bool ok = write_png(&source, output);
    text_free(&comments);
    return ok;
}

const ImageWriter pgm_writer = {write_pgm, .reads_back = true};
const ImageWriter png_writer = {write_grey_png, .reads_back = true};
const ImageWriter raw_writer = {write_raw};
