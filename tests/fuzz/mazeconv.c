#include "fuzz.h"
#include "read/notations.h"

void fuzz(Input *input) {
    for (bool more = true; more;) {
        Grid grid = {0};
        more = read_any(input, &(Reading){NULL, 1}, &grid) == READ_ITEM;
        grid_free(&grid);
    }
}
