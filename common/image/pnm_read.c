/* All six kinds of PNM, from Netpbm's pbm(5), pgm(5) and ppm(5). */
#include "image/decode.h"

#include <ctype.h>

typedef struct {
    Decoder *decoder;
    bool is_plain, is_bitmap;
    int width, channels;
    unsigned maximum;
    uint8_t *bytes;
    uint16_t *samples;
} Pnm;

static bool read_comment(Decoder *decoder) {
    Input *input = decoder->input;
    Text line = {0};
    input_byte(input);
    for (int c; (c = input_peek(input)) >= 0 && c != '\n' && c != '\r' && line.count < MAX_LINE;)
        text_append(&line, &(char){(char)input_byte(input)}, 1);
    bool ok = text_ok(&line) &&
              (line.count < MAX_LINE || fail("a header line is past the limit of 64 KiB")) &&
              (input_peek(input) >= 0 || fail("the image is cut off in its header")) &&
              (!line.count || image_parse_comment(decoder->about, line.items));
    text_free(&line);
    return ok;
}

static bool skip_blanks(Decoder *decoder) {
    for (int c; (c = input_peek(decoder->input)) == '#' || isspace(c);)
        if (c == '#' ? !read_comment(decoder) : !input_byte(decoder->input))
            return false;
    return true;
}

static bool read_number(Decoder *decoder, const char *what, int most_digits, int64_t *value) {
    Input *input = decoder->input;
    if (!skip_blanks(decoder))
        return false;
    if (input_peek(input) < 0)
        return fail("the image is cut off before its %s", what);
    if (!isdigit(input_peek(input)))
        return fail("the image's %s is not a whole number", what);
    for (*value = 0; most_digits-- && isdigit(input_peek(input));)
        *value = *value * 10 + (input_byte(input) - '0');
    return true;
}

static bool read_plain_row(Pnm *pnm) {
    for (int i = 0; i < pnm->width * pnm->channels; i++) {
        int64_t value;
        if (!read_number(pnm->decoder, "next sample", pnm->is_bitmap ? 1 : 18, &value))
            return false;
        if (value > pnm->maximum)
            return fail("a sample is above the image's maximum of %u", pnm->maximum);
        pnm->samples[i] = (uint16_t)(pnm->is_bitmap ? !value : value);
    }
    return true;
}

VECTORISED static void unpack_row(const Pnm *pnm, const uint8_t *restrict bytes,
                                  uint16_t *restrict samples) {
    int count = pnm->width * pnm->channels;
    if (pnm->is_bitmap)
        for (int i = 0; i < count; i++)
            samples[i] = !(bytes[i / 8] & 0x80 >> i % 8);
    else if (pnm->maximum < 256)
        for (int i = 0; i < count; i++)
            samples[i] = bytes[i];
    else
        for (int i = 0; i < count; i++, bytes += 2)
            samples[i] = (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static bool stretch_row(const Pnm *pnm) {
    unsigned maximum = pnm->maximum, highest = 0;
    for (int i = 0; maximum != FULL_HEIGHT && i < pnm->width * pnm->channels; i++) {
        unsigned value = pnm->samples[i];
        highest = MAX(highest, value);
        pnm->samples[i] =
            (uint16_t)(maximum == 255 ? value * 257
                                      : (value * FULL_HEIGHT + maximum / 2) / maximum);
    }
    return highest <= maximum || fail("a sample is above the image's maximum of %u", maximum);
}

static bool read_rows(Pnm *pnm, int height) {
    int count = pnm->width * pnm->channels;
    int length = pnm->is_bitmap ? (count + 7) / 8 : pnm->maximum < 256 ? count : 2 * count;
    for (int y = 0; y < height; y++) {
        if (pnm->is_plain && !read_plain_row(pnm))
            return false;
        if (!pnm->is_plain && !input_read(pnm->decoder->input, pnm->bytes, (size_t)length))
            return fail("the image is cut off after %d of its %d rows", y, height);
        if (!pnm->is_plain)
            unpack_row(pnm, pnm->bytes, pnm->samples);
        if (!stretch_row(pnm))
            return false;
        pnm->decoder->take_row(pnm->decoder, y, pnm->samples, pnm->channels);
    }
    /* Only a newline shows that the last number of a plain file is whole. */
    bool may_be_cut = pnm->is_plain && input_peek(pnm->decoder->input) < 0 &&
                      pnm->samples[count - 1] && pnm->samples[count - 1] <= FULL_HEIGHT / 10;
    if (may_be_cut)
        return fail("the last sample may be cut off; end the file with a newline");
    if (!pnm->is_plain)
        return true;
    if (!skip_blanks(pnm->decoder))
        return false;
    pnm->decoder->input->at_trailer = true; /* pbm(5) allows any text here */
    return !isdigit(input_peek(pnm->decoder->input)) ||
           fail("the image has more samples than its size of %dx%d", pnm->width, height);
}

/* One blank ends the header. A CR there with an LF behind it is Windows text mode if the header's
 * first line ended that way too. */
static bool end_header(Decoder *decoder, bool crlf) {
    if (input_peek(decoder->input) == '#' && !read_comment(decoder))
        return false;
    if (crlf && input_starts_with(decoder->input, "\r\n"))
        input_byte(decoder->input);
    int blank = input_byte(decoder->input);
    return blank < 0 || isspace(blank) || fail("the image's header does not end in a newline");
}

bool decode_pnm(Decoder *decoder) {
    input_byte(decoder->input);
    int kind = input_byte(decoder->input) - '1';
    if (kind < 0 || kind > 5)
        return fail(kind == -1 - '1' ? "the image is cut off in its header"
                                     : "this is not a PBM, PGM or PPM image; pamtopnm may help");
    Pnm pnm = {decoder, kind < 3, kind % 3 == 0, .channels = kind % 3 == 2 ? 3 : 1};
    bool crlf = input_starts_with(decoder->input, "\r\n");
    int64_t width, height, maximum = 1;
    if (!read_number(decoder, "width", 18, &width) ||
        !read_number(decoder, "height", 18, &height) || !check_size(width, height, 1, "pixels") ||
        (!pnm.is_bitmap && !read_number(decoder, "maximum", 18, &maximum)) ||
        !end_header(decoder, crlf))
        return false;
    if (!width || !height || maximum < 1 || maximum > FULL_HEIGHT)
        return fail("an image needs a size of 1x1 or more, and a maximum from 1 to 65535");
    pnm.width = (int)width;
    pnm.maximum = (unsigned)maximum;
    pnm.bytes = NEW(uint8_t, 2 * width * pnm.channels);
    pnm.samples = NEW(uint16_t, width * pnm.channels);
    bool ok = pnm.bytes && pnm.samples && decoder->begin(decoder, (int)width, (int)height) &&
              read_rows(&pnm, (int)height);
    free(pnm.bytes);
    free(pnm.samples);
    return ok;
}
