/* Writes play down as a script that replays it exactly. Equal commands in a row share a line, and
 * lines are written as they end, so a recording of any length takes no memory. */
#pragma once

#include "sim/game.h"

#include <stdio.h>

typedef struct {
    FILE *stream; /* borrowed: the caller closes it */
    Command command;
    int ticks; /* for which `command` has been given, and not yet written */
} ScriptWriter;

ScriptWriter script_writer_start(FILE *stream, GameOptions options);

/* Call it with each command that game_tick is given. */
void script_writer_add(ScriptWriter *writer, Command command);

/* Writes the last line and flushes. False if any write has failed. */
bool script_writer_finish(ScriptWriter *writer);
