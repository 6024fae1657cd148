/* The cells of a line that a spreadsheet saved. */
#ifndef TEXT_CSV_H
#define TEXT_CSV_H

/* A tab, semicolon or comma outside quotes, in that order of choice; else a space. */
char cell_separator(const char *line);

/* Cuts the next cell out of *rest, in place, without its quotes and the blanks round it. NULL when
 * none is left. */
char *next_cell(char **rest, char separator);

#endif
