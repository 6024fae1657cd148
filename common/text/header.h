/* What travels with an item from tool to tool: its keys, and the lines that say how it was made. */
#ifndef TEXT_HEADER_H
#define TEXT_HEADER_H

#include "base/input.h"
#include "base/text.h"
#include "text/json.h"

enum { FORMAT_VERSION = 1 };

typedef struct {
    char *name;
    char *value; /* decoded; lives in the same block as the name */
} Key;

/* Starts zeroed. */
typedef struct {
    ARRAY(Key) keys; /* in the order of arrival; names differ */
    Text notes;      /* whole lines of printable UTF-8: "cmd ..." and comments */
} Header;

/* NULL if absent. */
const char *header_get(const Header *header, const char *name);

/* 0 if absent. Readers have checked that the lengths, pitch and wall, are positive numbers. */
double header_length(const Header *header, const char *name);

/* 0 unless it is a whole number. */
int header_whole(const Header *header, const char *name);
bool header_set(Header *header, const char *name, const char *value);
bool header_set_whole(Header *header, const char *name, uint64_t value);
bool header_set_real(Header *header, const char *name, double value);
void header_remove(Header *header, const char *name);

/* Whether a comment, without its sign, is the line of keys: "maze 1 key=value ...", and not a
 * remark such as "maze 20x20" or "maze 2 of 10". */
bool is_key_line(const char *line);

/* Takes the keys from such a line, which it cuts up. */
bool header_parse_keys(Header *header, char *line);

bool header_add_note(Header *header, const char *line);

void header_format_keys(const Header *header, Text *text);
/* Appends the line of keys and the notes, with `sign` before each line. */
void header_format(const Header *header, const char *sign, Text *text);

/* Adds the members "keys" and "commands" to an object. */
void header_format_json(const Header *header, Json *json);

/* Adds the keys and notes of `from` after those that `to` has. */
bool header_merge(Header *to, const Header *from);

void header_free(Header *header);

#endif
