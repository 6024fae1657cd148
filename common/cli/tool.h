/* The shape of every tool: options, then read, transform and write each item, then a checked
 * close. A tool describes itself and hands over to tool_main(). */
#ifndef CLI_TOOL_H
#define CLI_TOOL_H

#include "base/input.h"
#include "cli/destination.h"
#include "cli/options.h"

typedef struct Job Job;

typedef struct {
    const char *name;
    const char *summary;
    const char *example;
    bool is_generator;         /* takes --seed and --count, and no files */
    const OptionGroup *groups; /* at most five */
    const Format *formats;     /* the native one first */
    int area_bits;             /* images are limited to 2^this pixels; 0 for the general limit */
    bool (*run)(Job *job);
    bool edits_in_place; /* it writes what it reads, so -o may name an input */
} Tool;

struct Job {
    const Tool *tool;
    OptionGroup groups[8]; /* the tool's, then those that all tools have */
    Arguments arguments;
    Destination destination;
    int format;         /* index into tool->formats */
    bool format_chosen; /* by --format or an extension, and not by default */
    uint64_t seed;      /* a generator's, for the item in hand */
    uint64_t count;
    int64_t item;               /* the place of the item in hand, from 1 */
    const Input *input;         /* where it came from; NULL in a generator */
    char seed_key[NUMBER_SIZE]; /* its seed, for messages; empty if it has none */
    bool finished;              /* set by a tool that wants no more items */
    bool is_source;             /* of mazes: a reader that has had enough may close the pipe */
    bool answer_is_no;          /* set by a tool for exit status 1 */
    bool wants_help, wants_version;
};

/* Returns the exit status. */
int tool_main(const Tool *tool, int argc, char **argv);

/* Calls `step` until each file is used up. A step reads one item and deals with it. */
bool job_each_item(Job *job, ReadResult (*step)(Job *job, Input *input, const void *context),
                   const void *context);

/* Calls `generate` with job->seed set for each item of the batch. */
bool job_each_seed(Job *job, bool (*generate)(Job *job));

/* Fails if the option's file and the items would both come from standard input. */
bool job_spares_standard_input(const Job *job, const char *option, const char *path);
/* Adds the command that repeats this step, followed by `more`, which is quoted already. */
bool job_record(const Job *job, Header *header, const char *more);

/* Takes the seed of the item in hand from its header, which may be only partly read. */
void job_name_item(Job *job, const Header *header);
/* Says that the last failure was that of the item in hand. */
void job_blame(const Job *job);
/* Prints a message that names the item in hand. */
void job_tell(const Job *job, const char *format, ...) PRINTF_LIKE(2);

#endif
