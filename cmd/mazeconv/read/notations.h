/* Other programs' notations for a maze. To add one, define it in a file here and give it a row in
 * notations.c. */
#ifndef MAZECONV_READ_NOTATIONS_H
#define MAZECONV_READ_NOTATIONS_H

#include "base/input.h"
#include "grid/grid.h"

/* In a table of numbers. */
enum { START_VALUE = 2, EXIT_VALUE = 3 };

typedef struct Notation Notation;

typedef struct {
    const Notation *notation; /* NULL for any; once a maze is read, its own */
    double wall_value;
    bool wall_value_given;
    const char *warning; /* set by a reader that had to drop something */
} Reading;

struct Notation {
    const char *name;
    const char *looks; /* for a message that expects it */
    /* Whether a maze begins with this line, which has lost its indent. */
    bool (*starts)(const char *line);
    /* From the input's next line, which `starts` has accepted, into a zeroed grid. */
    bool (*read)(Input *input, Reading *reading, Grid *grid);
};

extern const Notation native_notation, ascii_notation, movingai_notation, csv_notation;

/* NULL past the last. */
const Notation *notation_at(int index);

/* Skips titles, and knows the notation by its first line unless one is demanded. */
ReadResult read_any(Input *input, Reading *reading, Grid *grid);

#endif
