/* The few compiler extensions that we use. None of them changes a result. */
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

#include <limits.h> /* defines __GLIBC__ */
#include <stdint.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 6")
#define PREFETCH(address) __builtin_prefetch(address)
#define LIKELY(condition) __builtin_expect(condition, 1)
#define LOWEST_BIT(bits) __builtin_ctz(bits)

/* Eight floats, at any address; arithmetic works on each by itself. */
typedef float Floats __attribute__((vector_size(32), aligned(4), may_alias));

/* Compiles a function for AVX2 as well as for the baseline; the loader picks one. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(PORTABLE)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#endif
