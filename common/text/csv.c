#include "text/csv.h"

#include <stdbool.h>
#include <string.h>

char cell_separator(const char *line) {
    bool seen[256] = {false}, quoted = false;
    size_t length = strlen(line), first = strspn(line, "\t ");
    while (length && line[length - 1] == '\t')
        length--;
    for (size_t i = first; i < length; i++) {
        quoted ^= line[i] == '"';
        seen[(unsigned char)line[i]] |= !quoted;
    }
    bool tab_is_padding = strstr(line, ",\t") || strstr(line, ";\t");
    return (char)(seen['\t'] && !tab_is_padding ? '\t' : seen[';'] ? ';' : seen[','] ? ',' : ' ');
}

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

char *next_cell(char **rest, char separator) {
    char *from = *rest;
    if (!from)
        return NULL;
    while (is_blank(*from) && (*from != separator || separator == ' '))
        from++;
    char *cell = from, *to = from;
    for (bool quoted = false; *from; from++) {
        if (!quoted && (*from == separator || (separator == ' ' && *from == '\t')))
            break;
        if (*from == '"')
            quoted = !quoted;
        else
            *to++ = *from;
    }
    *rest = *from ? from + 1 : NULL;
    while (to > cell && is_blank(to[-1]))
        to--;
    *to = '\0';
    return cell;
}
