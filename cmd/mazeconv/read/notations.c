#include "read/notations.h"

#include "base/content.h"
#include "grid/grid_file.h"
#include "grid/rows.h"
#include "grid/titles.h"
#include "grid/widths.h"

#include <string.h>

/* AS_ANY for a title or a blank line. */
static int notation_of(const Text *line, int wanted) {
    const char *text = line->items + strspn(line->items, " \t");
    if ((wanted == AS_ANY || wanted == AS_MOVINGAI) && starts_movingai(text))
        return AS_MOVINGAI;
    if ((wanted == AS_ANY || wanted == AS_ASCII) && starts_ascii(text))
        return AS_ASCII;
    if ((wanted == AS_ANY || wanted == AS_CSV) && starts_csv(text))
        return AS_CSV;
    if (wanted == AS_ANY && (*text == '%' || classify_line(line) == LINE_ROW))
        return AS_MAZE;
    return AS_ANY;
}

static ReadResult refuse_unknown(const Input *input, int wanted, long line) {
    static const char *const expected[] = {
        [AS_ASCII] = "line art whose first line is like +--+--+ or o---o---o",
        [AS_MOVINGAI] = "a map that starts with 'type octile'",
        [AS_CSV] = "rows of numbers",
    };
    if (wanted != AS_ANY)
        error_set("expected %s", expected[wanted]);
    else
        error_set("the format is not known: expected a grid of '#', line art like +--+, a MovingAI "
                  "map or rows of numbers (json and tiled are for output only)");
    error_locate(input->name, line);
    return READ_FAILED;
}

ReadResult read_any(Input *input, Reading *reading, Grid *grid) {
    static bool (*const readers[])(Input *, Reading *, Grid *) = {
        [AS_ASCII] = read_ascii, [AS_MOVINGAI] = read_movingai, [AS_CSV] = read_csv};
    if (reading->notation == AS_MAZE || input_content(input) != CONTENT_OTHER)
        return grid_read(input, grid);
    if (!check_not_foreign(input))
        return READ_FAILED;
    int notation = AS_ANY;
    while (notation == AS_ANY) {
        ReadResult result = input_line(input);
        if (result == READ_END && input->line && !input->item_line)
            return refuse_unknown(input, reading->notation, 1);
        if (result != READ_ITEM)
            return result;
        notation = notation_of(&input->text, reading->notation);
        /* Numbers above a grid or line art are its title, such as its size. */
        if (notation == AS_CSV && reading->notation == AS_ANY && input_peek(input) > 0 &&
            strchr("#%+o", input_peek(input)))
            notation = AS_ANY;
        if (notation == AS_ANY && !skip_title(input))
            return refuse_unknown(input, reading->notation, input->line);
    }
    input->repeat = true;
    input->item_line = input->line;
    if (notation == AS_MAZE)
        return grid_read(input, grid);
    bool ok = readers[notation](input, reading, grid) &&
              (grid->pitch > 0 || grid_measure_pitch(grid)) && grid_restate_keys(grid);
    reading->notation = notation;
    return ok ? READ_ITEM : READ_FAILED;
}
