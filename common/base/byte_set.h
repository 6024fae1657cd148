/* Keeps a number for each of a set of byte strings. Two that differ are never taken for one. */
#ifndef BASE_BYTE_SET_H
#define BASE_BYTE_SET_H

#include "base/memory.h"

typedef struct {
    char *bytes; /* NULL in an empty slot */
    size_t length;
    uint64_t hash;
    int64_t value;
} ByteSetEntry;

/* Starts zeroed. */
typedef struct {
    ByteSetEntry *slots;
    int64_t count, capacity;
} ByteSet;

/* Adds the string, with 0, if it is new. The pointer holds until the next one is added; it is NULL
 * if memory ran out. */
int64_t *byte_set_value(ByteSet *set, const char *bytes, size_t length);
/* 0 if it is absent. */
int64_t byte_set_get(const ByteSet *set, const char *bytes, size_t length);
/* Counts the string. Returns how often it has now been added, or 0 if memory ran out. */
int64_t byte_set_add(ByteSet *set, const char *bytes, size_t length);

void byte_set_free(ByteSet *set);

#endif
