/* One table of options feeds getopt_long, --help and the record of commands. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "base/number.h"
#include "base/text.h"

typedef struct Option Option;

/* Checks the text and stores its value at `value`. */
typedef bool OptionParser(const Option *option, const char *text, void *value);

enum {
    OPTION_UNRECORDED = 1,      /* has no bearing on the item's bytes, or the tool records it */
    OPTION_ALWAYS_RECORDED = 2, /* even when left at its default */
    OPTION_REPEATS = 4,         /* each use counts, in order; otherwise the last one wins */
    OPTION_READS_FILE = 8,      /* which no output may replace, and whose folder is not recorded */
};

struct Option {
    const char *name;     /* NULL ends a table */
    const char *argument; /* NULL for a flag */
    OptionParser *parse;
    size_t offset; /* of the value, in its group's settings */
    const char *help;
    const char *initial; /* the default, parsed like a user's text; without one, see option_given */
    double least, most;
    const char *(*choice)(int index); /* the names to choose from, then NULL */
    char letter;
    unsigned flags;
};

typedef struct {
    const char *title; /* NULL ends a list */
    const Option *options;
    void *settings;
} OptionGroup;

typedef struct {
    int width, height, depth; /* depth is 0 unless given */
} Size;

OptionParser option_flag;   /* bool */
OptionParser option_string; /* const char *, never empty */
OptionParser option_int;    /* int, least .. most */
OptionParser option_whole;  /* uint64_t, least .. most; most 0 allows any */
OptionParser option_real;   /* double, least .. most */
OptionParser option_choice; /* int, the name's index */
OptionParser option_size;   /* Size from N or WxH; WxHxD too if the argument's name has a D */
OptionParser option_point;  /* Point from X,Y */
OptionParser option_box;    /* Box from X,Y; X,Y:X,Y too if the argument's name has a colon */

typedef struct {
    const Option *option;
    const char *text; /* NULL for a flag */
} GivenOption;

typedef struct {
    ARRAY(GivenOption) given; /* in the command line's order */
    char **files;
    int file_count;
} Arguments;

/* Stores defaults and given values. The caller frees given.items. */
bool options_parse(const OptionGroup *groups, int argc, char **argv, Arguments *arguments);

bool option_given(const Arguments *arguments, const char *name);

/* Fails with "--name reason" if it was given. */
bool option_refuse(const Arguments *arguments, const char *name, const char *reason);

/* Fails if both were given. */
bool options_exclusive(const Arguments *arguments, const char *one, const char *other);

/* Appends " --name value" for each recorded option, in an order that the command line's does not
 * change unless it matters. */
void options_record(const OptionGroup *groups, const Arguments *arguments, Text *command);
void option_record(const Option *option, const char *text, Text *command);

/* Appends "a, b or c". */
void option_list_choices(const Option *option, Text *text);

#endif
