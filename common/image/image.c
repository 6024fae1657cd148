#include "image/image.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

bool image_create(Image *image, int64_t width, int64_t height) {
    if (!check_size(width, height, 1, "pixels"))
        return false;
    image->width = (int)width;
    image->height = (int)height;
    image->samples = NEW(uint16_t, width * height);
    return image->samples != NULL;
}

bool image_has_area(const Image *image) {
    return (image->width > 1 && image->height > 1) ||
           fail("a %dx%d heightmap has no area; it needs 2 samples each way", image->width,
                image->height);
}

void image_free(Image *image) {
    free(image->samples);
    free(image->marks.items);
    header_free(&image->header);
    *image = (Image){0};
}

double image_height_at(const Image *image, Vec2 at) {
    double x = CLAMP(at.x, 0, image->width - 1), y = CLAMP(at.y, 0, image->height - 1);
    int left = (int)x, top = (int)y;
    double rows[2];
    for (int i = 0; i < 2; i++) {
        int first = image_at(image, left, top + i);
        rows[i] = first + (x - left) * (image_at(image, left + 1, top + i) - first);
    }
    return (rows[0] + (y - top) * (rows[1] - rows[0])) / FULL_HEIGHT;
}

double image_relief(const Image *image) {
    const char *text = header_get(&image->header, "relief");
    double relief;
    return text && parse_real(text, &relief) ? CLAMP(relief, 0, 1) : 0;
}

static void turn_over(Image *image) {
    for (int y = 0; y < image->height / 2; y++) {
        uint16_t *upper = image_row(image, y), *lower = image_row(image, image->height - 1 - y);
        for (int x = 0; x < image->width; x++) {
            uint16_t moved = upper[x];
            upper[x] = lower[x];
            lower[x] = moved;
        }
    }
    for (int i = 0; i < image->marks.count; i++)
        image->marks.items[i].at.y = image->height - 1 - image->marks.items[i].at.y;
}

void image_unflip(Image *image) {
    if (header_get(&image->header, "flipped"))
        turn_over(image);
    header_remove(&image->header, "flipped");
}

bool image_flip(Image *image) {
    if (header_get(&image->header, "flipped")) {
        image_unflip(image);
        return true;
    }
    turn_over(image);
    return header_set(&image->header, "flipped", "1");
}

bool image_stamp_size(Image *image) {
    char size[2 * NUMBER_SIZE];
    if (!image->marks.count && !header_get(&image->header, "pitch"))
        return true;
    snprintf(size, sizeof size, "%dx%d", image->width, image->height);
    return header_set(&image->header, "pixels", size);
}

bool image_keys_are_stale(const Image *image) {
    const char *text = header_get(&image->header, "pixels");
    int size[2];
    return text && parse_wholes(text, "x", size) == 2 &&
           (size[0] != image->width || size[1] != image->height);
}

void image_forget_maze(Image *image) {
    static const char *const keys[] = {"pixels", "pitch", "wall", "spans", "holes"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        header_remove(&image->header, keys[i]);
    image->marks.count = 0;
}

static bool is_mark_line(const char *line) {
    return starts_with(line, "mark ") && isgraph((unsigned char)line[5]) && line[6] == ' ' &&
           isdigit((unsigned char)line[7]);
}

void image_format_comments(const Image *image, Text *text) {
    header_format_keys(&image->header, text);
    for (const char *line = text_string(&image->header.notes); *line;) {
        size_t length = strcspn(line, "\n") + 1;
        /* A grid's comment must not turn into a mark or a key on the way. */
        if (is_mark_line(line) || (starts_with(line, "maze") && memchr(line, '=', length)) ||
            starts_with(line, "maze 1\n"))
            text_add(text, " ");
        text_append(text, line, length);
        line += length;
    }
    for (int i = 0; i < image->marks.count; i++) {
        Mark mark = image->marks.items[i];
        text_printf(text, "mark %c %d,%d\n", mark.tile, (int)mark.at.x, (int)mark.at.y);
    }
}

static bool parse_mark(Image *image, char *line) {
    const char *tile = next_word(&line);
    char *x = next_word(&line), *y = x ? strchr(x, ',') : NULL;
    Mark mark = {*tile, {0, 0}};
    if (y)
        *y++ = '\0';
    if (!y || !parse_real(x, &mark.at.x) || !parse_real(y, &mark.at.y) || mark.at.x < 0 ||
        mark.at.y < 0 || mark.at.x > MAX_SIDE || mark.at.y > MAX_SIDE)
        return fail("expected 'mark %c X,Y' in the image's header", *tile);
    return PUSH(&image->marks, mark);
}

/* Ours is the first line of keys. What is indented further than that is a remark. */
bool image_parse_comment(Image *image, char *line) {
    int indent = (int)strspn(line, " \t");
    char *words = line + indent;
    if (image->indent && indent >= image->indent)
        return !*words || header_add_note(&image->header, line + image->indent - 1);
    bool is_numbered = strcmp(words, "maze 1") != 0 && !strchr(words, '='); /* as in "maze 7" */
    if (is_key_line(words) && !is_numbered) {
        image->indent = indent + 1;
        return header_parse_keys(&image->header, words);
    }
    if (is_mark_line(words))
        return parse_mark(image, words + strlen("mark "));
    return !*words || header_add_note(&image->header, words);
}
