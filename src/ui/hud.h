/* What is drawn over the view during play. Gauges show the game's state; the Hud itself remembers
 * only what lingers after an event and what has been seen. It counts time in the game's ticks, so
 * it stops with a pause and looks the same in every replay. A zeroed Hud is ready for a new game.
 */
#pragma once

#include "render/renderer.h"
#include "sim/explored.h"
#include "ui/hints.h"
#include "ui/scoreboard.h"

enum { HUD_MESSAGES = 3, HUD_WOUNDS = 4 };

/* Something that fades: it shows until the game reaches this tick. */
typedef int Deadline;

typedef struct {
    const char *text;
    Ink ink;
    Key key; /* whose symbol goes with it */
    Deadline until;
} Message;

typedef struct {
    Vec2 direction; /* toward where the hit came from */
    Deadline until;
} Wound;

typedef struct {
    Message messages[HUD_MESSAGES]; /* the newest first */
    Wound wounds[HUD_WOUNDS];       /* likewise */
    Deadline hit_until, kill_until, burn_until;
    int hits, kills;   /* the player's counts a tick ago */
    float lost_health; /* lately: it drains from the bar after a hit */
    Hints hints;
    Scoreboard scoreboard;
    Explored explored;
    bool shows_map; /* the automap; its owner switches it */
} Hud;

/* Call after every tick. */
void hud_observe(Hud *hud, const Game *game);

/* For a game that was loaded, whose hits and kills are no news. */
void hud_resume(Hud *hud, const Game *game);

/* Shows a line of the caller's own, as a hint. */
void hud_say(Hud *hud, const char *text, Ink ink);

/* Without `flashes` nothing blinks, and the frame's sides do not glow. */
void hud_draw(const Hud *hud, const Font *font, Image frame, const Game *game, View view,
              bool flashes, KeyNamer namer);
