/* Pictures of kinds that no tool writes, from samples in decimal on standard input.
 * probe png WIDTH HEIGHT CHANNELS BITS [ORIENTATION]: grey or RGB, with alpha if CHANNELS is even.
 * probe jpeg WIDTH HEIGHT CHANNELS [ORIENTATION]: grey, RGB or inverted CMYK. Each pixel becomes a
 * flat block of 8x8, which every decoder restores exactly. */
#include "probe.h"

static Bytes new_bytes(int room) {
    return (Bytes){allocate((size_t)room, 1), 0};
}

static void add(Bytes *bytes, const char *more, size_t size) {
    memcpy(bytes->at + bytes->size, more, size);
    bytes->size += size;
}

static void add_big_endian(Bytes *bytes, uint32_t value, int size) {
    while (size--)
        bytes->at[bytes->size++] = (char)(value >> 8 * size & 255);
}

static void put_big_endian(uint32_t value, int size) {
    while (size--)
        putchar((int)(value >> 8 * size & 255));
}

static int next_sample(char **text) {
    const char *before = *text;
    long sample = strtol(before, text, 10);
    require(*text != before, "too few samples");
    return (int)sample;
}

/* Little-endian, with another tag before the orientation. */
static void add_exif(Bytes *bytes, const char *orientation) {
    add(bytes, "II*\0\10\0\0\0\2\0", 10);
    add(bytes, "\0\1\4\0\1\0\0\0\3\0\0\0", 12);
    add(bytes, "\22\1\3\0\1\0\0\0", 8);
    add(bytes, (char[8]){(char)atoi(orientation)}, 8);
}

static uint32_t extend_crc(uint32_t crc, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        crc ^= (uint8_t)bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return crc;
}

/* Empties `body`. */
static void put_chunk(const char *name, Bytes *body) {
    put_big_endian((uint32_t)body->size, 4);
    fputs(name, stdout);
    fwrite(body->at, 1, body->size, stdout);
    put_big_endian(~extend_crc(extend_crc(UINT32_MAX, name, 4), body->at, body->size), 4);
    body->size = 0;
}

/* A zlib stream with a stored block for each row. */
static void add_rows(Bytes *body, int rows, int samples, int size) {
    char *text = read_file(NULL).at;
    uint32_t low = 1, high = 0, length = (uint32_t)(1 + samples * size);
    uint32_t swapped = length >> 8 | (length & 255) << 8;
    add(body, "\170\1", 2);
    for (int y = 0; y < rows; y++) {
        add_big_endian(body, y == rows - 1, 1);
        add_big_endian(body, swapped << 16 | (swapped ^ FULL), 4);
        add_big_endian(body, 0, 1);
        for (int i = 0; i < samples; i++)
            add_big_endian(body, (uint32_t)next_sample(&text), size);
        for (size_t i = body->size - length; i < body->size; i++) {
            low = (low + (uint8_t)body->at[i]) % 65521;
            high = (high + low) % 65521;
        }
    }
    add_big_endian(body, high << 16 | low, 4);
}

void probe_png(char **arguments) {
    int width = atoi(arguments[0]), height = atoi(arguments[1]), channels = atoi(arguments[2]);
    int bits = atoi(arguments[3]);
    Bytes body = new_bytes(64 + height * (6 + 2 * width * channels));
    fputs("\211PNG\r\n\32\n", stdout);
    add_big_endian(&body, (uint32_t)width, 4);
    add_big_endian(&body, (uint32_t)height, 4);
    add(&body, (char[5]){(char)bits, (char)((channels > 2 ? 2 : 0) + (channels % 2 ? 0 : 4))}, 5);
    put_chunk("IHDR", &body);
    if (arguments[4]) {
        add_exif(&body, arguments[4]);
        put_chunk("eXIf", &body);
    }
    add_rows(&body, height, width * channels, bits / 8);
    put_chunk("IDAT", &body);
    put_chunk("IEND", &body);
}

/* Empties `body`. */
static void put_segment(uint32_t marker, Bytes *body) {
    put_big_endian(0xff00 | marker, 2);
    put_big_endian((uint32_t)body->size + 2, 2);
    fwrite(body->at, 1, body->size, stdout);
    body->size = 0;
}

static void put_bits(uint32_t bits, int count) {
    static uint32_t byte = 1; /* the leading 1 shows when it is full */
    while (count--) {
        byte = byte << 1 | (bits >> count & 1);
        if (byte < 256)
            continue;
        putchar((int)(byte & 255));
        if (byte == 511)
            putchar(0);
        byte = 1;
    }
}

/* Every step is 8. A mean's code is its size in four bits, and a 0 ends the block. */
static void put_tables(Bytes *body) {
    add_big_endian(body, 0, 1);
    for (int i = 0; i < 64; i++)
        add_big_endian(body, 8, 1);
    put_segment(0xdb, body);
    add(body, (char[17]){[4] = 9}, 17);
    add(body, "\0\1\2\3\4\5\6\7\10", 9);
    add(body, (char[18]){0x10, 1}, 18);
    put_segment(0xc4, body);
}

static void put_blocks(int count, int channels) {
    char *text = read_file(NULL).at;
    int last[4] = {128, 128, 128, 128};
    for (int i = 0; i < count * channels; i++) {
        int step = next_sample(&text) - last[i % channels], size = 0;
        last[i % channels] += step;
        while (abs(step) >> size)
            size++;
        put_bits((uint32_t)size, 4);
        put_bits((uint32_t)(step - (step < 0)), size);
        put_bits(0, 1);
    }
    put_bits(UINT32_MAX, 7);
}

void probe_jpeg(char **arguments) {
    int width = atoi(arguments[0]), height = atoi(arguments[1]);
    int channels = clamp(atoi(arguments[2]), 1, 4);
    Bytes body = new_bytes(128);
    put_big_endian(0xffd8, 2);
    if (arguments[3]) {
        add(&body, "Exif\0", 6);
        add_exif(&body, arguments[3]);
        put_segment(0xe1, &body);
    }
    put_tables(&body);
    add_big_endian(&body, 8, 1);
    add_big_endian(&body, (uint32_t)(8 * height << 16 | 8 * width), 4);
    add_big_endian(&body, (uint32_t)channels, 1);
    for (int i = 0; i < channels; i++)
        add(&body, (char[]){"RGBK"[i], 0x11, 0}, 3);
    put_segment(0xc0, &body);
    add_big_endian(&body, (uint32_t)channels, 1);
    for (int i = 0; i < channels; i++)
        add(&body, (char[]){"RGBK"[i], 0}, 2);
    add(&body, "\0\77", 3);
    put_segment(0xda, &body);
    put_blocks(width * height, channels);
    put_big_endian(0xffd9, 2);
}
