#include "cli/destination.h"

#include "text/pattern.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool ok = mkdir(path, 0777) == 0 || errno == EEXIST || fail_on_file(path);
        *slash = '/';
        if (!ok)
            return false;
    }
    return true;
}

static bool open_next(Destination *destination, const Header *header) {
    Text name = {0};
    bool ok = pattern_expand(destination->path, PATTERN_PATH, header, destination->items, &name);
    if (ok && pattern_field_count(destination->path))
        ok = make_folders(name.items);
    /* A value of "-" names a file; only the user's own "-" is standard output. */
    bool dash = ok && strcmp(name.items, "-") == 0 && strcmp(destination->path, "-") != 0;
    ok = ok && output_open(&destination->output, dash ? "./-" : name.items, destination->may_edit);
    text_free(&name);
    destination->items_in_file = 0;
    return ok;
}

Output *destination_begin(Destination *destination, const Header *header) {
    const Format *format = destination->format;
    destination->items++;
    if (!destination->output.name && !open_next(destination, header))
        return NULL;
    if (format->is_binary && destination->output.is_terminal) {
        error_set("will not write %s to a terminal; pipe it, or use %s FILE", format->name,
                  destination->option);
        return NULL;
    }
    if (++destination->items_in_file > 1 && format->holds_one) {
        error_set("one %s file holds one item; give each its own with %s '{n}.%s'", format->name,
                  destination->option, format->name);
        return NULL;
    }
    return &destination->output;
}

bool destination_end(Destination *destination) {
    if (pattern_field_count(destination->path))
        return output_commit(&destination->output);
    if (destination->output.is_terminal)
        output_flush(&destination->output);
    return output_ok(&destination->output);
}

bool destination_withdraw(Destination *destination) {
    if (!destination->output.temporary)
        return destination_end(destination);
    if (pattern_field_count(destination->path))
        output_abandon(&destination->output);
    else
        destination->is_withdrawn = true;
    return true;
}

bool destination_close(Destination *destination, bool ok) {
    if (ok && !destination->is_withdrawn)
        ok = output_commit(&destination->output);
    output_abandon(&destination->output);
    return ok;
}
