/* The glow in the air round fixed lights: a halo on each lamp, a column of light on each exit, and
 * embers over each hazard floor, whatever its texture. */
#pragma once

#include "render/scene.h"
#include "sim/game.h"
#include "world/level.h"

typedef struct {
    const Level *level;
    Vec3 *exits; /* on the ground, in the middle of each exit cell */
    int exit_count;
} Beacons;

Beacons beacons_find(Arena *arena, const Level *level);
void beacons_add(const Beacons *beacons, Scene *scene, float seconds);

/* An arena's spawns, and the warning of a machine on its way to one. */
void beacons_add_spawns(Scene *scene, const Game *game, float blend);
