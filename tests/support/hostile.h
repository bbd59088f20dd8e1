/* Seeded maps made to catch the checker out, and a player who follows its route in the real game.
 */
#pragma once

#include "world/check.h"

enum { HOSTILE_MAP_SIZE = 8192 };

/* A small map with an exit, strewn with ledges, slopes, low ceilings, pillars, props and keys. */
void hostile_map(int seed, char text[HOSTILE_MAP_SIZE]);

/* A larger one with every kind of thing and mechanism thrown in anywhere. It may have errors. */
void hostile_busy_map(int seed, char text[HOSTILE_MAP_SIZE]);

/* Whether following the route with nothing but a player's commands wins the level. */
bool route_wins(const Level *level, const CheckReport *report);
