/* Pictures of grids: one to a file, or several on a contact sheet or a page. */
#include "view.h"

#include <string.h>

#define MILLIMETRES_A_PIXEL (25.4 / 150)
#define PAGE_MARGIN (14 / MILLIMETRES_A_PIXEL)

enum { SHEET_CELL_PIXELS = 320 };

static const struct {
    const char *name;
    Vec2 millimetres;
} pages[] = {{"a4", {210, 297}}, {"letter", {215.9, 279.4}}, {0}};

const char *page_name(int index) {
    return pages[index].name;
}

static Vec2 page_size(const View *view) {
    return vec2_scale(pages[view->page].millimetres, 1 / MILLIMETRES_A_PIXEL);
}

static Vec2 printed_size(const View *view) {
    return vec2_sub(page_size(view), (Vec2){2 * PAGE_MARGIN, 2 * PAGE_MARGIN});
}

/* The first maze decides it for all on its sheet. */
static Vec2 cell_size(const View *view, const Panel *panel) {
    Vec2 natural = panel_size(panel);
    double aspect = CLAMP(natural.y / natural.x, 0.1, 10);
    if (view->page >= 0) {
        Vec2 room = printed_size(view);
        double width = room.x / MAX(view->sheet_columns, 1);
        double rows = view->sheet_columns ? MAX(round(room.y / (width * aspect)), 1) : 1;
        return (Vec2){width, room.y / rows};
    }
    if (view->size.width)
        return (Vec2){view->size.width, view->size.height};
    return view->sheet_columns ? (Vec2){SHEET_CELL_PIXELS, ceil(SHEET_CELL_PIXELS * aspect)}
                               : natural;
}

static Vec2 sheet_size(const View *view, const Sheet *sheet) {
    int columns = CLAMP(view->sheet_columns, 1, sheet->count),
        rows = (sheet->count - 1) / columns + 1;
    return view->page >= 0 ? page_size(view)
                           : (Vec2){columns * sheet->cell.x, rows * sheet->cell.y};
}

bool sheet_add(Job *job, const View *view, Sheet *sheet, const Panel *panel) {
    if (!sheet->count) {
        sheet->cell = cell_size(view, panel);
        if (!header_merge(&sheet->header, &panel->grid->header))
            return false;
    }
    int columns = MAX(view->sheet_columns, 1), row = sheet->count / columns;
    double margin = view->page >= 0 ? PAGE_MARGIN : 0;
    Vec2 corner = {margin + sheet->count % columns * sheet->cell.x, margin + row * sheet->cell.y};
    sheet->count++;
    Vec2 size = sheet_size(view, sheet);
    bool is_full = !view->sheet_columns ||
                   (view->page >= 0 &&
                    sheet->count == columns * nearest_int(printed_size(view).y / sheet->cell.y));
    return (writer_of(job)->write_shapes ||
            check_size((int64_t)size.x, (int64_t)size.y, 1, "pixels")) &&
           draw_panel(&sheet->drawing, panel, corner, sheet->cell) &&
           (!is_full || sheet_finish(job, view, sheet, true));
}

static bool write_sheet(const Job *job, const View *view, const Sheet *sheet, Output *output) {
    Vec2 size = sheet_size(view, sheet);
    if (writer_of(job)->write_shapes) {
        writer_of(job)->write_shapes(&sheet->drawing, size,
                                     view->page >= 0 ? MILLIMETRES_A_PIXEL : 0, &sheet->header,
                                     output);
        return true;
    }
    Canvas canvas;
    if (!canvas_create(&canvas, nearest_int(size.x), nearest_int(size.y)))
        return false;
    memset(canvas.bytes, 255, 3 * (size_t)canvas.width * (size_t)canvas.height);
    bool ok = drawing_paint(&sheet->drawing, &canvas) &&
              writer_of(job)->write_pixels(&canvas, &sheet->header, output);
    free(canvas.bytes);
    return ok;
}

bool sheet_finish(Job *job, const View *view, Sheet *sheet, bool ok) {
    if (ok && sheet->count) {
        Output *output = destination_begin(&job->destination, &sheet->header);
        ok = output && write_sheet(job, view, sheet, output) && destination_end(&job->destination);
    }
    drawing_free(&sheet->drawing);
    header_free(&sheet->header);
    *sheet = (Sheet){0};
    return ok;
}
