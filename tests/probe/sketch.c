/* probe sketch FAULT... <HEIGHTMAP draws the walls as a PPM, as a poor photo of a sketch shows
 * them. */
#include "probe.h"

enum { SLANT, SHADE, NOISE, RULED, CHALK, RED, GAPS, FAULTS };

static double ink_at(const Image *image, const bool *has, int x, int y) {
    if (has[GAPS] && (x + 2 * y) % 97 < 3)
        return 0;
    if (!has[SLANT])
        return height_at(image, x, y);
    return height_at(image, x + 0.06 * (y - image->height / 2.0) + 1.5 * sin(y / 17.0),
                     y - 0.06 * (x - image->width / 2.0) + 1.5 * sin(x / 23.0));
}

/* From -12 to 12, by Park and Miller's generator. */
static int next_grain(void) {
    static uint64_t state = 1;
    state = state * 48271 % 2147483647;
    return (int)(state % 25) - 12;
}

static void put_pixel(const Image *image, const bool *has, int x, int y) {
    double ink = ink_at(image, has, x, y),
           paper = has[RULED] && (x % 13 == 0 || y % 13 == 0) ? 190 : 235;
    double light = has[SHADE] ? 1 - 0.7 * x / image->width : 1;
    double grain = has[NOISE] ? next_grain() : 0;
    for (int channel = 0; channel < 3; channel++) {
        double level = paper + ((has[RED] && !channel ? 200 : 40) - paper) * ink;
        level = (has[CHALK] ? 275 - level : level) * light + grain;
        putchar(clamp((int)level, 0, 255));
    }
}

void probe_sketch(char **arguments) {
    static const char *const names[FAULTS] = {"slant", "shade", "noise", "ruled",
                                              "chalk", "red",   "gaps"};
    bool has[FAULTS] = {false};
    for (; *arguments; arguments++)
        for (int fault = 0; fault < FAULTS; fault++)
            has[fault] |= strcmp(*arguments, names[fault]) == 0;
    Image image = read_image(NULL);
    printf("P6\n%d %d\n255\n", image.width, image.height);
    for (int i = 0; i < image.width * image.height; i++)
        put_pixel(&image, has, i % image.width, i / image.width);
}
