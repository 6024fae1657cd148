/* SplitMix64 (Steele, Lea and Flood, "Fast Splittable Pseudorandom Number Generators").
 * Seeds give the same mazes for ever, so nothing here may change. Draw once a statement: C leaves
 * the order within one open. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static inline uint64_t random_bits(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    return scramble(random->state);
}

/* One seed has many independent streams: one for each level of a stack, say. */
static inline Random random_from(uint64_t seed, uint64_t stream) {
    Random seeder = {seed};
    return (Random){scramble(random_bits(&seeder) + stream)};
}

/* Uniform in 0 .. bound - 1, by Lemire's multiplication with rejection. bound is positive. */
static inline int random_below(Random *random, int bound) {
    uint32_t range = (uint32_t)bound;
    for (;;) {
        uint64_t product = (random_bits(random) >> 32) * range;
        if ((uint32_t)product >= range || (uint32_t)product >= -range % range)
            return (int)(product >> 32);
    }
}

/* Uniform in 0 .. 11. For a bound of 1 to 4 it draws as random_below() does, whose result is this
 * times the bound over 12. The bound matters once in 2^32 draws, so the processor need not wait. */
static inline int random_twelfth(Random *random, int bound) {
    for (;;) {
        uint64_t bits = random_bits(random) >> 32;
        if (LIKELY(bits != 0) || bound != 3)
            return (int)(bits * 12 >> 32);
    }
}

/* What random_below() will most likely give after `skip` other draws. It draws nothing. */
static inline int random_foresee(Random random, int skip, int bound) {
    while (skip--)
        random_bits(&random);
    return (int)((random_bits(&random) >> 32) * (uint32_t)bound >> 32);
}

/* Uniform in [0, 1). */
static inline double random_fraction(Random *random) {
    return (double)(int64_t)(random_bits(random) >> 11) * 0x1p-53;
}

static inline bool random_coin(Random *random) {
    return random_bits(random) >> 63;
}

static inline void random_shuffle(Random *random, int *items, int count) {
    /* The draws come a batch ahead of the swaps, so that a long list's cache misses overlap. */
    enum { BATCH = 64 };
    for (int first = 1; first < count; first += BATCH) {
        int others[BATCH], length = MIN(BATCH, count - first);
        for (int i = 0; i < length; i++) {
            others[i] = random_below(random, first + i + 1);
            PREFETCH(&items[others[i]]);
        }
        for (int i = 0; i < length; i++) {
            int item = items[first + i];
            items[first + i] = items[others[i]];
            items[others[i]] = item;
        }
    }
}

#endif
