#include "base/number.h"
#include "base/random.h"
#include "text/header.h"
#include "text/pattern.h"
#include "unit.h"

#include <string.h>

static bool takes_text(Text *text, const char *expected) {
    bool same = strcmp(text_string(text), expected) == 0;
    text_free(text);
    return same;
}

static void numbers_are_strict(void) {
    static const char *const bad[] = {"",    " 1",  "1 ", "0x10", "nan",
                                      "inf", "1,5", "1e", "--1",  "1e999"};
    uint64_t whole;
    double real;
    for (int i = 0; i < COUNT_OF(bad); i++)
        EXPECT(!parse_whole(bad[i], &whole) && !parse_real(bad[i], &real));
    EXPECT(parse_whole("010", &whole) && whole == 10);
    EXPECT(parse_whole("18446744073709551615", &whole) && whole == UINT64_MAX);
    EXPECT(!parse_whole("18446744073709551616", &whole) && !parse_whole("-1", &whole));
    EXPECT(parse_real("-2.5e-1", &real) && real == -0.25);
}

static void reals_are_written_to_their_decimals(void) {
    Random random = random_from(1, 0);
    char text[NUMBER_SIZE + 1];
    for (int i = 0; i < 10000; i++) {
        double value = (random_below(&random, 2000000000) - 1e9) / 7777, back;
        *format_real(text, value, 4) = '\0';
        EXPECT(parse_real(text, &back) && back - value < 5.1e-5 && value - back < 5.1e-5);
    }
    *format_real(text, -0.00001, 3) = '\0';
    EXPECT(strcmp(text, "0") == 0);
    *format_real(text, 9.9999, 3) = '\0';
    EXPECT(strcmp(text, "10") == 0);
}

static void text_stays_text(void) {
    Text text = {0};
    text_add_json(&text, "a\"b\\\n");
    EXPECT(takes_text(&text, "\"a\\\"b\\\\\\u000a\""));
    text_add_shell_word(&text, "it's $HOME");
    EXPECT(takes_text(&text, "'it'\\''s $HOME'"));
}

static void any_value_survives_a_header(void) {
    Random random = random_from(2, 0);
    for (int round = 0; round < 500; round++) {
        char value[12] = "";
        for (int i = 0; i < 11; i++)
            value[i] = (char)(1 + random_below(&random, 255));
        Header header = {0}, back = {0};
        Text line = {0};
        EXPECT(header_set(&header, "note", value));
        header_format(&header, "", &line);
        EXPECT(strcspn(line.items, "\r\n") == (size_t)line.count - 1);
        line.items[line.count - 1] = '\0';
        EXPECT(header_parse_keys(&back, line.items) &&
               strcmp(header_get(&back, "note"), value) == 0);
        header_free(&header);
        header_free(&back);
        text_free(&line);
    }
}

static void patterns_stay_in_their_folder(void) {
    static const char *const escapes[] = {"..", "../x", "/etc", "a/b"};
    Header header = {0};
    Text name = {0};
    EXPECT(header_set(&header, "seed", "42"));
    EXPECT(pattern_expand("{seed:05}-{n}-{{", PATTERN_PATH, &header, 7, &name));
    EXPECT(takes_text(&name, "00042-7-{"));
    for (int i = 0; i < COUNT_OF(escapes); i++) {
        EXPECT(header_set(&header, "seed", escapes[i]));
        EXPECT(!pattern_expand("{seed}", PATTERN_PATH, &header, 1, &name));
        text_free(&name);
    }
    header_free(&header);
}

const Test text_tests[] = {TEST(numbers_are_strict),
                           TEST(reals_are_written_to_their_decimals),
                           TEST(text_stays_text),
                           TEST(any_value_survives_a_header),
                           TEST(patterns_stay_in_their_folder),
                           {0}};
