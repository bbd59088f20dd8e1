/* A pickup or a prop. sim/items.h says what becomes of it. */
#pragma once

#include "world/thing.h"

typedef struct {
    ThingKind kind;
    Vec3 position;
    float facing;
    const Thing *thing;     /* as the map gives it */
    bool gone;              /* taken, or blown up */
    int health, fuse_ticks; /* of a barrel, whose fuse burns once its health is gone */
} Item;
