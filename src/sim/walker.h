/* A machine's body on legs. Its mind says where it wants to go and to face; the walker moves it by
 * the same rule as the player, opens plain doors, leans it with the ground and places its feet. */
#pragma once

#include "base/hash.h"
#include "sim/gait.h"
#include "sim/game.h"

typedef struct {
    float speed, acceleration, braking;  /* in cells and seconds */
    float turn_speed;                    /* degrees a second */
    float tilt_rate, standing_tilt_rate; /* shares of the remaining tilt, a second */
    GaitShape gait;
} WalkerShape;

typedef struct {
    Vec2 heading; /* what the mind wants for this tick: unit for full speed, or zero to stand */
    float facing; /* likewise */

    Mover mover;
    Vec2 velocity;
    Quaternion ground_tilt; /* at the last probe */
    Gait gait;
    bool at_door; /* waiting for one to open */
} Walker;

/* It starts settled: tilted, and with its feet down. */
void walker_start(const Game *game, Actor *actor, Walker *walker, const WalkerShape *shape);
void walker_tick(Game *game, Actor *actor, Walker *walker, const WalkerShape *shape);

/* Only the travel and the turn of walker_tick, for a body that leans and steps in its own way. */
Motion walker_move(Game *game, Actor *actor, Walker *walker, const WalkerShape *shape);

void walker_hash(const Walker *walker, Hash *hash);
