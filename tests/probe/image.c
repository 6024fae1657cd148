/* Reads the first binary PGM or PPM of a file. */
#include "probe.h"

#include <ctype.h>

static int header_number(char **at, Image *image) {
    for (; isspace((unsigned char)**at) || **at == '#'; ++*at) {
        if (**at != '#')
            continue;
        char *end = strchr(*at, '\n');
        if (!end)
            die("the image ends in a comment");
        *end = '\0';
        const char *pitch = strstr(*at, " pitch=");
        if (pitch && strncmp(*at, "# maze ", 7) == 0)
            image->pitch = atof(pitch + 7);
        *at = end;
    }
    long number = strtol(*at, at, 10);
    require(number > 0 && number <= FULL, "the image has a bad header");
    return (int)number;
}

Image read_image(const char *path) {
    Bytes file = read_file(path);
    require(file.at[0] == 'P' && (file.at[1] == '5' || file.at[1] == '6'), "no binary PGM or PPM");
    Image image = {.channels = file.at[1] == '6' ? 3 : 1};
    char *at = file.at + 2;
    image.width = header_number(&at, &image);
    image.height = header_number(&at, &image);
    int most = header_number(&at, &image);
    require(most == 255 || most == FULL, "the image has neither 8 nor 16 bits");
    size_t count = (size_t)image.width * (size_t)image.height * (size_t)image.channels;
    size_t first = (size_t)(at + 1 - file.at), size = most == FULL ? 2 : 1;
    require(first + count * size <= file.size, "the image is cut off");
    image.samples = allocate(count, sizeof(int));
    const uint8_t *bytes = (const uint8_t *)file.at + first;
    for (size_t i = 0; i < count; i++, bytes += size)
        image.samples[i] = bytes[0] << 8 | bytes[size - 1];
    return image;
}

int sample_at(const Image *image, int x, int y) {
    int pixel = clamp(y, 0, image->height - 1) * image->width + clamp(x, 0, image->width - 1);
    return image->samples[pixel * image->channels];
}

double height_at(const Image *image, double x, double y) {
    double sum = 0;
    for (int row = (int)floor(y); row < y + 1; row++)
        for (int column = (int)floor(x); column < x + 1; column++)
            sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) * sample_at(image, column, row);
    return sum / FULL;
}
