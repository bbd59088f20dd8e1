/* The bot at play behind the title, in silence. Each showing fades in and out, so that the next
 * level loads in the dark, on another thread, while the menu goes on. A zeroed Demo starts on
 * whatever is on the stage. */
#pragma once

#include "app/stage.h"
#include "base/task.h"
#include "sim/bot.h"

typedef struct {
    Task loading;
    Bot *bot;
    Command next;
    double owed_ticks;
    int ticks, last_tick; /* of this showing */
    int showings;         /* that came before it */
} Demo;

/* Puts the next of the stock campaign's early levels on the stage, or else restarts what is there.
 */
void demo_start(Demo *demo, Stage *stage, const char *home);
void demo_advance(Demo *demo, Stage *stage, double seconds);
bool demo_is_over(const Demo *demo);

/* While it is, the stage's renderer belongs to another thread, and must not be used. */
static inline bool demo_is_loading(const Demo *demo) { return !task_is_idle(&demo->loading); }

/* For a stage that is about to change. It waits for any loading. */
void demo_stop(Demo *demo);

void demo_draw(const Demo *demo, const Stage *stage, const Settings *settings, Image frame);
