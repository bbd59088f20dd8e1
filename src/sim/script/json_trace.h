/* The state of play as one line of JSON, for programs to read. docs/scripts.md lists its fields. */
#pragma once

#include "sim/game.h"

#include <stdio.h>

/* Ends the line too. */
void json_trace_write(const Game *game, FILE *stream);

/* For a machine's own fields. Each writes a comma, the key and the value. */
void json_trace_point(FILE *stream, const char *key, Vec3 point);
void json_trace_points(FILE *stream, const char *key, const Vec3 *points, int count);
