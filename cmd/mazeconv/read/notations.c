#include "read/notations.h"

#include "base/content.h"
#include "grid/grid_file.h"
#include "grid/rows.h"
#include "grid/titles.h"
#include "grid/widths.h"

#include <string.h>

/* It has no `starts`, since it is tried last, and no `read`, since grid_read() may find none. */
const Notation native_notation = {"maze", "a grid of '#'"};

static const Notation *const notations[] = {&native_notation, &ascii_notation, &movingai_notation,
                                            &csv_notation, NULL};

const Notation *notation_at(int index) {
    return notations[index];
}

/* NULL for a title or a blank line. */
static const Notation *notation_of(Input *input, const Notation *wanted) {
    const char *line = input->text.items + strspn(input->text.items, " \t");
    if (wanted)
        return wanted->starts(line) ? wanted : NULL;
    for (const Notation *const *each = notations; *each; each++) {
        if (!(*each)->starts || !(*each)->starts(line))
            continue;
        /* Numbers above a grid or line art are its title, such as its size. */
        bool is_title =
            *each == &csv_notation && input_peek(input) > 0 && strchr("#%+o", input_peek(input));
        return is_title ? NULL : *each;
    }
    return *line == '%' || classify_line(&input->text) == LINE_ROW ? &native_notation : NULL;
}

static ReadResult refuse_unknown(const Input *input, const Notation *wanted, long line) {
    Text known = {0};
    for (int i = 0; notations[i]; i++)
        text_printf(&known, "%s%s",
                    !i                 ? ""
                    : notations[i + 1] ? ", "
                                       : " or ",
                    notations[i]->looks);
    if (wanted)
        error_set("expected %s", wanted->looks);
    else
        error_set("the format is not known: expected %s", text_string(&known));
    text_free(&known);
    error_locate(input->name, line);
    return READ_FAILED;
}

ReadResult read_any(Input *input, Reading *reading, Grid *grid) {
    const Notation *wanted = reading->notation, *found = NULL;
    if (wanted == &native_notation || input_content(input) != CONTENT_OTHER)
        return grid_read(input, grid);
    if (!check_not_foreign(input))
        return READ_FAILED;
    while (!found) {
        ReadResult result = input_line(input);
        if (result == READ_END && input->line && !input->item_line)
            return refuse_unknown(input, wanted, 1);
        if (result != READ_ITEM)
            return result;
        found = notation_of(input, wanted);
        if (!found && !skip_title(input))
            return refuse_unknown(input, wanted, input->line);
    }
    reading->notation = found;
    input->repeat = true;
    input->item_line = input->line;
    if (found == &native_notation)
        return grid_read(input, grid);
    bool ok = found->read(input, reading, grid) && (grid->pitch > 0 || grid_measure_pitch(grid)) &&
              grid_restate_keys(grid);
    return ok ? READ_ITEM : READ_FAILED;
}
