/* Plays, draws, saves and loads at random, by turns as the bot and as someone who mashes the keys.
 * All that happens in a round follows from its number. Crashes and leaks are left to the
 * sanitizers. */
#pragma once

typedef struct {
    int rounds, ticks, frames, saves;
    int faults; /* each ends its round, and is printed with the map if that was random */
} SoakTally;

SoakTally soak_run(int first_round, int ticks);
