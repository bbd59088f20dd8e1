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
    Vec3 previous_position; /* a tick ago: a crane may be carrying it */
} Item;

/* `blend` runs from 0, a tick ago, to 1. */
static inline Vec3 item_position(const Item *item, float blend) {
    return vec3_lerp(item->previous_position, item->position, blend);
}
