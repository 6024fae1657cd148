#include "plan/drawing.h"

#include "formats/font.h"

#include <string.h>

void draw_shape(Drawing *drawing, ShapeKind kind, Colour colour, double size) {
    Shape shape = {
        kind, colour, size * drawing->scale, drawing->paths.ends.count, 0, drawing->strings.count};
    drawing->failed = drawing->failed || !PUSH(&drawing->shapes, shape);
}

void draw_point(Drawing *drawing, Vec2 point) {
    point = vec2_add(drawing->origin, vec2_scale(point, drawing->scale));
    drawing->failed = drawing->failed || !PUSH(&drawing->paths.points, point);
}

void draw_end_path(Drawing *drawing) {
    drawing->failed = drawing->failed || !PUSH(&drawing->paths.ends, drawing->paths.points.count);
    if (!drawing->failed)
        drawing->shapes.items[drawing->shapes.count - 1].path_count++;
}

void draw_line(Drawing *drawing, Vec2 from, Vec2 to) {
    draw_point(drawing, from);
    draw_point(drawing, to);
    draw_end_path(drawing);
}

void draw_box(Drawing *drawing, Vec2 top_left, Vec2 bottom_right) {
    draw_point(drawing, top_left);
    draw_point(drawing, (Vec2){bottom_right.x, top_left.y});
    draw_point(drawing, bottom_right);
    draw_point(drawing, (Vec2){top_left.x, bottom_right.y});
    draw_end_path(drawing);
}

void draw_text(Drawing *drawing, const char *text, Vec2 centre, double size, double room,
               Colour colour) {
    if (!*text)
        return;
    draw_shape(drawing, SHAPE_TEXT, colour, MIN(size, room / font_width(text)));
    text_append(&drawing->strings, text, strlen(text) + 1);
    draw_point(drawing, centre);
    draw_end_path(drawing);
}

static void draw_arrow(Drawing *drawing, Vec2 centre, double rise, double half_width) {
    draw_shape(drawing, SHAPE_AREA, COLOUR_PAPER, 0);
    draw_point(drawing, (Vec2){centre.x - half_width, centre.y});
    draw_point(drawing, (Vec2){centre.x, centre.y - rise});
    draw_point(drawing, (Vec2){centre.x + half_width, centre.y});
    draw_end_path(drawing);
}

void draw_disc(Drawing *drawing, Vec2 centre, double diameter, Colour colour) {
    draw_shape(drawing, SHAPE_CURVES, colour, diameter);
    draw_point(drawing, centre);
    draw_end_path(drawing);
}

void draw_mark(Drawing *drawing, char tile, Vec2 centre, double diameter) {
    if (is_door(tile)) {
        draw_shape(drawing, SHAPE_RULES, mark_colour(tile), diameter * 0.9);
        draw_line(drawing, centre, centre);
    } else {
        draw_disc(drawing, centre, diameter, mark_colour(tile));
    }
    bool both = tile == TILE_UP_AND_DOWN;
    double rise = (both ? 0.32 : 0.48) * diameter, base = (both ? -0.05 : 0.17) * diameter;
    if (leads_up(tile))
        draw_arrow(drawing, (Vec2){centre.x, centre.y + base}, rise, 0.26 * diameter);
    if (leads_down(tile))
        draw_arrow(drawing, (Vec2){centre.x, centre.y - base}, -rise, 0.26 * diameter);
    if (tile == TILE_PORTAL) {
        draw_disc(drawing, centre, 0.6 * diameter, COLOUR_PAPER);
        draw_disc(drawing, centre, 0.32 * diameter, mark_colour(tile));
    } else if (!leads_up(tile) && !leads_down(tile)) {
        draw_text(drawing, (char[]){tile, '\0'}, centre, 0.5 * diameter, diameter, COLOUR_PAPER);
    }
}

bool drawing_ok(const Drawing *drawing) {
    return (!drawing->failed && !drawing->strings.failed) || fail_for_memory();
}

void drawing_free(Drawing *drawing) {
    free(drawing->shapes.items);
    outline_free(&drawing->paths);
    text_free(&drawing->strings);
}
