#include "render/shade.h"

#include "plan/palette.h"

#define GRASS ((Triple){0.13f, 0.25f, 0.06f})
#define DRY_GRASS ((Triple){0.27f, 0.34f, 0.09f})
#define STONE ((Triple){0.50f, 0.37f, 0.23f})
#define COPING ((Triple){0.74f, 0.66f, 0.51f})
#define EARTH ((Triple){0.22f, 0.14f, 0.09f})
#define SUNLIGHT ((Triple){1.05f, 0.95f, 0.78f})
#define SKYLIGHT ((Triple){0.44f, 0.50f, 0.62f})
#define ZENITH ((Triple){0.13f, 0.33f, 0.76f})
#define CLOUD ((Triple){0.95f, 0.95f, 0.96f})

#define COURSE_METRES 0.3f
#define BLOCK_METRES 0.7f
#define JOINT_METRES 0.02f

/* The four samples round a place. */
typedef struct {
    int x, z;
    float u, v;
} Cell;

static ALWAYS_INLINE float saturate(float value) {
    value = value < 0 ? 0 : value;
    return value > 1 ? 1 : value;
}

static ALWAYS_INLINE float ramp(float value, float from, float to) {
    float share = saturate((value - from) * (1 / (to - from)));
    return share * share * (3 - 2 * share);
}

static ALWAYS_INLINE int whole_part(float value) {
    int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

static ALWAYS_INLINE float hashed(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1u ^ (uint32_t)y * 0x85ebca77u;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return (float)(int)(bits >> 16) * (1.0f / 65536);
}

static ALWAYS_INLINE float blend(Cell cell, float a, float b, float c, float d) {
    float upper = a + (b - a) * cell.u;
    return upper + (c + (d - c) * cell.u - upper) * cell.v;
}

/* From 0 to 1, with features one unit across. */
static ALWAYS_INLINE float noise(float x, float y) {
    Cell cell = {whole_part(x), whole_part(y)};
    cell.u = ramp(x - (float)cell.x, 0, 1);
    cell.v = ramp(y - (float)cell.z, 0, 1);
    return blend(cell, hashed(cell.x, cell.z), hashed(cell.x + 1, cell.z),
                 hashed(cell.x, cell.z + 1), hashed(cell.x + 1, cell.z + 1));
}

static ALWAYS_INLINE Cell cell_at(const Image *image, float x, float z) {
    Cell cell = {CLAMP((int)x, 0, image->width - 2), CLAMP((int)z, 0, image->height - 2)};
    cell.u = saturate(x - (float)cell.x);
    cell.v = saturate(z - (float)cell.z);
    return cell;
}

/* Blends the slopes at the four samples, so that the cells do not show as facets. */
static Triple normal_at(const Landscape *landscape, Cell cell) {
    const Image *image = landscape->image;
    const uint16_t *upper = image_row(image, cell.z) + cell.x, *lower = upper + image->width;
    const uint16_t *above = cell.z ? upper - image->width : upper;
    const uint16_t *below = cell.z + 2 < image->height ? lower + image->width : lower;
    int left = cell.x ? -1 : 0, right = cell.x + 2 < image->width ? 2 : 1;
    float across = blend(cell, (float)(upper[1] - upper[left]), (float)(upper[right] - upper[0]),
                         (float)(lower[1] - lower[left]), (float)(lower[right] - lower[0]));
    float down = blend(cell, (float)(lower[0] - above[0]), (float)(lower[1] - above[1]),
                       (float)(below[0] - upper[0]), (float)(below[1] - upper[1]));
    return triple_unit((Triple){-across * landscape->rise, 2, -down * landscape->rise});
}

static Triple masonry(Triple metres, Triple normal, float blur) {
    float detail = 1 - ramp(blur, 0.05f, 0.25f);
    if (detail == 0)
        return STONE;
    float up = metres.y * (1 / COURSE_METRES);
    int course = whole_part(up);
    float along = (fabsf(normal.x) > fabsf(normal.z) ? metres.z : metres.x) * (1 / BLOCK_METRES) +
                  0.5f * (float)(course & 1);
    int block = whole_part(along);
    float to_joint = MIN((0.5f - fabsf(up - (float)course - 0.5f)) * COURSE_METRES,
                         (0.5f - fabsf(along - (float)block - 0.5f)) * BLOCK_METRES);
    float softness = 1 / (JOINT_METRES + blur);
    float joint = saturate(1 - to_joint * softness) * JOINT_METRES * softness;
    return triple_scale(STONE,
                        1 + detail * (0.26f * (hashed(block, course) - 0.5f) - 0.6f * joint));
}

static Triple turf(const Landscape *landscape, Triple at, float blur) {
    Cell cell = cell_at(landscape->image, at.x, at.z);
    const Light *light = &landscape->lights[cell.z * landscape->image->width + cell.x];
    float x = at.x * landscape->metres, z = at.z * landscape->metres;
    float dryness = 0.5f + 0.6f * (noise(x * 0.45f, z * 0.45f) - 0.5f) * (1 - ramp(blur, 0.5f, 2));
    if (blur < 0.1f)
        dryness += 0.5f * (noise(x * 9, z * 9) - 0.5f) * (1 - ramp(blur, 0.02f, 0.1f));
    Triple colour = triple_mix(GRASS, DRY_GRASS, dryness);
    if (!light->mark)
        return colour;
    Mark mark = landscape->image->marks.items[light->mark - 1];
    float away = (float)vec2_length(vec2_sub(mark.at, (Vec2){at.x, at.z})) / landscape->mark_radius;
    Colour paint = mark_colour(mark.tile);
    Triple dye = {(float)colour_channel(paint, 0), (float)colour_channel(paint, 1),
                  (float)colour_channel(paint, 2)};
    dye = triple_scale((Triple){dye.x * dye.x, dye.y * dye.y, dye.z * dye.z}, 1.0f / (255 * 255));
    return triple_mix(triple_mix(dye, CLOUD, ramp(away, 0.76f, 0.8f)), colour,
                      ramp(away, 0.96f, 1));
}

static Triple daylight(float sun, float sky) {
    return triple_step(triple_scale(SKYLIGHT, sky), SUNLIGHT, sun);
}

static Triple lit(Triple colour, Triple light) {
    return (Triple){colour.x * light.x, colour.y * light.y, colour.z * light.z};
}

static Triple shade_side(const Landscape *landscape, const Hit *hit) {
    float depth = -hit->at.y / landscape->slab;
    Triple colour = depth < 0 ? STONE : triple_mix(GRASS, EARTH, ramp(depth, 0.05f, 0.25f));
    return lit(colour, daylight(saturate(triple_dot(hit->side, landscape->sun)),
                                1 - 0.4f * saturate(depth)));
}

Surface surface_at(const Landscape *landscape, const Hit *hit) {
    if (triple_dot(hit->side, hit->side) > 0)
        return (Surface){shade_side(landscape, hit), 0, hit->side};
    const Image *image = landscape->image;
    Cell cell = cell_at(image, hit->at.x, hit->at.z);
    Triple normal = normal_at(landscape, cell);
    const Light *upper = &landscape->lights[cell.z * image->width + cell.x],
                *lower = upper + image->width;
    float height = hit->at.y / landscape->rise, per_unit = 1.0f / FULL_HEIGHT;
    float shadow = blend(cell, upper[0].shadow, upper[1].shadow, lower[0].shadow, lower[1].shadow);
    float around = blend(cell, upper[0].around, upper[1].around, lower[0].around, lower[1].around);
    float floor = blend(cell, upper[0].floor, upper[1].floor, lower[0].floor, lower[1].floor);
    float sun = saturate(triple_dot(normal, landscape->sun)) *
                (1 - ramp((shadow - height) * per_unit, 0.01f, 0.09f));
    float sky = 1.05f - 0.9f * saturate((around - height) * per_unit) - 0.12f * fabsf(normal.x);
    /* Light that the opposite wall throws back. */
    sun += 0.1f * saturate(-normal.x * landscape->sun.x - normal.z * landscape->sun.z) +
           0.08f * (1 - normal.y);
    return (Surface){daylight(sun, sky), 1, normal,
                     ramp((height - floor) * per_unit, 0.02f, 0.07f)};
}

Triple shade_surface(const Landscape *landscape, const Surface *surface, Triple at, float blur) {
    if (surface->textured == 0)
        return surface->light;
    blur *= landscape->metres;
    Triple colour = surface->stony < 1 ? turf(landscape, at, blur) : STONE;
    if (surface->stony > 0) {
        float flat = ramp(surface->normal.y, 0.6f, 0.9f);
        Triple stone =
            flat < 1 ? masonry(triple_scale(at, landscape->metres), surface->normal, blur) : COPING;
        stone = flat > 0 ? triple_mix(stone, COPING, flat) : stone;
        colour = surface->stony < 1 ? triple_mix(colour, stone, surface->stony) : stone;
    }
    return lit(colour, surface->light);
}

Triple shade_sky(Triple direction) {
    if (direction.y <= 0)
        return triple_scale(HAZE, 1 + 0.35f * direction.y);
    float clear = 1 - direction.y;
    Triple sky = triple_mix(ZENITH, HAZE, clear * clear * clear);
    float spread = 2.2f / (direction.y + 0.15f), x = direction.x * spread, z = direction.z * spread;
    float cloud = 0.56f * noise(x + 7, z + 3) + 0.28f * noise(2.1f * x + z, 2.1f * z - x) +
                  0.16f * noise(5 * x - 3 * z, 5 * z + 3 * x);
    return triple_mix(sky, CLOUD, 0.8f * ramp(cloud, 0.52f, 0.85f) * ramp(direction.y, 0, 0.2f));
}
