#include "base/distance.h"
#include "base/heap.h"
#include "base/random.h"
#include "base/space.h"
#include "unit.h"

#include <limits.h>

static void functions_agree_with_libm(void) {
    for (int i = -499; i < 500; i++) {
        double turns = i / 1000.0;
        Vec2 direction = direction_of(turns + 3);
        EXPECT(fabs(direction.x - cos(turns * TURN_IN_RADIANS)) < 1e-9);
        EXPECT(fabs(direction.y - sin(turns * TURN_IN_RADIANS)) < 1e-9);
        EXPECT(fabs(angle_of(direction) - turns) < 1e-9);
        EXPECT(fabs(decay(fabs(turns) * 40) - exp(-fabs(turns) * 40)) < 1e-9);
    }
}

static void a_rotation_looks_where_it_is_told(void) {
    for (int i = 0; i < 16; i++) {
        Vec3 ahead = rotate(rotation_towards(i / 16.0, 0.1), (Vec3){0, 0, -1});
        Vec2 flat = vec2_scale(direction_of(i / 16.0), direction_of(0.1).x);
        EXPECT(fabs(ahead.x - flat.x) + fabs(ahead.z - flat.y) +
                   fabs(ahead.y - direction_of(0.1).y) <
               1e-9);
    }
}

static void distances_are_exact(void) {
    Random random = random_from(3, 0);
    for (int round = 0; round < 200; round++) {
        int width = 1 + round % 17, height = 1 + round % 13;
        uint8_t bytes[17 * 13];
        for (int i = 0; i < width * height; i++)
            bytes[i] = random_below(&random, 20) == 0;
        int *squares = squared_distances(bytes, width, height, 1);
        for (int i = 0; i < width * height; i++) {
            int nearest = INT_MAX;
            for (int j = 0; j < width * height; j++) {
                int across = i % width - j % width, down = i / width - j / width;
                nearest = bytes[j] ? MIN(nearest, across * across + down * down) : nearest;
            }
            EXPECT(squares[i] == nearest);
        }
        free(squares);
    }
}

static void a_heap_sorts(void) {
    Random random = random_from(4, 0);
    Heap heap = {0};
    for (int i = 0; i < 1000; i++)
        EXPECT(heap_push(&heap, i * 377 % 1000, random_below(&random, 9)));
    for (int i = 0; i < 1000; i++)
        EXPECT(heap_pop(&heap).priority == i);
    free(heap.items);
}

/* One of these states draws 0, which a bound of 3 rejects. */
static void a_twelfth_draws_as_a_bound_does(void) {
    Random step = {0};
    random_bits(&step);
    for (uint64_t back = 0; back < 1000; back++) {
        for (int bound = 1; bound <= 4; bound++) {
            Random one = {0 - back * step.state}, other = one;
            EXPECT(random_twelfth(&one, bound) * bound / 12 == random_below(&other, bound));
            EXPECT(one.state == other.state);
        }
    }
}

const Test maths_tests[] = {TEST(functions_agree_with_libm),
                            TEST(a_rotation_looks_where_it_is_told),
                            TEST(distances_are_exact),
                            TEST(a_heap_sorts),
                            TEST(a_twelfth_draws_as_a_bound_does),
                            {0}};
