/* A player's input as text, one line for each stretch of ticks. docs/scripts.md has the format.
 *
 *     seed = 7
 *     30 forward run turn=90
 *     1 fire
 *
 * A recording (sim/script/writer.h) is a script too. */
#pragma once

#include "base/diagnostics.h"
#include "sim/game.h"

enum {
    SCRIPT_MAX_BYTES = 64 << 20,
    SCRIPT_MAX_TICKS = 100 * 1000 * 1000, /* 19 days */
};

typedef struct {
    int first_tick;
    Command command; /* for each of its ticks */
} Stretch;

typedef struct {
    Arena arena;
    Stretch *stretches;
    int stretch_count;
    int ticks;           /* its whole length */
    GameOptions options; /* the defaults, changed by the script's own settings */
    int level;           /* of a campaign, from 1; or 0 if it does not say */
} Script;

/* The words for the Buttons, from the lowest bit up. */
extern const char *const script_button_names[BUTTON_COUNT];

/* Every problem goes into `diagnostics`, as does the note that a recording was made under other
 * rules. With only warnings the result is true; after an error there is nothing to free. */
bool script_read_file(const char *path, Script *script, Diagnostics *diagnostics);
bool script_read_text(const char *path, const char *text, size_t length, Script *script,
                      Diagnostics *diagnostics);

/* The command that follows `tick` ticks of play: pass game->tick. After the end, and in a zeroed
 * Script, the player stands still. */
Command script_command(const Script *script, int tick);

void script_free(Script *script);
