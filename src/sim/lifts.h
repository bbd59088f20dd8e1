/* Lifts need no button. One sets off a moment after the player steps aboard, and comes when the
 * player stands at its other landing. It takes its pickups and props along; machines keep off. */
#pragma once

#include "world/lift.h"

typedef struct {
    int position, previous_position; /* in ticks of travel, from 0 to lift_travel_ticks */
    int heading;                     /* 1 toward `to`, -1 back, or 0 at rest */
    int aboard_ticks;                /* for how long the player has stood on it at rest */
    bool has_carried;                /* the player rode it here, and has not stepped off since */
} LiftState;

typedef struct Game Game;

int lift_travel_ticks(const Lift *lift);

/* `blend` runs from 0, a tick ago, to 1. */
float lift_height(const Lift *lift, const LiftState *state, float blend);

/* Where its sounds come from: on the ground of one of its middle cells. */
Vec3 lift_middle(const Level *level, const Lift *lift);

/* If the level has lifts, gives the game a copy of it in which they can move. */
void lifts_start(Game *game);

/* Before the player moves, whose feet then follow the ground as on any slope. */
void lifts_tick(Game *game);

/* Makes the ground agree with states that have been set from outside, as from a save. */
void lifts_settle(Game *game);
