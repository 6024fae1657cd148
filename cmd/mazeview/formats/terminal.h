/* Pictures as characters. A character is two pixels, one above the other. */
#ifndef MAZEVIEW_FORMATS_TERMINAL_H
#define MAZEVIEW_FORMATS_TERMINAL_H

#include "view.h"

typedef struct {
    Output *output;
    bool has_colour;
    Size room;          /* in characters; 0 where there is no limit */
    int64_t ink, paper; /* the colours in force; -1 for the terminal's own */
} Terminal;

Terminal terminal_open(const View *view, Output *output);
/* The colours are ignored unless it has colour. */
void terminal_put(Terminal *terminal, const char *text, Colour ink, Colour paper);
/* Goes back to the terminal's own colours first. */
void terminal_put_plain(Terminal *terminal, const char *text);
/* One line, in which control characters are shown as '?'. */
void terminal_put_title(Terminal *terminal, const char *title);
/* Leaves the cursor at the end of the last row. The height is even. */
void terminal_put_canvas(Terminal *terminal, const Canvas *canvas);

#endif
