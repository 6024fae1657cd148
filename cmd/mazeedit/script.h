/* The list of edits, from the command line and from script files. */
#ifndef MAZEEDIT_SCRIPT_H
#define MAZEEDIT_SCRIPT_H

#include "base/input.h"
#include "cli/options.h"
#include "edits/edits.h"

/* What an edit may do to a maze's locks. Tiles that the user names are the user's to answer for. */
typedef enum { LEAVES_LOCKS, UNSETTLES_LOCKS, REPLACES_LOCKS } Effect;

typedef struct {
    EditFunction *apply;
    Effect effect;
    Operand operand;
    int words;        /* where its option begins in the script's `command` */
    const char *file; /* NULL on the command line */
    long line;
} Edit;

/* Starts zeroed. */
typedef struct {
    ARRAY(Edit) edits;
    Text command; /* all edits as options */
    bool unsettles_locks;
} Script;

extern const Option edit_options[]; /* over an Operand */

bool script_gather(Script *script, const Arguments *arguments);
bool script_read(Script *script, Input *input);
bool script_apply(const Script *script, Editor *editor);
void script_free(Script *script);

#endif
