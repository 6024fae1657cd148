#include "text/json.h"

#include "base/number.h"

static void begin_value(Json *json, const char *name) {
    if (json->needs_comma)
        text_add(&json->text, ",");
    if (json->breaks_line)
        text_add(&json->text, "\n");
    if (name) {
        text_add_json(&json->text, name);
        text_add(&json->text, ":");
    }
    json->needs_comma = true;
    json->breaks_line = false;
}

void json_begin(Json *json, const char *name, char bracket) {
    begin_value(json, name);
    text_append(&json->text, &bracket, 1);
    json->needs_comma = false;
}

void json_end(Json *json, char bracket) {
    text_append(&json->text, &bracket, 1);
    json->needs_comma = true;
}

void json_string(Json *json, const char *name, const char *value) {
    begin_value(json, name);
    text_add_json(&json->text, value);
}

void json_character(Json *json, const char *name, char value) {
    json_string(json, name, (char[]){value, '\0'});
}

void json_whole(Json *json, const char *name, int64_t value) {
    char digits[NUMBER_SIZE + 1] = "-";
    *format_whole(digits + (value < 0), value < 0 ? -(uint64_t)value : (uint64_t)value) = '\0';
    json_literal(json, name, digits);
}

void json_real(Json *json, const char *name, double value, int digits) {
    begin_value(json, name);
    text_printf(&json->text, "%.*g", digits, value + 0.0); /* never -0 */
}

void json_reals(Json *json, const char *name, const double *values, int count, int digits) {
    json_begin(json, name, '[');
    for (int i = 0; i < count; i++)
        json_real(json, NULL, values[i], digits);
    json_end(json, ']');
}

void json_bool(Json *json, const char *name, bool value) {
    json_literal(json, name, value ? "true" : "false");
}

void json_literal(Json *json, const char *name, const char *value) {
    begin_value(json, name);
    text_add(&json->text, value ? value : "null");
}

void json_break(Json *json) {
    json->breaks_line = true;
}

void json_send(Json *json, Output *output) {
    output_take(output, &json->text);
}

void json_finish(Json *json, Output *output) {
    json_send(json, output);
    output_add(output, "\n");
}
