/* An arena's part of the HUD: the wave, the score and its chain, and banners. Like the rest it
 * keeps the game's time, and starts zeroed. */
#pragma once

#include "sim/game.h"
#include "ui/font.h"

typedef struct {
    int wave_tick;       /* when a wave last began or ended */
    int gain, gain_tick; /* the points last earned, and when */
    Merit merit;
    ThingKind new_weapon; /* that this breather has brought, or THING_PLAYER for none */
} Scoreboard;

/* Call after every tick. */
void scoreboard_observe(Scoreboard *board, const Game *game);

void scoreboard_draw(const Scoreboard *board, const Canvas *canvas, const Font *font,
                     const Game *game);
