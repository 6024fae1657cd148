/* Places a maze's planes, with their captions and a title, in a frame. Units are pixels. */
#ifndef MAZEVIEW_PAGE_LAYOUT_H
#define MAZEVIEW_PAGE_LAYOUT_H

#include "plan/plan.h"

typedef struct {
    const Grid *grid;
    const Overlay *overlay;
    const char *title; /* may be empty */
    bool thin;
} Panel;

/* How many planes stand in a row. */
int plane_columns(const Grid *grid);
/* Appends nothing if the maze has one plane. */
void name_plane(const Grid *grid, int plane, Text *name);
/* The frame that suits it, with a whole number of pixels a tile. */
Vec2 panel_size(const Panel *panel);
bool draw_panel(Drawing *drawing, const Panel *panel, Vec2 corner, Vec2 size);

#endif
