#include "photo/jpeg.h"

#if WITH_JPEG
#include "base/content.h"
#include "image/exif.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr source;
    Input *input;
    int orientation;
    int pictures; /* in this file, if it is a multi-picture one */
    jmp_buf escape;
} Reader;

static void on_error(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    error_set("JPEG: %s", message);
    longjmp(((Reader *)jpeg)->escape, 1);
}

/* Bytes left over in a scan mean that the decoder lost its place, unless they are the zeros with
 * which some cameras pad it. libjpeg's place in the input is just after them. */
static bool lost_its_place(const Reader *reader) {
    const char *end = (const char *)reader->source.next_input_byte;
    if (!reader->jpeg.input_scan_number)
        return false;
    for (int i = 1; i <= reader->errors.msg_parm.i[0] && i <= end - reader->input->buffer; i++)
        if (end[-i])
            return true;
    return false;
}

/* libjpeg only warns, and fills what it could not decode with grey or with noise. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level >= 0 || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
        code == JWRN_NOT_SEQUENTIAL)
        return;
    if (code != JWRN_EXTRANEOUS_DATA || lost_its_place((const Reader *)jpeg))
        on_error(jpeg);
}

static boolean refill(j_decompress_ptr jpeg) {
    Input *input = ((Reader *)jpeg)->input;
    jpeg->src->bytes_in_buffer = input_fill(input, 1);
    if (!jpeg->src->bytes_in_buffer)
        ERREXIT(jpeg, JERR_INPUT_EOF);
    jpeg->src->next_input_byte = (const JOCTET *)input_bytes(input);
    input->at += jpeg->src->bytes_in_buffer;
    return TRUE;
}

static void skip(j_decompress_ptr jpeg, long count) {
    for (; count > 0; count--, jpeg->src->bytes_in_buffer--, jpeg->src->next_input_byte++)
        if (!jpeg->src->bytes_in_buffer)
            refill(jpeg);
}

static void do_nothing(j_decompress_ptr jpeg) {
    (void)jpeg;
}

static void take_row(const Photo *photo, int y, const JSAMPLE *row, int channels) {
    for (int x = 0; x < photo->width; x++, row += channels) {
        int light = channels == 4 ? row[3] : 255;
        photo->pixels[y * photo->width + x] =
            (Colour){(uint8_t)(row[0] * light / 255), (uint8_t)(row[1] * light / 255),
                     (uint8_t)(row[2] * light / 255)};
    }
}

/* 0 unless the segment starts with the name, which is padded to `length`, and has the tag. */
static int tag_in(jpeg_saved_marker_ptr segment, const char *name, unsigned length, unsigned tag) {
    if (segment->data_length < length || memcmp(segment->data, name, strlen(name) + 1) != 0)
        return 0;
    return exif_number(segment->data + length, segment->data_length - length, tag);
}

static void read_tags(Reader *reader) {
    for (jpeg_saved_marker_ptr at = reader->jpeg.marker_list; at; at = at->next) {
        if (!reader->orientation)
            reader->orientation = tag_in(at, "Exif", 6, TAG_ORIENTATION);
        if (!reader->pictures)
            reader->pictures = tag_in(at, "MPF", 4, TAG_PICTURE_COUNT);
    }
}

/* Goes by its segments, since one of them may hold a thumbnail with an end marker of its own. */
static void skip_jpeg(Input *input) {
    enum { FIRST_BARE = 0xd0, END = 0xd9, FILL = 0xff };
    for (int byte; (byte = input_byte(input)) >= 0;) {
        if (byte != FILL || input_peek(input) == FILL)
            continue;
        int marker = input_byte(input);
        if (marker == END)
            return;
        if (marker <= 1 || (marker >= FIRST_BARE && marker < END))
            continue;
        int length = input_byte(input) * 256;
        for (length += input_byte(input); length > 2; length--)
            input_byte(input);
    }
}

/* A phone's previews and depth maps belong to its photo, and are not the next picture. */
static void skip_attachments(Input *input, int count) {
    for (; count > 0; count--) {
        input->at_trailer = true;
        skip_trailer(input);
        if (input_content(input) != CONTENT_JPEG)
            return;
        skip_jpeg(input);
    }
    input->at_trailer = true;
}

static bool decode(Reader *reader, Photo *photo) {
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    jpeg_create_decompress(jpeg);
    jpeg->src = &reader->source;
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    read_tags(reader);
    if (!photo_create(photo, (int)jpeg->image_width, (int)jpeg->image_height))
        return false;
    jpeg->out_color_space =
        jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB; /* CMYK is stored inverted */
    jpeg_start_decompress(jpeg);
    JSAMPARRAY row =
        jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, jpeg->output_width * 4, 1);
    for (int y = 0; y < photo->height; y++) {
        jpeg_read_scanlines(jpeg, row, 1);
        take_row(photo, y, row[0], jpeg->output_components);
    }
    jpeg_finish_decompress(jpeg);
    reader->input->at -= reader->source.bytes_in_buffer;
    skip_attachments(reader->input, reader->pictures - 1);
    return true;
}

static bool guard(Reader *reader, Photo *photo) {
    if (setjmp(reader->escape))
        return false;
    return decode(reader, photo);
}

bool read_jpeg(Input *input, Photo *photo, int *orientation) {
    Reader reader = {
        .source = {NULL, 0, do_nothing, refill, skip, jpeg_resync_to_restart, do_nothing},
        .input = input};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    bool ok = guard(&reader, photo);
    jpeg_destroy_decompress(&reader.jpeg);
    *orientation = reader.orientation;
    return ok;
}
#else
bool read_jpeg(Input *input, Photo *photo, int *orientation) {
    *orientation = 0;
    (void)input;
    (void)photo;
    return fail(
        "this build cannot read JPEG; use 'djpeg FILE | sketch2maze', or rebuild with libjpeg");
}
#endif
