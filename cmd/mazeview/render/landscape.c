#include "render/landscape.h"

#define SUN_ELEVATION (48.0 / 360)

static bool build_levels(Landscape *landscape) {
    const Image *image = landscape->image;
    Mipmap finer = {image->width, image->samples};
    int finer_height = image->height;
    for (int level = 0;; level++) {
        int shift = level > 0;
        int width = level ? (finer.width + 1) / 2 : finer.width - 1;
        int height = level ? (finer_height + 1) / 2 : finer_height - 1;
        uint16_t *highest = NEW(uint16_t, width * height);
        if (!highest)
            return false;
        for (int y = 0; y < height; y++) {
            const uint16_t *upper = &finer.highest[(y << shift) * finer.width];
            const uint16_t *lower = (y << shift) + 1 < finer_height ? upper + finer.width : upper;
            for (int x = 0; x < width; x++) {
                int left = x << shift, right = MIN(left + 1, finer.width - 1);
                highest[y * width + x] =
                    MAX(MAX(upper[left], upper[right]), MAX(lower[left], lower[right]));
            }
        }
        finer = landscape->levels[level] = (Mipmap){width, highest};
        finer_height = height;
        landscape->top_level = level;
        if (width == 1 && height == 1)
            return true;
    }
}

/* Sweeps away from the sun: a shadow sinks as it goes, until higher ground casts a new one. */
static void cast_shadows(Landscape *landscape) {
    const Image *image = landscape->image;
    Triple sun = landscape->sun;
    bool by_rows = fabsf(sun.z) > fabsf(sun.x);
    float along = by_rows ? sun.z : sun.x, aside = (by_rows ? sun.x : sun.z) / fabsf(along);
    float drop = sun.y / fabsf(along) / landscape->rise, share = fabsf(aside);
    int lines = by_rows ? image->height : image->width,
        length = by_rows ? image->width : image->height;
    int line_step = by_rows ? image->width : 1, step = by_rows ? 1 : image->width;
    int sunward = along > 0 ? line_step : -line_step;
    for (int done = 1; done < lines; done++) {
        int first = (along > 0 ? lines - 1 - done : done) * line_step;
        for (int i = 0; i < length; i++) {
            int straight = first + sunward + i * step;
            int slanted = first + sunward + CLAMP(i + (aside > 0 ? 1 : -1), 0, length - 1) * step;
            float a = MAX(landscape->lights[straight].shadow, image->samples[straight]);
            float b = MAX(landscape->lights[slanted].shadow, image->samples[slanted]);
            landscape->lights[first + i * step].shadow =
                (uint16_t)MAX(a + (b - a) * share - drop, 0);
        }
    }
}

/* Forwards and back along a line: an exponential blur of `around`, and a slope that `floor` keeps
 * under. */
static void soften(Light *lights, int step, int count, float keep, int climb) {
    for (int pass = 0; pass < 2; pass++, lights -= step, step = -step) {
        float mean = lights->around;
        int floor = lights->floor;
        for (int i = 0; i < count; i++, lights += step) {
            mean = mean * keep + (float)lights->around * (1 - keep);
            floor = MIN(floor + climb, lights->floor);
            lights->around = (uint16_t)mean;
            lights->floor = (uint16_t)floor;
        }
    }
}

static void find_surroundings(Landscape *landscape) {
    const Image *image = landscape->image;
    bool is_maze = header_get(&image->header, "pitch");
    int highest_road = (int)(FULL_HEIGHT * (is_maze ? image_relief(image) : 1));
    for (int i = 0; i < image->width * image->height; i++) {
        landscape->lights[i].around = image->samples[i];
        landscape->lights[i].floor = (uint16_t)MIN(image->samples[i], highest_road);
    }
    float keep = (float)decay(MIN(landscape->metres / 0.6, 20));
    int climb = (int)MIN(FULL_HEIGHT * landscape->metres / 25 + 1, FULL_HEIGHT);
    for (int y = 0; y < image->height; y++)
        soften(&landscape->lights[y * image->width], 1, image->width, keep, climb);
    for (int x = 0; x < image->width; x++)
        soften(&landscape->lights[x], image->width, image->height, keep, climb);
}

static void paint_marks(Landscape *landscape) {
    const Image *image = landscape->image;
    double reach = landscape->mark_radius + 1;
    for (int i = 0; i < MIN(image->marks.count, UINT16_MAX); i++) {
        Vec2 at = image->marks.items[i].at;
        for (int y = (int)CLAMP(at.y - reach, 0, MAX_SIDE);
             y <= MIN(at.y + reach, image->height - 1); y++)
            for (int x = (int)CLAMP(at.x - reach, 0, MAX_SIDE);
                 x <= MIN(at.x + reach, image->width - 1); x++)
                landscape->lights[y * image->width + x].mark = (uint16_t)(i + 1);
    }
}

bool landscape_create(Landscape *landscape, const World *world, double sun) {
    const Image *image = world->image;
    const Frame *frame = &world->frame;
    Vec2 bearing = direction_of(sun), slope = direction_of(SUN_ELEVATION);
    landscape->image = image;
    landscape->rise = (float)CLAMP(frame->height / frame->step / FULL_HEIGHT, 1e-9, 1e3);
    landscape->metres = (float)CLAMP(frame->step / frame->zoom, 1e-4, 1e4);
    landscape->slab = 0.02f * (float)MAX(image->width, image->height);
    landscape->mark_radius = MIN(0.55f / landscape->metres, 64);
    landscape->sun = triple_of((Vec3){bearing.y * slope.x, slope.y, -bearing.x * slope.x});
    if (!build_levels(landscape) || !(landscape->lights = NEW(Light, image->width * image->height)))
        return false;
    cast_shadows(landscape);
    find_surroundings(landscape);
    paint_marks(landscape);
    return true;
}

void landscape_free(Landscape *landscape) {
    free(landscape->lights);
    for (int level = 0; level < MAX_LEVELS; level++)
        free(landscape->levels[level].highest);
}
