#include "fuzz.h"
#include "travel/commands.h"

void fuzz(Input *input) {
    Script script = {0};
    Travel travel = {.time = MAX_TRACK_SECONDS};
    if (script_read(input, &script) && (!obey_script(&travel, &script) || !travel.finished))
        abort();
    free(script.commands.items);
}
