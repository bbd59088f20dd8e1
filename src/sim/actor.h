/* A machine: what it is doing, and how its body stands. */
#pragma once

#include "math/quaternion.h"
#include "world/thing.h"

typedef enum {
    STATE_IDLE,
    STATE_CHASE,
    STATE_SEARCH,
    STATE_COVER,
    STATE_AIM, /* announcing an attack */
    STATE_FIRE,
    STATE_ATTACK,  /* a lunge, a dive or a strike */
    STATE_RECOVER, /* after one, and open to an answer */
    STATE_WORK,    /* a crane moving its load */
    STATE_FLINCH,
    STATE_DEAD,
    ACTOR_STATE_COUNT
} ActorState;

extern const char *const actor_state_names[ACTOR_STATE_COUNT];

enum { ACTOR_MAX_FEET = 4 };

typedef struct {
    Vec3 position; /* of the sole, in the world */
    float facing;
    bool planted;
} Foot;

/* All that the picture needs to draw a body. */
typedef struct {
    Vec3 position; /* on the ground, under its middle */
    float facing;
    Quaternion tilt;           /* in the world's frame: the body's rotation is tilt * yaw */
    Foot feet[ACTOR_MAX_FEET]; /* left, then right; front, then hind */
    float step_lag; /* how far the hips still are below where a step has just put `position` */
    float bank;     /* degrees, right side down: a runner's lean into a turn, on top of the tilt */
    float stride;   /* how far a quadruped is through its cycle of steps, in degrees */
    float gallop;   /* 0 at a trot .. 1 */
} Pose;

/* What a machine knows of the player. */
typedef struct {
    bool awake;
    bool sees;        /* some part of the body, at its last look */
    Vec3 last_known;  /* the feet, when last seen or heard */
    int ticks_unseen; /* since then */
} Senses;

typedef struct {
    int id;
    ThingKind kind;
    ActorState state;
    int state_ticks; /* since it entered this state */
    int health;
    int ticks_since_hurt; /* large before the first time */
    int foot_count;
    Pose pose, previous_pose;
    Vec3 muzzle, aim;   /* where its shot starts, and the unit direction of the gun */
    bool laser;         /* shown from the muzzle along the aim ... */
    float laser_length; /* ... as far as the first thing in its way */

    bool hold, passive, patrol; /* as the map says */
    Signal waits;
    int thing_index; /* in level->things */
    bool dormant;    /* an ambush: switched off until its signal, or a hit */
    bool absent;     /* a place kept for a wave's machine: dead, and not even a wreck */
    bool stiff;      /* only in the lab: a gunner drawn as if it had no spine */
    Senses senses;
    void *own; /* whatever its kind keeps besides: see sim/machine.h */
} Actor;
