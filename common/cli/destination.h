/* Where a stream of items goes: one file or pipe for all, or a file each if the name is a pattern.
 */
#ifndef CLI_DESTINATION_H
#define CLI_DESTINATION_H

#include "base/output.h"
#include "cli/formats.h"
#include "text/header.h"

/* Zeroed but for the first four fields. */
typedef struct {
    const char *option; /* that named it, for messages */
    const char *path;
    const Format *format;
    bool may_edit; /* it gets what was read, in a form that is read again: see output_open() */
    Output output;
    bool is_withdrawn;
    int64_t items;         /* begun so far */
    int64_t items_in_file; /* of those, in the open file */
} Destination;

/* Returns where to write the item, or NULL. The header supplies the pattern's values. */
Output *destination_begin(Destination *destination, const Header *header);
bool destination_end(Destination *destination);
/* Ends an item that must not be kept: its file stays as it was. A pipe has had it already. */
bool destination_withdraw(Destination *destination);

/* Keeps the open file if the run was `ok`, and frees everything. Returns whether all is well. */
bool destination_close(Destination *destination, bool ok);

/* Creates the missing folders on the way to a file. */
bool make_folders(char *path);

#endif
