/* A shot in flight. sim/bolts.h moves it. */
#pragma once

#include "math/wrap.h"

enum { PLAYER_MOST_BOLTS = 8 }; /* in flight at once */

/* They differ only in how they look. */
typedef enum { BOLT_DART, BOLT_ORB, BOLT_SLING, BOLT_KIND_COUNT } BoltKind;

typedef struct {
    int id, owner;
    BoltKind kind;
    Course course;
    float speed, flown;                         /* along the course */
    Vec3 position, previous_position, velocity; /* cells a second */
    int damage, ticks_left;
} Bolt;
