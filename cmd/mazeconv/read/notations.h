/* Other programs' notations for a maze. A reader starts at the input's next line, which its test
 * has accepted, and fills a zeroed grid. */
#ifndef MAZECONV_READ_NOTATIONS_H
#define MAZECONV_READ_NOTATIONS_H

#include "base/input.h"
#include "base/output.h"
#include "grid/grid.h"

/* In the order of --format and --input-format. */
enum { AS_MAZE, AS_ASCII, AS_MOVINGAI, AS_CSV, AS_JSON, AS_TILED, AS_ANY = -1 };

typedef struct {
    int notation;
    double wall_value;
    bool wall_value_given;
    const char *warning; /* set by a reader that had to drop something */
} Reading;

/* Skips titles, and knows the notation by its first line unless one is demanded. */
ReadResult read_any(Input *input, Reading *reading, Grid *grid);

bool starts_ascii(const char *line);
bool read_ascii(Input *input, Reading *reading, Grid *grid);
/* For both, the grid is a lattice. */
bool shows_as_ascii(const Grid *grid);
void write_ascii(const Grid *grid, Output *output);

bool starts_movingai(const char *line);
bool read_movingai(Input *input, Reading *reading, Grid *grid);
void write_movingai(const Grid *grid, Output *output);

bool starts_csv(const char *line);
bool read_csv(Input *input, Reading *reading, Grid *grid);
void write_csv(const Grid *grid, double wall_value, Output *output);

bool write_json(const Grid *grid, Output *output);
bool write_tiled(const Grid *grid, Output *output);

#endif
