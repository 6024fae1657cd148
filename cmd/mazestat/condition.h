/* What --where and --check ask of a maze. */
#ifndef MAZESTAT_CONDITION_H
#define MAZESTAT_CONDITION_H

#include "cli/options.h"
#include "figures.h"

typedef struct {
    Figure figure;
    unsigned passes; /* a bit each for less, equal and greater */
    Value exact;     /* applies if the bound is a whole number */
    double bound;
} Condition;

typedef ARRAY(Condition) Conditions;

OptionParser option_where; /* appends to Conditions */
OptionParser option_check; /* adds to a FigureSet */

/* A figure that does not apply meets no condition. */
bool meets_all(const Conditions *conditions, const Figures *figures);

bool passes_checks(FigureSet checks, const Figures *figures);
void explain_failure(FigureSet checks, const Figures *figures, const Grid *grid, Text *reason);

#endif
