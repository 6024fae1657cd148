/* Turns shapes into pixels. Each shape's coverage is gathered first, so that where its parts
 * overlap they are not blended twice. */
#include "formats/font.h"
#include "plan/drawing.h"

typedef struct {
    Canvas *canvas;
    float *cover; /* rows of width + 2; all 0 between shapes */
    Box touched;
    double radius; /* of the pen */
} Brush;

static float *cover_row(const Brush *brush, int y) {
    return &brush->cover[(size_t)y * ((size_t)brush->canvas->width + 2)];
}

/* The pixels near a segment. */
static Box touch(Brush *brush, Vec2 a, Vec2 b, double reach) {
    double width = brush->canvas->width, height = brush->canvas->height;
    Box box = {
        {(int)CLAMP(MIN(a.x, b.x) - reach, 0, width), (int)CLAMP(MIN(a.y, b.y) - reach, 0, height)},
        {(int)CLAMP(MAX(a.x, b.x) + reach, 0, width - 1),
         (int)CLAMP(MAX(a.y, b.y) + reach, 0, height - 1)}};
    Box *all = &brush->touched;
    *all = (Box){{MIN(all->first.x, box.first.x), MIN(all->first.y, box.first.y)},
                 {MAX(all->last.x, box.last.x), MAX(all->last.y, box.last.y)}};
    return box;
}

static void round_pen(void *context, Vec2 a, Vec2 b) {
    Brush *brush = context;
    Box box = touch(brush, a, b, brush->radius + 1);
    for (int y = box.first.y; y <= box.last.y; y++)
        for (int x = box.first.x; x <= box.last.x; x++) {
            double distance = sqrt(squared_distance_to_segment((Vec2){x + 0.5, y + 0.5}, a, b));
            float *cover = &cover_row(brush, y)[x];
            *cover = MAX(*cover, (float)MIN(brush->radius + 0.5 - distance, 2 * brush->radius));
        }
}

static double overlap(int pixel, double a, double b, double radius) {
    return MAX(MIN(MAX(a, b) + radius, pixel + 1) - MAX(MIN(a, b) - radius, pixel), 0);
}

/* Lines finer than a pixel add up, or a large maze would come out pale. */
static void square_pen(Brush *brush, Vec2 a, Vec2 b) {
    Box box = touch(brush, a, b, brush->radius);
    for (int y = box.first.y; y <= box.last.y; y++)
        for (int x = box.first.x; x <= box.last.x; x++) {
            float *cover = &cover_row(brush, y)[x];
            float part =
                (float)(overlap(x, a.x, b.x, brush->radius) * overlap(y, a.y, b.y, brush->radius));
            *cover = brush->radius < 0.5 ? *cover + part : MAX(*cover, part);
        }
}

/* Notes how the coverage changes across the edge, for a running sum along each row. */
static void add_edge(Brush *brush, Vec2 a, Vec2 b) {
    Box box = touch(brush, a, b, 1);
    int slices = a.x == b.x ? 1 : 4;
    for (int y = box.first.y; a.y != b.y && y <= box.last.y; y++) {
        double top = CLAMP(a.y, y, y + 1), rise = (CLAMP(b.y, y, y + 1) - top) / slices;
        for (int slice = 0; rise != 0 && slice < slices; slice++) {
            double x = a.x + (b.x - a.x) * (top + rise * (slice + 0.5) - a.y) / (b.y - a.y);
            x = CLAMP(x, 0, brush->canvas->width);
            float *cover = &cover_row(brush, y)[(int)x];
            cover[0] += (float)(rise * (1 - (x - (int)x)));
            cover[1] += (float)(rise * (x - (int)x));
        }
    }
}

static void blend(Brush *brush, const Shape *shape) {
    Box box = brush->touched;
    for (int y = box.first.y; y <= box.last.y; y++) {
        float *row = cover_row(brush, y), sum = 0;
        for (int x = box.first.x; x <= box.last.x; x++) {
            sum = shape->kind == SHAPE_AREA ? sum + row[x] : row[x];
            row[x] = 0;
            float share = MIN(fabsf(sum), 1);
            uint8_t *pixel = canvas_pixel(brush->canvas, x, y);
            for (int i = 0; share > 0.002f && i < 3; i++)
                pixel[i] =
                    (uint8_t)((float)pixel[i] +
                              (float)(colour_channel(shape->colour, i) - pixel[i]) * share + 0.5f);
        }
        row[box.last.x + 1] = row[box.last.x + 2] = 0;
    }
}

static void trace_path(Brush *brush, const Drawing *drawing, const Shape *shape, int path) {
    int count;
    const Vec2 *points = drawing_path(drawing, path, &count);
    if (shape->kind == SHAPE_TEXT)
        font_trace(drawing->strings.items + shape->text_at, *points, shape->size, round_pen, brush);
    for (int i = 0; i < count; i++) {
        if (shape->kind == SHAPE_AREA)
            add_edge(brush, points[i], points[(i + 1) % count]);
        else if (shape->kind == SHAPE_CURVES)
            round_pen(brush, points[i], points[MIN(i + 1, count - 1)]);
        else if (shape->kind == SHAPE_RULES && i)
            square_pen(brush, points[i - 1], points[i]);
    }
}

bool drawing_paint(const Drawing *drawing, Canvas *canvas) {
    if (!drawing->shapes.count)
        return true;
    Brush brush = {canvas, NEW(float, (canvas->width + 2) * (int64_t)canvas->height)};
    if (!brush.cover)
        return false;
    for (int i = 0; i < drawing->shapes.count; i++) {
        const Shape *shape = &drawing->shapes.items[i];
        brush.touched = (Box){{canvas->width, canvas->height}, {-1, -1}};
        brush.radius = shape->size / 2 * (shape->kind == SHAPE_TEXT ? FONT_WEIGHT : 1);
        for (int path = 0; path < shape->path_count; path++)
            trace_path(&brush, drawing, shape, shape->first_path + path);
        blend(&brush, shape);
    }
    free(brush.cover);
    return true;
}
