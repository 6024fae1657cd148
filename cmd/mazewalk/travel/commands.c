#include "travel/commands.h"

#include <string.h>
#include <strings.h>

#define SECONDS_AFTER_LAST 1.0

enum { FORWARD, BACK, RIGHT, LEFT, UP, DOWN, TURN, LOOK, JUMP, STOP, END, VERBS };

static const struct {
    const char *name;
    double most; /* of its number: 0 if it takes none, and 1 if that is a share */
} verbs[VERBS] = {
    {"forward", 1}, {"back", 1},  {"right", 1}, {"left", 1}, {"up", 1},  {"down", 1},
    {"turn", 3600}, {"look", 89}, {"jump", 0},  {"stop", 0}, {"end", 0},
};

static bool parse_amount(const char *word, Command *command) {
    const char *name = verbs[command->verb].name;
    double most = verbs[command->verb].most, least = most > 1 ? -most : 0;
    command->amount = 1;
    if (most == 0)
        return !word || fail("'%s' takes no number", name);
    if (!word && most == 1)
        return true;
    return (word && parse_real(word, &command->amount) && command->amount >= least &&
            command->amount <= most) ||
           fail("'%s' takes a number from %g to %g", name, least, most);
}

static bool parse_line(char *line, Script *script) {
    line[strcspn(line, "#")] = '\0';
    const char *time = next_word(&line);
    if (!time)
        return true;
    const char *verb = next_word(&line);
    Command command = {0};
    if (!verb || !parse_real(time, &command.time) || command.time < 0)
        return fail("expected seconds and a command, as in '2.5 turn 90'");
    if (command.time > MAX_TRACK_SECONDS - SECONDS_AFTER_LAST)
        return fail("the time is past the limit of 24 hours");
    if (script->commands.count &&
        command.time < script->commands.items[script->commands.count - 1].time)
        return fail("times count from the start, and %.20s is before the last one", time);
    while (command.verb < VERBS && strcasecmp(verb, verbs[command.verb].name) != 0)
        command.verb++;
    if (command.verb == VERBS)
        return fail("unknown command '%.40s'; choose forward, back, left, right, up, down, turn, "
                    "look, jump, stop or end",
                    verb);
    return parse_amount(next_word(&line), &command) &&
           (!next_word(&line) || fail("a line holds one command")) &&
           PUSH(&script->commands, command);
}

bool script_read(Input *input, Script *script) {
    ReadResult result;
    while ((result = input_line(input)) == READ_ITEM)
        if (!parse_line(input->text.items, script))
            return input_found(input, READ_FAILED);
    if (!input_found(input, result == READ_END && script->commands.count ? READ_ITEM : result))
        return false;
    double last = script->commands.items[script->commands.count - 1].time;
    return PUSH(&script->commands, (Command){last + SECONDS_AFTER_LAST, END});
}

static void obey(Command command, Travel *travel) {
    Intent *intent = &travel->intent;
    double *axes[] = {&intent->forward, &intent->right, &intent->up};
    if (command.verb <= DOWN)
        *axes[command.verb / 2] = command.verb % 2 ? -command.amount : command.amount;
    else if (command.verb == TURN)
        intent->turn += command.amount / 360;
    else if (command.verb == LOOK)
        intent->tilt = command.amount / 360;
    else if (command.verb == JUMP)
        intent->jump = true;
    else if (command.verb == STOP)
        intent->forward = intent->right = intent->up = 0;
    else
        travel->finished = true;
}

bool obey_script(Travel *travel, void *context) {
    Script *script = context;
    while (!travel->finished && script->commands.items[script->next].time <= travel->time)
        obey(script->commands.items[script->next++], travel);
    return true;
}
