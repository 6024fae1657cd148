#include "base/byte_set.h"

#include "base/random.h"

#include <string.h>

static uint64_t hash_bytes(const char *bytes, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3U;
    return scramble(hash);
}

static ByteSetEntry *find_slot(const ByteSet *set, const char *bytes, size_t length,
                               uint64_t hash) {
    for (uint64_t at = hash;; at++) {
        ByteSetEntry *slot = &set->slots[at & (uint64_t)(set->capacity - 1)];
        if (!slot->bytes || (slot->hash == hash && slot->length == length &&
                             memcmp(slot->bytes, bytes, length) == 0))
            return slot;
    }
}

static bool grow(ByteSet *set) {
    ByteSet grown = {.count = set->count, .capacity = MAX(2 * set->capacity, 16)};
    grown.slots = NEW(ByteSetEntry, grown.capacity);
    if (!grown.slots)
        return false;
    for (int64_t i = 0; i < set->capacity; i++) {
        ByteSetEntry entry = set->slots[i];
        if (entry.bytes)
            *find_slot(&grown, entry.bytes, entry.length, entry.hash) = entry;
    }
    free(set->slots);
    *set = grown;
    return true;
}

int64_t *byte_set_value(ByteSet *set, const char *bytes, size_t length) {
    if (4 * set->count >= 3 * set->capacity && !grow(set))
        return NULL;
    uint64_t hash = hash_bytes(bytes, length);
    ByteSetEntry *slot = find_slot(set, bytes, length, hash);
    if (!slot->bytes) {
        *slot = (ByteSetEntry){duplicate(bytes, length), length, hash, 0};
        if (!slot->bytes)
            return NULL;
        set->count++;
    }
    return &slot->value;
}

int64_t byte_set_get(const ByteSet *set, const char *bytes, size_t length) {
    return set->count ? find_slot(set, bytes, length, hash_bytes(bytes, length))->value : 0;
}

int64_t byte_set_add(ByteSet *set, const char *bytes, size_t length) {
    int64_t *times = byte_set_value(set, bytes, length);
    return times ? ++*times : 0;
}

void byte_set_free(ByteSet *set) {
    for (int64_t i = 0; i < set->capacity; i++)
        free(set->slots[i].bytes);
    free(set->slots);
    *set = (ByteSet){0};
}
