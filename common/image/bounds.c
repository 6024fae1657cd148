#include "image/bounds.h"

#include <string.h>

/* Both keys must fit the header's line. */
enum { LONGEST_VALUE = MAX_LINE / 3 };

static const char slant_signs[] = "-x+";

static bool has_span(char tile) {
    return is_end(tile) || is_door(tile);
}

static bool set_list(Image *image, const char *key, Text *list) {
    bool ok = text_ok(list);
    header_remove(&image->header, key);
    if (ok && list->count && list->count < LONGEST_VALUE)
        ok = header_set(&image->header, key, list->items);
    text_free(list);
    return ok;
}

/* Reads the next word of a list as parse_wholes() would. */
static int next_numbers(const char **list, char end, const char *separator, int *values) {
    char word[NUMBER_SIZE] = "";
    size_t length = strcspn(*list, (char[]){end, '\0'});
    memcpy(word, *list, MIN(length, sizeof word - 1));
    *list += length + ((*list)[length] != '\0');
    return parse_wholes(word, separator, values);
}

bool image_set_spans(Image *image) {
    Text list = {0};
    for (int i = 0; i < image->marks.count; i++) {
        Mark mark = image->marks.items[i];
        if (!has_span(mark.tile))
            continue;
        text_add(&list, list.count ? "," : "");
        if (mark.reach.x > 0)
            text_printf(&list, "%.0f%c%.0f", ceil(mark.reach.x), slant_signs[mark.slant + 1],
                        ceil(mark.reach.y));
        else
            text_add(&list, "0");
    }
    return set_list(image, "spans", &list);
}

void image_take_spans(Image *image) {
    const char *list = header_get(&image->header, "spans");
    bool fits = list != NULL;
    for (int i = 0; fits && i < image->marks.count; i++) {
        Mark *mark = &image->marks.items[i];
        int reach[2] = {0};
        if (!has_span(mark->tile))
            continue;
        char sign = list[strspn(list, "0123456789")];
        mark->slant = (sign == '+') - (sign == '-');
        fits = next_numbers(&list, ',', (char[]){slant_signs[mark->slant + 1], '\0'}, reach) > 0;
        mark->reach = (Vec2){reach[0], reach[1]};
    }
    if (!fits || *list)
        header_remove(&image->header, "spans");
}

bool image_set_holes(Image *image, const Holes *holes) {
    Text list = {0};
    for (int i = 0; i < holes->count && list.count + NUMBER_SIZE < LONGEST_VALUE; i++)
        text_printf(&list, "%s%d,%d", i ? ":" : "", holes->items[i].x, holes->items[i].y);
    return set_list(image, "holes", &list);
}

bool image_get_holes(const Image *image, Holes *holes) {
    const char *list = header_get(&image->header, "holes");
    for (int at[2]; list && next_numbers(&list, ':', ",", at) == 2;)
        if (!PUSH(holes, (Point){at[0], at[1]}))
            return false;
    return true;
}
