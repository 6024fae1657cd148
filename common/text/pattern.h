/* Names and titles with fields: {n} is the item's place, {KEY} a header value, and {KEY:05} pads
 * it with zeros. {{ is a brace, and so is one that starts no field. */
#ifndef TEXT_PATTERN_H
#define TEXT_PATTERN_H

#include "text/header.h"

typedef enum { PATTERN_TEXT, PATTERN_PATH } PatternUse;

int pattern_field_count(const char *pattern);
bool pattern_has_field(const char *pattern, const char *key);

/* Fails on a missing key and, in a path, on a value that is not a plain name. */
bool pattern_expand(const char *pattern, PatternUse use, const Header *header, int64_t place,
                    Text *result);

#endif
