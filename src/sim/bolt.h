/* A shot in flight. sim/bolts.h moves it. */
#pragma once

#include "math/vector.h"

enum { PLAYER_MOST_BOLTS = 8 }; /* in flight at once */

typedef struct {
    int id, owner;
    Vec3 position, previous_position, velocity; /* cells a second */
    int damage, ticks_left;
} Bolt;
