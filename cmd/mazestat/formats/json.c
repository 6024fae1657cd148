/* An object on a line for each record. */
#include "record.h"

static void add_repeats(Json *json, const Field *field) {
    json_begin(json, field->name, '{');
    for (int i = 0; i < field->repeats->count; i++) {
        char times[NUMBER_SIZE];
        *format_whole(times, (uint64_t)field->repeats->items[i].times) = '\0';
        json_whole(json, times, field->repeats->items[i].layouts);
    }
    json_end(json, '}');
}

static void write_json(const Record *record, bool is_first, Output *output) {
    (void)is_first;
    Json json = {0};
    json_begin(&json, NULL, '{');
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->repeats)
            add_repeats(&json, field);
        else if (field->text)
            json_string(&json, field->name, field->text);
        else
            json_literal(&json, field->name, field_literal(field));
    }
    json_end(&json, '}');
    json_finish(&json, output);
}

const RecordWriter json_writer = {write_json};
