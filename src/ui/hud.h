/* What is drawn over the view during play. Gauges show the game's state; the Hud itself remembers
 * only what lingers after an event, and counts time in the game's ticks, so it stops with a pause
 * and looks the same in every replay. A zeroed Hud is ready for a new game. */
#pragma once

#include "render/renderer.h"
#include "ui/font.h"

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
    Deadline hit_until, kill_until;
    int hits, kills;   /* the player's counts a tick ago */
    float lost_health; /* lately: it drains from the bar after a hit */
} Hud;

/* Call after every tick. */
void hud_observe(Hud *hud, const Game *game);

/* Without `flashes` nothing blinks, and the frame's sides do not glow. */
void hud_draw(const Hud *hud, const Font *font, Image frame, const Game *game, View view,
              bool flashes);
