/* Every option of every command, in one table: how it is spelled, read and explained. */
#pragma once

#include "math/vector.h"
#include "sim/rules.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    OPTION_NONE,
    OPTION_OUTPUT,
    OPTION_AT,
    OPTION_FACING,
    OPTION_PITCH,
    OPTION_FOV,
    OPTION_SIZE,
    OPTION_FULLSCREEN,
    OPTION_NO_HUD,
    OPTION_DEBUG,
    OPTION_PLAN,
    OPTION_FORCE,
    OPTION_TICKS,
    OPTION_SCRIPT,
    OPTION_BOT,
    OPTION_RUNS,
    OPTION_RECORD,
    OPTION_SEED,
    OPTION_SKILL,
    OPTION_GOD,
    OPTION_TRACE,
    OPTION_THREADS,
    OPTION_FRAMES,
    OPTION_PLAIN,
    OPTION_SET,
    OPTION_CONTROLS,
    OPTION_VERSION,
    OPTION_HELP,
    OPTION_COUNT
} OptionId;

enum { MOST_RUNS = 1000, MOST_SETS = 64 };

typedef struct {
    int width, height;
} Size;

/* Each --set, in order. */
typedef struct {
    const char *texts[MOST_SETS];
    int count;
} Sets;

/* What was asked for. An option without a value is only `given`. */
typedef struct {
    bool given[OPTION_COUNT];
    char **files;
    int file_count;
    const char *output, *script, *record;
    Vec2 at;
    float facing, pitch, field_of_view;
    Size size;
    int ticks, runs, threads, frames;
    uint64_t seed;
    Skill skill;
    Sets settings;
} Arguments;

typedef struct Option Option;

/* False if the text is no value for this option. */
typedef bool OptionReader(const Option *option, const char *text, void *value);

struct Option {
    const char *name;
    const char *short_name;  /* or NULL */
    const char *placeholder; /* for its value, unless the command names that */
    const char *help;
    const char *wants; /* what a value must be; its range is added if it has one */
    OptionReader *read;
    size_t offset; /* of its value in Arguments */
    double low, high;
};

extern const Option options[OPTION_COUNT];

Arguments arguments_defaults(void);
