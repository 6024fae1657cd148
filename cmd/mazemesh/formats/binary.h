/* Little-endian numbers, as STL and GLB have them. Each returns the end of what it wrote. */
#ifndef MAZEMESH_FORMATS_BINARY_H
#define MAZEMESH_FORMATS_BINARY_H

#include <stdint.h>
#include <string.h>

static inline char *put_16(char *to, uint32_t value) {
    to[0] = (char)(value & 255);
    to[1] = (char)(value >> 8 & 255);
    return to + 2;
}

static inline char *put_32(char *to, uint32_t value) {
    return put_16(put_16(to, value), value >> 16);
}

static inline char *put_float(char *to, double value) {
    float single = (float)value;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return put_32(to, bits);
}

#endif
