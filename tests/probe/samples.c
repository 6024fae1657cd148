/* probe samples [X Y] <IMAGE: the range of the samples, and one of them.
 * probe pixels <IMAGE: a line for each row, of samples or, for a PPM, of colours as rrggbb.
 * probe gaussian SIGMA ORIGINAL <BLURRED: the greatest difference from an exact blur. */
#include "probe.h"

void probe_samples(char **arguments) {
    Image image = read_image(NULL);
    int least = FULL, most = 0, between = 0;
    for (int i = 0; i < image.width * image.height * image.channels; i++) {
        int sample = image.samples[i];
        least = sample < least ? sample : least;
        most = sample > most ? sample : most;
        between += sample % FULL != 0;
    }
    printf("least %d\nmost %d\nbetween %d\n", least, most, between);
    if (arguments[0] && arguments[1])
        printf("at %d\n", sample_at(&image, atoi(arguments[0]), atoi(arguments[1])));
}

void probe_pixels(char **arguments) {
    (void)arguments;
    Image image = read_image(NULL);
    for (int i = 0; i < image.width * image.height; i++) {
        const int *pixel = &image.samples[i * image.channels];
        if (image.channels == 1)
            printf("%d", *pixel);
        else
            printf("%02x%02x%02x", pixel[0] >> 8, pixel[1] >> 8, pixel[2] >> 8);
        putchar((i + 1) % image.width ? ' ' : '\n');
    }
}

static double *gaussian_weights(double sigma, int reach) {
    double *weights = allocate((size_t)reach + 1, sizeof(double)), total = 0;
    for (int d = -reach; d <= reach; d++) {
        weights[abs(d)] = exp(-d * d / (2 * sigma * sigma));
        total += weights[abs(d)];
    }
    for (int d = 0; d <= reach; d++)
        weights[d] /= total;
    return weights;
}

void probe_gaussian(char **arguments) {
    Image original = read_image(arguments[1]), blurred = read_image(NULL);
    int width = original.width, height = original.height;
    require(blurred.width == width && blurred.height == height, "the sizes differ");
    double sigma = atof(arguments[0]), worst = 0;
    int reach = (int)(5 * sigma) + 1;
    const double *weights = gaussian_weights(sigma, reach);
    double *rows = allocate((size_t)width * (size_t)height, sizeof(double));
    for (int i = 0; i < width * height; i++)
        for (int d = -reach; d <= reach; d++)
            rows[i] += weights[abs(d)] * sample_at(&original, i % width + d, i / width);
    for (int i = 0; i < width * height; i++) {
        double exact = 0;
        for (int d = -reach; d <= reach; d++)
            exact +=
                weights[abs(d)] * rows[clamp(i / width + d, 0, height - 1) * width + i % width];
        worst = fmax(worst, fabs(exact - sample_at(&blurred, i % width, i / width)) / FULL);
    }
    printf("error %f\n", worst);
}
