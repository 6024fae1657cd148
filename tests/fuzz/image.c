/* PNM and PNG, with their keys and marks. */
#include "fuzz.h"
#include "image/image_file.h"

void fuzz(Input *input) {
    for (bool more = true; more;) {
        Image image = {0};
        Text comments = {0};
        more = image_read(input, 16, &image) == READ_ITEM;
        if (more)
            image_format_comments(&image, &comments);
        text_free(&comments);
        image_free(&image);
    }
}
