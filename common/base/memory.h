/* Allocation that reports failure through error.h, and growable arrays. Release with free(). */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/error.h"

#include <stddef.h>
#include <stdlib.h>

/* Zeroed. */
void *allocate(int64_t count, size_t size);
#define NEW(Type, count) ((Type *)allocate(count, sizeof(Type)))

/* The same, for a block that will all be used: a large one then costs fewer page faults. */
void *allocate_dense(int64_t count, size_t size);
#define NEW_DENSE(Type, count) ((Type *)allocate_dense(count, sizeof(Type)))

/* A copy of the bytes, followed by a NUL. */
char *duplicate(const char *bytes, size_t length);

/* An array that starts zeroed and owns `items`. */
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        int count, capacity;                                                                       \
    }

typedef ARRAY(int) Ints;

/* Makes room for `more` items; false if memory ran out. */
#define RESERVE(array, more)                                                                       \
    ((array)->capacity - (array)->count >= (more) ||                                               \
     ((array)->items = array_grow((array)->items, &(array)->capacity,                              \
                                  (int64_t)(array)->count + (more), sizeof *(array)->items),       \
      (array)->capacity - (array)->count >= (more)))

#define PUSH(array, ...)                                                                           \
    (RESERVE(array, 1) && ((array)->items[(array)->count++] = (__VA_ARGS__), true))

/* Returns the items, moved or not; the capacity is unchanged on failure. */
void *array_grow(void *items, int *capacity, int64_t needed, size_t size);

#endif
