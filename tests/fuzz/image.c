/* PNM and PNG, with their keys and marks. */
#include "fuzz.h"
#include "image/image_file.h"

void fuzz(Input *input) {
    for (bool more = true; more;) {
        Image image = {0};
        Bands bands = {0};
        Text comments = {0};
        more = image_read_bands(input, 16, &image, &bands) == READ_ITEM &&
               bands_hold(&bands, bands.height - 1, bands.height);
        if (more)
            image_format_comments(&image, &comments);
        text_free(&comments);
        bands_free(&bands);
        image_free(&image);
    }
}
