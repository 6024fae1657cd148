#include "base/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static bool make_room(Text *text, size_t length) {
    text->failed = text->failed || length >= INT_MAX || !RESERVE(text, (int)length + 1);
    return !text->failed;
}

void text_append(Text *text, const char *bytes, size_t length) {
    if (!make_room(text, length))
        return;
    memcpy(text->items + text->count, bytes, length);
    text->count += (int)length;
    text->items[text->count] = '\0';
}

void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}

void text_printf(Text *text, const char *format, ...) {
    for (size_t room = 64; make_room(text, room);) {
        va_list arguments;
        va_start(arguments, format);
        int length = vsnprintf(text->items + text->count, room + 1, format, arguments);
        va_end(arguments);
        if ((size_t)length <= room) {
            text->count += length;
            return;
        }
        room = (size_t)length;
    }
}

const char *text_string(const Text *text) {
    return text->count ? text->items : "";
}

bool text_ok(const Text *text) {
    return !text->failed || fail_for_memory();
}

void text_free(Text *text) {
    free(text->items);
    *text = (Text){0};
}

int printable_length(const char *string) {
    static const unsigned least[] = {0, 0, 0xa0, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)string;
    if (bytes[0] < 0xc0)
        return bytes[0] >= ' ' && bytes[0] < 0x7f;
    int length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    unsigned code = bytes[0] & (0xffU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool reserved = (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff;
    return code >= least[length] && code <= 0x10ffff && !reserved ? length : 0;
}

static bool is_printable(const char *string) {
    while (printable_length(string))
        string += printable_length(string);
    return !*string;
}

void text_add_shell_word(Text *text, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_+-.,:/@";
    if (*word && !word[strspn(word, plain)]) {
        text_add(text, word);
        return;
    }
    bool escaped = !is_printable(word);
    text_add(text, escaped ? "$'" : "'");
    for (; *word; word++) {
        if (escaped && (*word == '\'' || *word == '\\' || printable_length(word) != 1))
            text_printf(text, "\\%03o", (unsigned char)*word);
        else if (*word == '\'')
            text_add(text, "'\\''");
        else
            text_append(text, word, 1);
    }
    text_add(text, "'");
}

void text_add_json(Text *text, const char *string) {
    text_add(text, "\"");
    while (*string) {
        size_t plain = 0;
        while (string[plain] >= ' ' && string[plain] < 0x7f && string[plain] != '"' &&
               string[plain] != '\\')
            plain++;
        text_append(text, string, plain);
        string += plain;
        if (!*string)
            break;
        int length = printable_length(string);
        if (*string == '"' || *string == '\\')
            text_add(text, "\\");
        if (length)
            text_append(text, string, (size_t)length);
        else
            text_printf(text, "\\u%04x", (unsigned char)*string);
        string += MAX(length, 1);
    }
    text_add(text, "\"");
}

bool starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, " \t");
    char *end = word + strcspn(word, " \t");
    *rest = end + (*end != '\0');
    *end = '\0';
    return *word ? word : NULL;
}
