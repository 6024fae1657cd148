#include "text/pattern.h"

#include "base/number.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    char key[64];
    int width;
    size_t length; /* of the whole field, braces included; 0 if there is none */
} Field;

static Field field_at(const char *text) {
    Field field = {0};
    if (*text != '{')
        return field;
    size_t at = 1;
    for (; at < sizeof field.key && text[at] && !strchr("{}:/ ", text[at]); at++)
        field.key[at - 1] = text[at];
    if (at > 1 && text[at] == ':')
        for (at++; isdigit((unsigned char)text[at]) && field.width < 100; at++)
            field.width = field.width * 10 + (text[at] - '0');
    field.length = at > 1 && text[at] == '}' ? at + 1 : 0;
    return field;
}

static bool is_doubled_brace(const char *text) {
    return starts_with(text, "{{") || starts_with(text, "}}");
}

int pattern_field_count(const char *pattern) {
    int count = 0;
    for (; *pattern; pattern += is_doubled_brace(pattern) ? 2 : 1)
        count += field_at(pattern).length > 0;
    return count;
}

bool pattern_has_field(const char *pattern, const char *key) {
    for (; *pattern; pattern += is_doubled_brace(pattern) ? 2 : 1) {
        Field field = field_at(pattern);
        if (field.length && strcmp(field.key, key) == 0)
            return true;
    }
    return false;
}

static bool is_plain_name(const char *value) {
    for (const char *c = value; *c; c++)
        if (*c == '/' || *c == '\\' || iscntrl((unsigned char)*c))
            return false;
    return value[strspn(value, ".")] != '\0';
}

bool pattern_expand(const char *pattern, PatternUse use, const Header *header, int64_t place,
                    Text *result) {
    char digits[NUMBER_SIZE];
    *format_whole(digits, (uint64_t)place) = '\0';
    for (const char *at = pattern; *at;) {
        Field field = field_at(at);
        if (!field.length) {
            text_append(result, at, 1);
            at += is_doubled_brace(at) ? 2 : 1;
            continue;
        }
        const char *value = strcmp(field.key, "n") == 0 ? digits : header_get(header, field.key);
        if (!value)
            return fail("'%s' needs the key '%s', which the item lacks; {n} always works", pattern,
                        field.key);
        if (use == PATTERN_PATH && !is_plain_name(value))
            return fail("%s=%.60s is not a plain file name, and could leave the folder", field.key,
                        value);
        for (int length = (int)strlen(value); length < field.width; length++)
            text_add(result, "0");
        text_add(result, value);
        at += field.length;
    }
    return text_ok(result);
}
