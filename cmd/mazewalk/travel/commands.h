/* Timed commands, as mazewalk(1) lists them. */
#ifndef MAZEWALK_TRAVEL_COMMANDS_H
#define MAZEWALK_TRAVEL_COMMANDS_H

#include "base/input.h"
#include "travel/travel.h"

typedef struct {
    double time;
    int verb;
    double amount;
} Command;

/* Starts zeroed. The last command of a whole script is "end". */
typedef struct {
    ARRAY(Command) commands;
    int next;
} Script;

/* Failures are located. */
bool script_read(Input *input, Script *script);
/* Over a Script. */
Pilot obey_script;

#endif
