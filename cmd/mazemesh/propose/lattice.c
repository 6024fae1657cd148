#include "propose/lattice.h"

#include "propose/profile.h"

/* Sums the steps between neighbours: by column into `across`, and returns the row's downwards. */
VECTORISED static uint32_t sum_steps(const uint16_t *row, const uint16_t *below, int width,
                                     uint32_t *restrict across) {
    uint32_t down = 0;
    for (int x = 0; x < width - 1; x++) {
        across[x] += (uint32_t)abs(row[x + 1] - row[x]);
        down += (uint32_t)abs(below[x] - row[x]);
    }
    return down;
}

static bool find_peaks(Lattice *lattice, const uint32_t *sums, int samples, Ints *lines) {
    uint32_t least = (uint32_t)(lattice->top - lattice->floor) / 8;
    for (int i = 1; i < samples - 2; i++) {
        if (sums[i] <= least || sums[i] <= sums[i - 1] || sums[i] < sums[i + 1])
            continue;
        int room = lines->count ? (i - lines->items[lines->count - 1] + 1) / 2 : i + 1;
        lattice->reach = MIN(lattice->reach, MIN(room, samples - 1 - i));
        if (!PUSH(lines, i))
            return false;
    }
    return true;
}

static int tile_sample(const Lattice *lattice, int axis, int tile) {
    return tile ? lattice->lines[axis].items[tile - 1] + lattice->reach : 0;
}

bool lattice_find(Lattice *lattice, const Field *field, int floor, int top) {
    *lattice = (Lattice){field, floor, top, .reach = LONGEST_SECTION / 2};
    uint32_t *sums = NEW(uint32_t, field->width + field->height);
    for (int y = 0; sums && y < field->height; y++) {
        const uint16_t *row = &field->samples[y * field->stride];
        sums[field->width + y] =
            sum_steps(row, y + 1 < field->height ? row + field->stride : row, field->width, sums);
    }
    bool ok = sums && find_peaks(lattice, sums, field->width, &lattice->lines[ACROSS]) &&
              find_peaks(lattice, sums + field->width, field->height, &lattice->lines[DOWN]);
    free(sums);
    int columns = lattice->lines[ACROSS].count + 1, rows = lattice->lines[DOWN].count + 1;
    if (!ok || !(lattice->is_wall = NEW(bool, columns *rows)))
        return false;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            lattice->is_wall[row * columns + column] =
                2 * field_at(field, tile_sample(lattice, ACROSS, column),
                             tile_sample(lattice, DOWN, row)) >
                floor + top;
    return true;
}

void lattice_free(Lattice *lattice) {
    free(lattice->lines[ACROSS].items);
    free(lattice->lines[DOWN].items);
    free(lattice->is_wall);
}

Posture lattice_posture(const Lattice *lattice, Point crossing, int reach) {
    int left = lattice_has_wall(lattice, crossing.x, crossing.y) +
               lattice_has_wall(lattice, crossing.x, crossing.y + 1);
    int above = lattice_has_wall(lattice, crossing.x, crossing.y) +
                lattice_has_wall(lattice, crossing.x + 1, crossing.y);
    int walls = left + lattice_has_wall(lattice, crossing.x + 1, crossing.y) +
                lattice_has_wall(lattice, crossing.x + 1, crossing.y + 1);
    if (walls % 2 == 0)
        return (Posture){0};
    int x = lattice->lines[ACROSS].items[crossing.x], y = lattice->lines[DOWN].items[crossing.y];
    return (Posture){
        {left == 1 ? x + reach : x + 1 - reach, above == 1 ? y + reach : y + 1 - reach},
        {left == 1 ? -1 : 1, above == 1 ? -1 : 1},
        walls == 3};
}

void lattice_window(const Lattice *lattice, Posture posture, int reach, uint16_t *window) {
    int base = posture.is_inverted ? lattice->floor + lattice->top : 0,
        sign = posture.is_inverted ? -1 : 1;
    for (int y = 0; y < 2 * reach; y++)
        for (int x = 0; x < 2 * reach; x++)
            *window++ = (uint16_t)(base + sign * field_at(lattice->field,
                                                          posture.origin.x + x * posture.ways.x,
                                                          posture.origin.y + y * posture.ways.y));
}

int64_t lattice_count_corners(const Lattice *lattice) {
    int64_t count = 0;
    for (Point at = {0, 0}; at.y < lattice->lines[DOWN].count; at.y++)
        for (at.x = 0; at.x < lattice->lines[ACROSS].count; at.x++)
            count += lattice_posture(lattice, at, 0).ways.x != 0;
    return count;
}

int lattice_snap(const Lattice *lattice, int axis, int sample, int reach) {
    const Ints *lines = &lattice->lines[axis];
    int next = 0;
    while (next < lines->count && lines->items[next] < sample)
        next++;
    int least = next ? lines->items[next - 1] + reach : sample;
    int most = next < lines->count ? lines->items[next] + 1 - reach : INT_MAX;
    return CLAMP(sample, least, most);
}
