#include "fuzz.h"
#include "image/exif.h"

void fuzz(Input *input) {
    size_t length = input_fill(input, 4096);
    uint8_t *segment = NEW(uint8_t, (int64_t)length); /* of the exact size, so that overruns show */
    if (segment && input_read(input, segment, length) &&
        exif_number(segment, length, TAG_ORIENTATION) > UINT16_MAX)
        abort();
    free(segment);
}
