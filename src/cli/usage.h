/* From the words of a command line to Arguments, by a description of what a command takes. */
#pragma once

#include "cli/commands.h"

enum { USAGE_MAX_NEEDED = 3 };

typedef struct {
    const char *name;
    const char *synopsis; /* what follows "tangent" */
    const char *summary;  /* one line */
    const char *details;  /* may be NULL */
    const char *input;    /* what mistakes call its file; NULL for "map" */
    const char *output;   /* what stands for the value of -o */
    const char *ticks;    /* what --ticks does, if not to play */
    Status (*run)(const Arguments *arguments);
    int least_files, most_files;
    OptionId options[OPTION_COUNT];        /* ended by OPTION_NONE */
    OptionId needed[USAGE_MAX_NEEDED + 1]; /* it needs at least one of these; ended likewise */
} Usage;

/* Takes `--name value`, `--name=value`, and `--` before files that begin with a dash. The files
 * are moved to the front of `words`. After a mistake it says what that was and returns false. */
bool usage_parse(const Usage *usage, char **words, int count, Arguments *arguments);

void usage_print_help(const Usage *usage);
