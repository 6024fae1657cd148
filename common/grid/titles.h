/* The text round a maze. A line is skipped as a title only if it cannot be part of one. */
#ifndef GRID_TITLES_H
#define GRID_TITLES_H

#include "base/input.h"

/* Whether the line is made of tiles, of any kind, or is a row of wall with a typing error. */
bool could_be_row(const Text *line);

/* Skips the input's last line, and notes it in input->skipped. Fails if it is part of a table, as a
 * maze in another notation is. */
bool skip_title(Input *input);

#endif
