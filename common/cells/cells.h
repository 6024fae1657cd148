/* A maze as a graph: its cells, and the passages between them. The cells are those of a lattice, or
 * else of a tiling that the tiles agree with, or else places a pitch apart along the corridors'
 * centre lines. Every road tile belongs to one cell, and two cells are joined in the graph just if
 * their tiles are joined by road. */
#ifndef CELLS_CELLS_H
#define CELLS_CELLS_H

#include "cells/tiled_maze.h"

typedef struct {
    int tile;    /* at its centre; always road */
    int doorway; /* a tile of an S or an E in the outer wall beside it, if it has `doorways` */
    int doorways;
} Cell;

typedef enum { PASSAGE_PLAIN, PASSAGE_IN_ROOM, PASSAGE_LINK } PassageKind;

typedef struct {
    int cells[2];
    int tile; /* at its middle */
    int edge; /* in the tiling, if there is one */
    PassageKind kind;
} Passage;

typedef ARRAY(Passage) Passages;

typedef enum { FROM_LATTICE, FROM_TILING, FROM_CENTRE_LINES } CellSource;

/* Starts zeroed. */
typedef struct {
    const Grid *grid;
    CellSource source;
    TiledMaze tiled;
    ARRAY(Cell) cells;
    Passages passages;
    Passages walls; /* where a passage could be opened; none along centre lines */
    int *cell_of;   /* for each tile; -1 off the road */
    int *first_way; /* a cell's passages are ways[first_way[cell] .. first_way[cell + 1] - 1] */
    int *ways;
    Ints starts, exits; /* the cells that have them */
} Cells;

/* Call cells_free() whatever the result, and again after any edit of the walls. */
bool cells_find(const Grid *grid, Cells *cells);
void cells_free(Cells *cells);
/* Sets the ways afresh, after a change to the list of passages. */
bool cells_link(Cells *cells);

static inline int cell_across(const Passage *passage, int cell) {
    return passage->cells[passage->cells[0] == cell];
}

static inline const Passage *cells_way(const Cells *cells, int way) {
    return &cells->passages.items[cells->ways[way]];
}

/* Its passages and its doorways. */
static inline int cell_ways_out(const Cells *cells, int cell) {
    return cells->first_way[cell + 1] - cells->first_way[cell] + cells->cells.items[cell].doorways;
}

/* A line across the passage, from within one wall to within the other. */
void passage_span(const Cells *cells, const Passage *passage, Vec2 *ends);

/* Each source adds cells and passages, and sets cell_of for at least each cell's centre. */
bool find_lattice_cells(Cells *cells);
bool find_tiling_cells(Cells *cells);
bool find_centre_line_cells(Cells *cells);

#endif
