/* Where a flyer steers: straight to a place if the air is clear, by the walkers' paths if it is
 * not, or in a ring round its prey. It keeps its cruising height over hills and under lintels, and
 * its distance from others of its kind. */
#pragma once

#include "sim/flight.h"
#include "sim/steering/patrol.h"

typedef struct {
    Journey journey;
    Patrol patrol;
    bool air_is_clear; /* to its goal, at the last look */
    int detour_ticks;  /* it met something on the straight way, and keeps to paths for these */
    Side side;         /* on which it passes what it circles */
    int ticks_on_side; /* since that changed */
} Pilot;

/* Each sets the flight's wishes for this tick. */

/* Toward feet at `goal`. False once it is there, or as near as it can get. */
bool pilot_travel(Game *game, const Actor *actor, Pilot *pilot, Flight *flight, Vec3 goal);

/* Round the player, low enough to be looked at. Where there is no room it goes the other way. */
void pilot_circle(const Game *game, const Actor *actor, Pilot *pilot, Flight *flight);

/* To and fro along its beat. One that has none is left to hover as it is. */
void pilot_patrol(Game *game, const Actor *actor, Pilot *pilot, Flight *flight);

/* Along a unit heading, at a share of its full speed. */
void pilot_cruise(const Game *game, const Actor *actor, Flight *flight, Vec2 heading, float pace);

void pilot_hash(const Pilot *pilot, Hash *hash);
