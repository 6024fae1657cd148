#include "photo/photo.h"

#include "base/content.h"
#include "image/decode.h"
#include "image/exif.h"
#include "photo/jpeg.h"

#include <ctype.h>

bool photo_create(Photo *photo, int width, int height) {
    *photo = (Photo){width, height};
    return check_size(width, height, 1, "pixels") &&
           (photo->pixels = NEW(Colour, (int64_t)width * height));
}

static bool begin(Decoder *decoder, int width, int height) {
    return photo_create(decoder->context, width, height);
}

static uint8_t on_white(unsigned sample, unsigned alpha) {
    return (uint8_t)((FULL_HEIGHT - (FULL_HEIGHT - sample) * alpha / FULL_HEIGHT + 128) / 257);
}

static void take_row(Decoder *decoder, int y, const uint16_t *samples, int channels) {
    const Photo *photo = decoder->context;
    int step = channels > 2;
    for (int x = 0; x < photo->width; x++, samples += channels) {
        unsigned alpha = channels % 2 ? FULL_HEIGHT : samples[channels - 1];
        photo->pixels[y * photo->width + x] =
            (Colour){on_white(samples[0], alpha), on_white(samples[step], alpha),
                     on_white(samples[2 * step], alpha)};
    }
}

ReadResult photo_read(Input *input, Photo *photo) {
    Image about = {0};
    Decoder decoder = {input, &about, begin, take_row, photo};
    ReadResult result;
    skip_trailer(input);
    while (isspace(input_peek(input)))
        input_byte(input);
    if (input_content(input) == CONTENT_JPEG)
        result = read_jpeg(input, photo, &decoder.orientation) ? READ_ITEM : READ_FAILED;
    else
        result = decode_picture(&decoder);
    image_free(&about);
    if (result != READ_ITEM)
        return result;
    photo->pixels = turn_upright(photo->pixels, sizeof(Colour), &photo->width, &photo->height,
                                 decoder.orientation);
    return photo->pixels ? READ_ITEM : READ_FAILED;
}

bool photo_shrink(const Photo *photo, Point corner, Point size, int factor, Photo *small) {
    if (!photo_create(small, (size.x + factor - 1) / factor, (size.y + factor - 1) / factor))
        return false;
    for (int y = 0; y < small->height; y++) {
        for (int x = 0; x < small->width; x++) {
            int red = 0, green = 0, blue = 0, count = factor * factor;
            for (int v = y * factor; v < (y + 1) * factor; v++) {
                const Colour *row =
                    &photo->pixels[(corner.y + MIN(v, size.y - 1)) * photo->width + corner.x];
                for (int u = x * factor; u < (x + 1) * factor; u++) {
                    Colour colour = row[MIN(u, size.x - 1)];
                    red += colour.red;
                    green += colour.green;
                    blue += colour.blue;
                }
            }
            small->pixels[y * small->width + x] =
                (Colour){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count)};
        }
    }
    return true;
}
