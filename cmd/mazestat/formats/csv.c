/* A row for each record, under a row of names. */
#include "record.h"

#include <string.h>

/* No spreadsheet may take it for a formula. */
static void add_quoted(Text *row, const char *text) {
    text_add(row, *text && strchr("=+-@\t\r\n ", *text) ? "\"'" : "\"");
    for (int length; *text; text += MAX(length, 1)) {
        length = printable_length(text);
        text_add(row, *text == '"' ? "\"" : length ? "" : "?");
        text_append(row, text, (size_t)length);
    }
    text_add(row, "\"");
}

static void write_csv(const Record *record, bool is_first, Output *output) {
    const Field *end = record->fields + record->count;
    Text rows = {0};
    for (const Field *field = record->fields; is_first && field < end; field++)
        text_printf(&rows, "%s%s", field->name, field + 1 < end ? "," : "\n");
    for (const Field *field = record->fields; field < end; field++) {
        if (field->repeats)
            format_repeats(field->repeats, &rows);
        else if (field->text)
            add_quoted(&rows, field->text);
        else if (field_literal(field))
            text_add(&rows, field_literal(field));
        text_add(&rows, field + 1 < end ? "," : "\n");
    }
    output_take(output, &rows);
}

const RecordWriter csv_writer = {write_csv};
