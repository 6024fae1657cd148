/* libpng's classic API, because its simplified one would apply gamma to heights. */
#include "image/decode.h"
#include "image/exif.h"
#include "image/png_errors.h"

#include <string.h>

enum { MAX_TEXT_SIZE = 64 << 20 };

typedef struct {
    Decoder *decoder;
    png_structp png;
    png_infop info;
    uint8_t *bytes; /* one row, or all of an interlaced picture */
    uint16_t *samples;
} Reader;

static void read_bytes(png_structp png, png_bytep bytes, size_t length) {
    if (!input_read(png_get_io_ptr(png), bytes, length))
        png_error(png, "the image is cut off");
}

/* libpng only warns when it drops a chunk, but that may lose the maze's keys or which way is up. */
static void on_warning(png_structp png, png_const_charp message) {
    static const char *const losses[] = {"memory", "too large", "CRC", "tEXt", "zTXt", "iTXt"};
    for (int i = 0; i < COUNT_OF(losses); i++)
        if (strstr(message, losses[i]))
            png_error(png, message);
}

static bool take_comments(const Reader *reader) {
    png_textp chunks;
    for (int i = 0, count = png_get_text(reader->png, reader->info, &chunks, NULL); i < count;
         i++) {
        char *rest, *text = strcmp(chunks[i].key, PNG_KEYWORD) == 0 ? chunks[i].text : NULL;
        for (char *line = text ? strtok_r(text, "\r\n", &rest) : NULL; line;
             line = strtok_r(NULL, "\r\n", &rest))
            if (!image_parse_comment(reader->decoder->about, line))
                return false;
    }
    return true;
}

static bool read_rows(Reader *reader, int width, int height) {
    png_structp png = reader->png;
    png_set_expand(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    int channels = png_get_channels(png, reader->info), count = width * channels;
    bool is_wide = png_get_bit_depth(png, reader->info) == 16;
    int64_t length = (int64_t)png_get_rowbytes(png, reader->info), stride = passes > 1 ? length : 0;
    reader->bytes = NEW(uint8_t, length + stride * (height - 1));
    reader->samples = NEW(uint16_t, count);
    if (!reader->bytes || !reader->samples)
        return false;
    for (int pass = 1; pass <= passes; pass++) {
        for (int y = 0; y < height; y++) {
            uint8_t *row = reader->bytes + y * stride;
            png_read_row(png, row, NULL);
            if (pass < passes)
                continue;
            for (int i = 0; i < count; i++)
                reader->samples[i] =
                    (uint16_t)(is_wide ? row[2 * i] << 8 | row[2 * i + 1] : row[i] * 257);
            reader->decoder->take_row(reader->decoder, y, reader->samples, channels);
        }
    }
    return true;
}

static bool read_picture(Reader *reader) {
    png_structp png = reader->png;
    png_set_read_fn(png, reader->decoder->input, read_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours are checked, by name */
    png_set_chunk_malloc_max(png, MAX_TEXT_SIZE);
    png_read_info(png, reader->info);
    int width = (int)png_get_image_width(png, reader->info);
    int height = (int)png_get_image_height(png, reader->info);
    if (!check_size(width, height, 1, "pixels") ||
        !reader->decoder->begin(reader->decoder, width, height) ||
        !read_rows(reader, width, height))
        return false;
    png_read_end(png, reader->info);
    png_bytep exif;
    png_uint_32 length;
    if (png_get_eXIf_1(png, reader->info, &length, &exif))
        reader->decoder->orientation = exif_number(exif, length, TAG_ORIENTATION);
    reader->decoder->input->at_trailer = true;
    return take_comments(reader);
}

static bool read_guarded(Reader *reader) {
    if (setjmp(png_jmpbuf(reader->png)))
        return false;
    return read_picture(reader);
}

bool decode_png(Decoder *decoder) {
    Reader reader = {.decoder = decoder};
    reader.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, on_png_error, on_warning);
    reader.info = png_create_info_struct(reader.png);
    bool ok = reader.info ? read_guarded(&reader) : fail_for_memory();
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
    free(reader.bytes);
    free(reader.samples);
    return ok;
}
