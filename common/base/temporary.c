#include "base/temporary.h"

#include "base/files.h"
#include "base/signals.h"
#include "base/text.h"

#include <unistd.h>

/* Changed only while the fatal signals are blocked. */
static ARRAY(char *) live;

static void remove_all(void) {
    for (int i = 0; i < live.count; i++)
        unlink(live.items[i]);
}

int temporary_create(const char *target, char **path) {
    Text name = {0};
    sigset_t before;
    int descriptor = -1;
    text_append(&name, target, (size_t)(base_name(target) - target));
    text_add(&name, ".maze-XXXXXX");
    undo_on_signal(remove_all);
    block_fatal_signals(&before);
    if (text_ok(&name) && RESERVE(&live, 1)) {
        descriptor = mkstemp(name.items);
        if (descriptor < 0)
            fail_on_file(target);
    }
    if (descriptor < 0)
        text_free(&name);
    else
        live.items[live.count++] = *path = name.items;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return descriptor;
}

void temporary_forget(char *path) {
    sigset_t before;
    if (!path)
        return;
    block_fatal_signals(&before);
    int at = live.count - 1;
    while (live.items[at] != path)
        at--;
    live.items[at] = live.items[--live.count];
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    free(path);
}
