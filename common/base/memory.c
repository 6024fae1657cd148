#include "base/memory.h"

#include <limits.h>
#include <string.h>
#include <sys/mman.h>

void *allocate(int64_t count, size_t size) {
    void *block = (uint64_t)count <= SIZE_MAX / size ? calloc((size_t)MAX(count, 1), size) : NULL;
    if (!block)
        fail_for_memory();
    return block;
}

void *allocate_dense(int64_t count, size_t size) {
    char *block = allocate(count, size);
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)1 << 21;
    size_t bytes = (size_t)count * size, before = -(uintptr_t)block % huge_page;
    if (block && bytes >= before + huge_page) /* only advice, so it may fail */
        madvise(block + before, (bytes - before) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
    return block;
}

char *duplicate(const char *bytes, size_t length) {
    char *copy = NEW(char, (int64_t)length + 1);
    if (copy && length)
        memcpy(copy, bytes, length);
    return copy;
}

void *array_grow(void *items, int *capacity, int64_t needed, size_t size) {
    int64_t wanted = MIN(MAX(needed, 2 * (int64_t)*capacity + 16), INT_MAX);
    bool countable = wanted >= needed && (uint64_t)wanted <= SIZE_MAX / size;
    void *grown = countable ? realloc(items, (size_t)wanted * size) : NULL;
    if (!grown) {
        fail_for_memory();
        return items;
    }
    *capacity = (int)wanted;
    return grown;
}
