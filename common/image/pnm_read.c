/* All six kinds of PNM, from Netpbm's pbm(5), pgm(5) and ppm(5). */
#include "image/decode.h"

#include <ctype.h>

typedef struct {
    Input *input;
    Image *about;
    bool is_plain, is_bitmap;
    int width, height, channels;
    unsigned maximum;
    uint8_t *bytes;
    uint16_t *samples;
} Pnm;

static bool read_comment(Pnm *pnm) {
    Input *input = pnm->input;
    Text line = {0};
    input_byte(input);
    for (int c; (c = input_peek(input)) >= 0 && c != '\n' && c != '\r' && line.count < MAX_LINE;)
        text_append(&line, &(char){(char)input_byte(input)}, 1);
    bool ok = text_ok(&line) &&
              (line.count < MAX_LINE || fail("a header line is past the limit of 64 KiB")) &&
              (input_peek(input) >= 0 || fail("the image is cut off in its header")) &&
              (!line.count || image_parse_comment(pnm->about, line.items));
    text_free(&line);
    return ok;
}

static bool skip_blanks(Pnm *pnm) {
    for (int c; (c = input_peek(pnm->input)) == '#' || isspace(c);)
        if (c == '#' ? !read_comment(pnm) : !input_byte(pnm->input))
            return false;
    return true;
}

static bool read_number(Pnm *pnm, const char *what, int most_digits, int64_t *value) {
    Input *input = pnm->input;
    if (!skip_blanks(pnm))
        return false;
    if (input_peek(input) < 0)
        return fail("the image is cut off before its %s", what);
    if (!isdigit(input_peek(input)))
        return fail("the image's %s is not a whole number", what);
    for (*value = 0; most_digits-- && isdigit(input_peek(input));)
        *value = *value * 10 + (input_byte(input) - '0');
    return true;
}

static bool read_plain_row(Pnm *pnm, uint16_t *samples) {
    for (int i = 0; i < pnm->width * pnm->channels; i++) {
        int64_t value;
        if (!read_number(pnm, "next sample", pnm->is_bitmap ? 1 : 18, &value))
            return false;
        if (value > pnm->maximum)
            return fail("a sample is above the image's maximum of %u", pnm->maximum);
        samples[i] = (uint16_t)(pnm->is_bitmap ? !value : value);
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

static bool stretch_row(const Pnm *pnm, uint16_t *samples) {
    unsigned maximum = pnm->maximum, highest = 0;
    for (int i = 0; maximum != FULL_HEIGHT && i < pnm->width * pnm->channels; i++) {
        unsigned value = samples[i];
        highest = MAX(highest, value);
        samples[i] = (uint16_t)(maximum == 255 ? value * 257
                                               : (value * FULL_HEIGHT + maximum / 2) / maximum);
    }
    return highest <= maximum || fail("a sample is above the image's maximum of %u", maximum);
}

static bool read_row(Pnm *pnm, int y, uint16_t *samples) {
    if (pnm->is_plain)
        return read_plain_row(pnm, samples) && stretch_row(pnm, samples);
    int count = pnm->width * pnm->channels;
    int length = pnm->is_bitmap ? (count + 7) / 8 : pnm->maximum < 256 ? count : 2 * count;
    if (!input_read(pnm->input, pnm->bytes, (size_t)length))
        return fail("the image is cut off after %d of its %d rows", y, pnm->height);
    unpack_row(pnm, pnm->bytes, samples);
    return stretch_row(pnm, samples);
}

static bool end_plain(Pnm *pnm) {
    /* Only a newline shows that the last number of a plain file is whole. */
    int last = pnm->samples[pnm->width * pnm->channels - 1];
    if (input_peek(pnm->input) < 0 && last && last <= FULL_HEIGHT / 10)
        return fail("the last sample may be cut off; end the file with a newline");
    if (!skip_blanks(pnm))
        return false;
    pnm->input->at_trailer = true; /* pbm(5) allows any text here */
    return !isdigit(input_peek(pnm->input)) ||
           fail("the image has more samples than its size of %dx%d", pnm->width, pnm->height);
}

/* One blank ends the header. A CR there with an LF behind it is Windows text mode if the header's
 * first line ended that way too. */
static bool end_header(Pnm *pnm, bool crlf) {
    if (input_peek(pnm->input) == '#' && !read_comment(pnm))
        return false;
    if (crlf && input_starts_with(pnm->input, "\r\n"))
        input_byte(pnm->input);
    int blank = input_byte(pnm->input);
    return blank < 0 || isspace(blank) || fail("the image's header does not end in a newline");
}

static bool read_header(Pnm *pnm) {
    input_byte(pnm->input);
    int kind = input_byte(pnm->input) - '1';
    if (kind < 0 || kind > 5)
        return fail(kind == -1 - '1' ? "the image is cut off in its header"
                                     : "this is not a PBM, PGM or PPM image; pamtopnm may help");
    pnm->is_plain = kind < 3;
    pnm->is_bitmap = kind % 3 == 0;
    pnm->channels = kind % 3 == 2 ? 3 : 1;
    bool crlf = input_starts_with(pnm->input, "\r\n");
    int64_t width, height, maximum = 1;
    if (!read_number(pnm, "width", 18, &width) || !read_number(pnm, "height", 18, &height) ||
        !check_size(width, height, 1, "pixels") ||
        (!pnm->is_bitmap && !read_number(pnm, "maximum", 18, &maximum)) || !end_header(pnm, crlf))
        return false;
    if (!width || !height || maximum < 1 || maximum > FULL_HEIGHT)
        return fail("an image needs a size of 1x1 or more, and a maximum from 1 to 65535");
    pnm->width = (int)width;
    pnm->height = (int)height;
    pnm->maximum = (unsigned)maximum;
    pnm->bytes = NEW(uint8_t, 2 * width * pnm->channels);
    pnm->samples = NEW(uint16_t, width * pnm->channels);
    return pnm->bytes && pnm->samples;
}

static void release(void *state) {
    Pnm *pnm = state;
    free(pnm->bytes);
    free(pnm->samples);
    free(pnm);
}

static Pnm *open_pnm(Input *input, Image *about) {
    Pnm *pnm = NEW(Pnm, 1);
    if (!pnm)
        return NULL;
    *pnm = (Pnm){input, about};
    if (read_header(pnm))
        return pnm;
    release(pnm);
    return NULL;
}

bool decode_pnm(Decoder *decoder) {
    Pnm *pnm = open_pnm(decoder->input, decoder->about);
    if (!pnm)
        return false;
    bool ok = decoder->begin(decoder, pnm->width, pnm->height);
    for (int y = 0; ok && y < pnm->height; y++) {
        ok = read_row(pnm, y, pnm->samples);
        if (ok)
            decoder->take_row(decoder, y, pnm->samples, pnm->channels);
    }
    ok = ok && (!pnm->is_plain || end_plain(pnm));
    release(pnm);
    return ok;
}

static bool read_heights(void *state, int y, uint16_t *row) {
    Pnm *pnm = state;
    if (pnm->channels == 1)
        return read_row(pnm, y, row);
    if (!read_row(pnm, y, pnm->samples))
        return false;
    to_heights(pnm->samples, pnm->channels, pnm->width, row);
    return true;
}

bool open_binary_pnm(Input *input, Image *about, Bands *bands) {
    Pnm *pnm = open_pnm(input, about);
    if (!pnm)
        return false;
    about->width = pnm->width;
    about->height = pnm->height;
    *bands = (Bands){pnm->width, pnm->height, {read_heights, release, pnm}};
    return true;
}
