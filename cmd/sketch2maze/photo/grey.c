#include "photo/grey.h"

#include "image/decode.h"

enum { COARSE_SIDE = 400, PAPER_WINDOWS = 8 };

bool grey_from_photo(const Photo *photo, GreyKind kind, Grey *grey) {
    int area = photo->width * photo->height;
    *grey = (Grey){photo->width, photo->height, NEW(uint8_t, area)};
    unsigned flip = kind == GREY_LIGHT_INK ? 255 : 0;
    for (int i = 0; grey->levels && i < area; i++) {
        Colour colour = photo->pixels[i];
        unsigned red = colour.red ^ flip, green = colour.green ^ flip, blue = colour.blue ^ flip;
        unsigned level = luma(red, green, blue), darkest = MIN(red, MIN(green, blue));
        grey->levels[i] = (uint8_t)(kind == GREY_LUMA ? level : (level + darkest) / 2);
    }
    return grey->levels != NULL;
}

/* Block means, which also quieten noise. */
static bool coarsen(const Grey *grey, int block, Grey *coarse) {
    *coarse = (Grey){(grey->width + block - 1) / block, (grey->height + block - 1) / block};
    coarse->levels = NEW(uint8_t, coarse->width * coarse->height);
    for (int i = 0; coarse->levels && i < coarse->width * coarse->height; i++) {
        int left = i % coarse->width * block, top = i / coarse->width * block, count = 0;
        int64_t sum = 0;
        for (int y = top; y < MIN(top + block, grey->height); y++)
            for (int x = left; x < MIN(left + block, grey->width); x++, count++)
                sum += grey->levels[y * grey->width + x];
        coarse->levels[i] = (uint8_t)(sum / MAX(count, 1));
    }
    return coarse->levels != NULL;
}

/* Bilinear, between the blocks' centres. */
static double coarse_at(const Grey *coarse, int block, int x, int y) {
    double u = CLAMP((x + 0.5) / block - 0.5, 0, coarse->width - 1);
    double v = CLAMP((y + 0.5) / block - 0.5, 0, coarse->height - 1);
    int left = (int)u, top = (int)v, right = left + 1 < coarse->width;
    const uint8_t *upper = &coarse->levels[top * coarse->width + left];
    const uint8_t *lower = upper + (top + 1 < coarse->height ? coarse->width : 0);
    double above = upper[0] + (upper[right] - upper[0]) * (u - left);
    double below = lower[0] + (lower[right] - lower[0]) * (u - left);
    return above + (below - above) * (v - top);
}

/* Ink is the minority, so it gives the differences from the local mean a long tail. */
bool has_light_ink(const Grey *grey, bool *is_light) {
    int block = MAX(MAX(grey->width, grey->height) / 12, 4);
    Grey mean;
    if (!coarsen(grey, block, &mean))
        return false;
    double squares = 0, cubes = 0, count = 0;
    int edge_x = grey->width / 8, edge_y = grey->height / 8;
    for (int y = edge_y; y < grey->height - edge_y; y++) {
        for (int x = edge_x + y % 3; x < grey->width - edge_x; x += 3, count++) {
            double difference = grey->levels[y * grey->width + x] - coarse_at(&mean, block, x, y);
            squares += difference * difference;
            cubes += difference * difference * difference;
        }
    }
    *is_light = cubes * sqrt(count) > 0.3 * squares * sqrt(squares);
    free(mean.levels);
    return true;
}

/* The running maximum or minimum along rows, written transposed. */
static void sweep(const Grey *from, int reach, bool brightest, Grey *to) {
    to->width = from->height;
    to->height = from->width;
    for (int y = 0; y < from->height; y++) {
        const uint8_t *row = &from->levels[y * from->width];
        for (int x = 0; x < from->width; x++) {
            uint8_t high = 0, low = 255;
            for (int i = MAX(x - reach, 0); i <= MIN(x + reach, from->width - 1); i++) {
                high = MAX(high, row[i]);
                low = MIN(low, row[i]);
            }
            to->levels[x * to->width + y] = brightest ? high : low;
        }
    }
}

/* The paper is a grey closing of the picture, wider than any stroke. */
bool level_light(Grey *grey) {
    int block = MAX(MAX(grey->width, grey->height) / COARSE_SIDE, 1);
    Grey paper, spare = {0};
    bool ok =
        coarsen(grey, block, &paper) && (spare.levels = NEW(uint8_t, paper.width * paper.height));
    int reach = MAX(MAX(paper.width, paper.height) / PAPER_WINDOWS / 2, 2), brightest = 1;
    for (int pass = 0; ok && pass < 2; pass++) {
        sweep(&paper, reach, pass == 0, &spare);
        sweep(&spare, reach, pass == 0, &paper);
    }
    for (int i = 0; ok && i < paper.width * paper.height; i++)
        brightest = MAX(brightest, paper.levels[i]);
    for (int y = 0; ok && y < grey->height; y++) {
        for (int x = 0; x < grey->width; x++) {
            uint8_t *level = &grey->levels[y * grey->width + x];
            /* What is far darker than the best-lit paper is no paper. */
            double light = coarse_at(&paper, block, x, y);
            double ratio = *level * 255 / MAX(light, brightest / 4.0);
            *level = (uint8_t)MIN(ratio, 255);
        }
    }
    free(paper.levels);
    free(spare.levels);
    return ok;
}

int otsu_threshold(const Grey *grey, double *dark, double *light) {
    int counts[256] = {0}, area = grey->width * grey->height, first = -1, last = -1;
    double total = 0, below = 0, sum = 0, best = 0;
    for (int i = 0; i < area; i++)
        counts[grey->levels[i]]++;
    for (int level = 0; level < 256; level++)
        total += (double)level * counts[level];
    *dark = *light = total / area;
    for (int level = 0; level < 255; level++) {
        below += counts[level];
        sum += (double)level * counts[level];
        if (below == 0 || below == area)
            continue;
        double low = sum / below, high = (total - sum) / (area - below);
        double spread = below * (area - below) * (high - low) * (high - low);
        if (spread > best) {
            first = level;
            best = spread;
            *dark = low;
            *light = high;
        }
        last = spread == best ? level : last;
    }
    return (first + last) / 2;
}
