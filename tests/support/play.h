/* Playing a level from a test, with scripts for input and a tally of what happened. */
#pragma once

#include "sim/game.h"

/* Filled in where it lies, because the game points at the level. */
typedef struct {
    Level level;
    Game game;
    int counts[EVENT_TYPE_COUNT];   /* since the start */
    Event latest[EVENT_TYPE_COUNT]; /* of each type */
    int latest_tick[EVENT_TYPE_COUNT];
} Play;

/* The map's text is formatted as by printf. */
void play_start(Play *play, const char *format, ...) __attribute__((format(printf, 2, 3)));
void play_start_file(Play *play, const char *path);
void play_restart(Play *play, GameOptions options);
void play_free(Play *play);

void play_tick(Play *play, Command command);
void play_script(Play *play, const char *text);

/* Stands still until there is such an event. False if none comes within `ticks`. */
bool play_until(Play *play, EventType type, int ticks);

/* An empty room of 6 by 6 cells, ready for a list of things. */
#define PLAY_ROOM_GRID                                                                             \
    "########\n#......#\n#......#\n#......#\n#......#\n#......#\n#......#\n########\n"
#define PLAY_ROOM PLAY_ROOM_GRID "[things]\n"
