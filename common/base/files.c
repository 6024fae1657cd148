#include "base/files.h"

#include "base/byte_set.h"
#include "base/number.h"
#include "base/text.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

typedef struct {
    uint64_t device, inode;
} Identity;

/* A file's identity, or a folder's followed by a name in it. */
static ByteSet known;

static Identity identity_of(const struct stat *file) {
    return (Identity){(uint64_t)file->st_dev, (uint64_t)file->st_ino};
}

bool files_note(const struct stat *file, FileUse use) {
    Identity identity = identity_of(file);
    int64_t *uses = byte_set_value(&known, (const char *)&identity, sizeof identity);
    if (uses)
        *uses |= use;
    return uses != NULL;
}

unsigned files_uses(const struct stat *file) {
    Identity identity = identity_of(file);
    return (unsigned)byte_set_get(&known, (const char *)&identity, sizeof identity);
}

bool files_note_input(const char *path, FileUse use) {
    struct stat file;
    int status = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &file) : stat(path, &file);
    if (status != 0 || !S_ISREG(file.st_mode))
        return true;
    return files_note(&file, use);
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool stat_folder(const char *path, struct stat *folder) {
    char name[PATH_MAX] = "";
    size_t length = (size_t)(base_name(path) - path);
    if (length + 2 > sizeof name)
        return false;
    memcpy(name, path, length);
    name[length] = '.';
    return stat(name, folder) == 0;
}

bool files_reserve_name(const char *path, bool *is_free) {
    struct stat folder;
    *is_free = true;
    if (!stat_folder(path, &folder))
        return true; /* creating the file will say why */
    Identity identity = identity_of(&folder);
    Text key = {0};
    text_append(&key, (const char *)&identity, sizeof identity);
    text_add(&key, base_name(path));
    int64_t times = text_ok(&key) ? byte_set_add(&known, key.items, (size_t)key.count) : 0;
    text_free(&key);
    *is_free = times == 1;
    return times > 0;
}

static int descriptor_named(const char *path) {
    struct stat folder, ours;
    int number;
    if (parse_wholes(base_name(path), "", &number) != 1 || !stat_folder(path, &folder) ||
        stat("/dev/fd", &ours) != 0)
        return -1;
    return folder.st_dev == ours.st_dev && folder.st_ino == ours.st_ino ? number : -1;
}

char *follow_links(const char *path, int *descriptor) {
    Text name = {0};
    text_add(&name, path);
    for (int links = 0; text_ok(&name); links++) {
        char target[PATH_MAX];
        *descriptor = descriptor_named(name.items);
        ssize_t length = *descriptor < 0 ? readlink(name.items, target, sizeof target) : -1;
        if (length <= 0)
            return name.items;
        if (links == MOST_LINKS) {
            errno = ELOOP;
            fail_on_file(path);
            break;
        }
        name.count = *target == '/' ? 0 : (int)(base_name(name.items) - name.items);
        text_append(&name, target, (size_t)length);
    }
    text_free(&name);
    return NULL;
}

void files_forget(void) {
    byte_set_free(&known);
}
