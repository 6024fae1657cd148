#include "base/content.h"
#include "image/decode.h"
#include "image/exif.h"
#include "image/image_file.h"

#include <ctype.h>
#include <string.h>

/* False at the end of the input. */
static bool skip_to_picture(Input *input) {
    skip_trailer(input);
    while (isspace(input_peek(input)))
        input_byte(input);
    if (input_starts_with(input, "\xef\xbb\xbfP"))
        input->at += 3;
    return input_peek(input) >= 0;
}

ReadResult decode_picture(Decoder *decoder) {
    Input *input = decoder->input;
    if (!skip_to_picture(input))
        return READ_END;
    Content content = input_content(input);
    int first = input_peek(input);
    if (!check_not_foreign(input))
        return READ_FAILED;
    bool ok = false;
    if (content == CONTENT_PNG)
        ok = decode_png(decoder);
    else if (content == CONTENT_JPEG)
        error_set("this is a JPEG; sketch2maze reads photos of mazes, and djpeg makes a PNM of it");
    else if (first == 'P')
        ok = decode_pnm(decoder);
    else if (first == '%' || first == TILE_WALL || input_starts_with(input, "\xef\xbb\xbf"))
        error_set("this is a grid, and not an image; pipe it through mazeraster first");
    else
        error_set("this is not a PBM, PGM, PPM or PNG image; mazeraster makes one of a grid");
    return ok ? READ_ITEM : READ_FAILED;
}

static bool begin(Decoder *decoder, int width, int height) {
    int area_bits = *(const int *)decoder->context;
    if (area_bits && width * height > 1 << area_bits)
        return fail("%dx%d pixels is past this tool's limit of 2^%d in area", width, height,
                    area_bits);
    return image_create(decoder->about, width, height);
}

void to_heights(const uint16_t *samples, int channels, int width, uint16_t *row) {
    if (channels == 1)
        memcpy(row, samples, (size_t)width * sizeof *row);
    else
        for (int x = 0; x < width; x++, samples += channels)
            row[x] = channels == 2 ? *samples : (uint16_t)luma(samples[0], samples[1], samples[2]);
}

static void take_row(Decoder *decoder, int y, const uint16_t *samples, int channels) {
    to_heights(samples, channels, decoder->about->width, image_row(decoder->about, y));
}

ReadResult image_read(Input *input, int area_bits, Image *image) {
    Decoder decoder = {input, image, begin, take_row, &area_bits};
    ReadResult result = decode_picture(&decoder);
    /* One of ours is stored as its marks say, whatever a viewer has since noted in it. */
    if (result != READ_ITEM || image->indent)
        return result;
    image->samples = turn_upright(image->samples, sizeof *image->samples, &image->width,
                                  &image->height, decoder.orientation);
    return image->samples ? READ_ITEM : READ_FAILED;
}

ReadResult image_read_bands(Input *input, int area_bits, Image *about, Bands *bands) {
    if (!skip_to_picture(input))
        return READ_END;
    if (input_starts_with(input, "P4") || input_starts_with(input, "P5") ||
        input_starts_with(input, "P6"))
        return open_binary_pnm(input, about, bands) ? READ_ITEM : READ_FAILED;
    ReadResult result = image_read(input, area_bits, about);
    if (result == READ_ITEM)
        *bands = bands_from_image(about);
    return result;
}
