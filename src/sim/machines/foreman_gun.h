/* The foreman's gun: darts at a player who shows, and orbs round a pillar at one who hides. It
 * leads a player who keeps running round it.
 *
 *     chase --take aim--> aim --> fire, and recoil, for each shot of the burst --> chase */
#pragma once

#include "sim/machines/foreman.h"

enum { FOREMAN_RECOIL_TICKS = 12 }; /* between the shots of a burst */

/* In every tick, to notice circling. */
void foreman_gun_watch(const Game *game, const Actor *actor, Foreman *foreman);

bool foreman_gun_is_free(const Foreman *foreman);

/* One tick in STATE_CHASE, STATE_AIM and STATE_FIRE. */
void foreman_gun_take_aim(Game *game, Actor *actor, Foreman *foreman);
void foreman_gun_aim(Game *game, Actor *actor, Foreman *foreman);
void foreman_gun_recoil(Game *game, Actor *actor, Foreman *foreman);
