/* Judges and damages mazes for the property tests. It shares no code with the tools, and trusts its
 * input to be grids as they write them.
 *
 *   oracle judge <MAZES          a line for each: seed, sound or unsound, steps, idle doors
 *   oracle gap|shut|key <MAZES   the mazes, each with one fault put in at a place from its seed
 *   oracle noise COUNT TILES     random lattices of those tiles */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TILES = 1 << 18, KEY_SETS = 16, LINE = 4096, NO_WAY = -1 };

static char header[LINE], tiles[MOST_TILES];
static int width, height, planes, worlds, pitch, area, count;
static uint64_t state;

static int below(int bound) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (int)((state >> 33) % (uint64_t)bound);
}

static int key(const char *line, const char *name, int otherwise) {
    const char *at = strstr(line, name);
    return at ? (int)strtol(at + strlen(name), NULL, 10) : otherwise;
}

static bool read_maze(void) {
    char line[LINE];
    if (!fgets(header, LINE, stdin))
        return false;
    width = key(header, " width=", 0);
    height = key(header, " height=", 0);
    planes = key(header, " planes=", 1);
    pitch = key(header, " pitch=", 2);
    state = (uint64_t)key(header, " seed=", 0);
    area = width * height;
    worlds = 1;
    if (area * planes > MOST_TILES)
        abort();
    for (count = 0; count < area * planes && fgets(line, LINE, stdin);) {
        if (strncmp(line, "%plane", 6) == 0 && key(line, "world=", 0))
            worlds = 2;
        if (*line != '%') {
            memcpy(tiles + count, line, (size_t)width);
            count += width;
        }
    }
    return true;
}

static void write_maze(void) {
    fputs(header, stdout);
    for (int row = 0; row < height * planes; row++) {
        if (planes > 1 && row % height == 0)
            printf("%%plane level=%d world=%d\n", row / height / worlds, row / height % worlds);
        printf("%.*s\n", width, &tiles[row * width]);
    }
}

static bool is_road(int tile) {
    return tile >= 0 && tiles[tile] != '#' && tiles[tile] != '~';
}

static bool is_in(int tile, const char *kinds) {
    return tile >= 0 && tile < count && strchr(kinds, tiles[tile]);
}

/* -1 beyond the plane. */
static int offset(int tile, int dx, int dy) {
    int x = tile % width + dx, y = tile % area / width + dy;
    return x < 0 || y < 0 || x >= width || y >= height ? -1 : tile + dy * width + dx;
}

static int beside(int tile, int way, int steps) {
    return offset(tile, (way == 0) * steps - (way == 1) * steps,
                  (way == 2) * steps - (way == 3) * steps);
}

static int neighbour(int tile, int way) {
    int up = tile + area * worlds, down = tile - area * worlds;
    int twin = tile + (tile / area % worlds ? -area : area);
    if (way == 4)
        return is_in(tile, "<=") && is_in(up, ">=") ? up : -1;
    if (way == 5)
        return is_in(tile, ">=") && is_in(down, "<=") ? down : -1;
    if (way == 6)
        return worlds > 1 && is_in(tile, "@") && is_in(twin, "@") ? twin : -1;
    return is_road(beside(tile, way, 1)) ? beside(tile, way, 1) : -1;
}

/* Breadth first over every tile with every set of the keys a to d, from one tile or from all S. */
static int steps_out(int from, int keys, char shut) {
    static int queue[MOST_TILES * KEY_SETS], depth[MOST_TILES * KEY_SETS];
    int length = 0, found = NO_WAY;
    for (int tile = 0; tile < count; tile++)
        if (from < 0 ? tiles[tile] == 'S' : tile == from)
            depth[queue[length++] = keys * count + tile] = 1;
    for (int i = 0; i < length && found == NO_WAY; i++) {
        int tile = queue[i] % count, held = queue[i] / count;
        if (tiles[tile] == 'E')
            found = depth[queue[i]] - 1;
        for (int way = 0; way < 7; way++) {
            int next = neighbour(tile, way);
            if (next < 0 || tiles[next] == shut ||
                (is_in(next, "ABCD") && !(held >> (tiles[next] - 'A') & 1)))
                continue;
            int then =
                (is_in(next, "abcd") ? held | 1 << (tiles[next] - 'a') : held) * count + next;
            if (!depth[then])
                depth[queue[length++] = then] = depth[queue[i]] + 1;
        }
    }
    while (length)
        depth[queue[--length]] = 0;
    return found;
}

static bool is_outside(int tile) {
    return tile < 0 || tiles[tile] == '~';
}

static bool is_sound(void) {
    for (int tile = 0; tile < count; tile++) {
        for (int way = 0; way < 4; way++)
            if (is_road(tile) && !is_in(tile, "SE") && is_outside(beside(tile, way, 1)))
                return false;
        bool is_new = !is_in(beside(tile, 1, 1), "S") && !is_in(beside(tile, 3, 1), "S");
        if (tiles[tile] == 'S' && is_new && steps_out(tile, 0, 0) == NO_WAY)
            return false;
    }
    return memchr(tiles, 'S', (size_t)count) != NULL;
}

static void judge(void) {
    int idle = 0;
    for (const char *door = "ABCD"; *door; door++)
        idle += memchr(tiles, *door, (size_t)count) && steps_out(-1, KEY_SETS - 1, *door) != NO_WAY;
    printf("%d %s %d %d\n", key(header, " seed=", 0), is_sound() ? "sound" : "unsound",
           steps_out(-1, 0, 0), idle);
}

/* Changes the tiles of these kinds within a square, or only counts them if `to` is 0. */
static int paint(int middle, int reach, const char *kinds, char to) {
    int found = 0;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            int tile = offset(middle, dx, dy);
            found += is_in(tile, kinds);
            if (to && is_in(tile, kinds))
                tiles[tile] = to;
        }
    }
    return found;
}

/* Whether a wall is the outer one, with road well behind it, and neither a post nor a jamb. */
static bool is_outer_wall(int tile) {
    for (int way = 0; way < 4 && tiles[tile] == '#'; way++)
        if (is_outside(beside(tile, way, pitch > 2 ? pitch / 5 : 1)) &&
            is_road(beside(tile, way ^ 1, pitch > 2 ? pitch / 3 : 1)))
            return pitch == 2 ? (tile % width + tile % area / width) % 2
                              : !paint(tile, pitch, "SE", 0);
    return false;
}

static void damage(const char *kind) {
    for (int tries = 0; tries < 100000; tries++) {
        int tile = below(count);
        if (*kind == 'g' && is_outer_wall(tile) &&
            paint(tile, pitch > 2 ? pitch * 2 / 5 : 0, "#", '.'))
            return;
        if (*kind == 'k' && is_in(tile, "abcd") && paint(tile, 0, "abcd", '.'))
            return;
        if (*kind == 's' && tiles[tile] == '.' && pitch == 2 && paint(tile, 0, ".", '#'))
            return;
        /* In a free-form maze, only a wall that cuts the way is sure to leave no slit on it. */
        if (*kind == 's' && tiles[tile] == '.' && pitch > 2) {
            for (int x = 0; x < width; x++)
                paint(tile - tile % width + x, 2, ".", '#');
            if (!is_sound())
                return;
        }
    }
}

static void noise(int mazes, const char *kinds) {
    for (int seed = 1; seed <= mazes; seed++) {
        width = 3 + 2 * below(4);
        height = 3 + 2 * below(3);
        planes = 1;
        snprintf(header, LINE, "%%maze 1 width=%d height=%d pitch=2 seed=%d\n", width, height,
                 seed);
        for (int tile = 0; tile < width * height; tile++)
            tiles[tile] = kinds[below((int)strlen(kinds))];
        write_maze();
    }
}

int main(int argc, char **argv) {
    if (argc == 4)
        noise((int)strtol(argv[2], NULL, 10), argv[3]);
    while (argc == 2 && read_maze()) {
        if (strcmp(argv[1], "judge") == 0) {
            judge();
        } else {
            damage(argv[1]);
            write_maze();
        }
    }
    return argc != 2 && argc != 4;
}
