/* What a crane carries, and where to. It follows from the level alone, so whatever judges whether
 * a level can be won may ask here and get the answer that the game will act on. */
#pragma once

#include "world/level.h"

#define ARM_SHOULDER_HEIGHT 0.45f /* of an arm or a crane */

typedef enum {
    DELIVERY_NONE,
    DELIVERY_ONCE,      /* at the start, from where it lies to `to`, where it stays */
    DELIVERY_SHUTTLE,   /* a crate, between where it lies and `to`, for ever */
    DELIVERY_HAND_OVER, /* a key, to the player: see delivery_hands_to */
} DeliveryKind;

typedef struct {
    DeliveryKind kind;
    const Thing *crane, *load; /* among the level's things */
    Vec3 to;                   /* on the ground */
} Delivery;

/* One for each of the level's things. A crane and its load have the same, and the rest are zero.
 *
 * The load is the nearest crate or key in reach and in sight, leaving out any that are nearer to
 * another crane. A place that it cannot serve is moved toward the load until it can. */
const Delivery *deliveries_plan(const Level *level, Arena *arena);

/* For DELIVERY_HAND_OVER: true if the crane can put the key in the hands of a player with their
 * feet here. */
bool delivery_reaches(const Level *level, const Delivery *delivery, Vec3 feet);

/* True if a player who waits there gets the key: from the crane, or from where it lay. */
bool delivery_hands_to(const Level *level, const Delivery *delivery, Vec3 feet);
