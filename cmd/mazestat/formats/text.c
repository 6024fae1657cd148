/* A line for each field, and a blank line between records. */
#include "record.h"

#include <string.h>

static void write_text(const Record *record, bool is_first, Output *output) {
    static const char column[] = "                      ";
    Text text = {0};
    text_add(&text, is_first ? "" : "\n");
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        text_add(&text, field->name);
        text_add(&text, column + MIN(strlen(field->name), sizeof column - 2));
        if (field->repeats)
            format_repeats(field->repeats, &text);
        else if (field->text)
            text_add_json(&text, field->text);
        else
            text_add(&text, field_literal(field) ? field_literal(field) : "-");
        text_add(&text, "\n");
    }
    output_take(output, &text);
}

const RecordWriter text_writer = {write_text};
