/* What happened in a tick. The simulation only lists events; sound, sparks, the HUD and traces each
 * make of them what they need, and none can answer back. */
#pragma once

#include "world/thing.h"

/* Machines count from 1, in the map's order. */
enum { ID_PLAYER = 0, ID_NOBODY = -1 };

typedef enum {
    EVENT_FIRE,       /* who fired, from position, along direction; detail is an Aim */
    EVENT_AIM,        /* who begins to announce an attack */
    EVENT_ALERT,      /* who has noticed the player; detail is 1 if it was dormant */
    EVENT_IMPACT,     /* who's shot ended at position; direction is the normal; detail is a HitKind,
                         which is HIT_NOTHING on a body or prop; for the player, `amount` is the
                         WeaponKind */
    EVENT_HURT,       /* who lost `amount`; direction points to its source; detail is a Hurt */
    EVENT_DEATH,      /* who was destroyed */
    EVENT_EXPLOSION,  /* a barrel burst at position */
    EVENT_STEP,       /* who put a foot down at position; detail is a Footing */
    EVENT_LAND,       /* who came down from a fall, at `amount` tenths of a cell a second */
    EVENT_BUMP,       /* the player walked into something */
    EVENT_DOOR_OPEN,  /* a door at position begins to open */
    EVENT_DOOR_CLOSE, /* ... or to close */
    EVENT_DOOR_LOCKED, /* detail is the Key that it needs */
    EVENT_PICKUP,  /* the player took a thing of `kind`; detail is 1 for a weapon already held */
    EVENT_ATTACK,  /* who lunges, dives or strikes, from position along direction */
    EVENT_WRAP,    /* who's bolt begins to curve round a pillar, at position */
    EVENT_GRAB,    /* who, a crane, took hold of its load at position */
    EVENT_RELEASE, /* ... and let go of it */
    EVENT_PHASE,   /* who, the foreman, enters phase `amount` */
    EVENT_SWITCH,  /* the player raises another weapon */
    EVENT_EMPTY,   /* ... or finds one empty; kind is the ammunition that it lacks */
    EVENT_WIN,
    EVENT_THROW,      /* the player throws the switch at position; detail is 1 if it was dead */
    EVENT_SIGNAL,     /* the Signal `amount` fires */
    EVENT_MESSAGE,    /* the text of level->things[amount] is to be shown */
    EVENT_SECRET,     /* the push wall at position begins to move */
    EVENT_GATE_SHUT,  /* the player tried the gate at position */
    EVENT_LIFT_START, /* the lift at position sets off */
    EVENT_LIFT_STOP,  /* ... or arrives */
    EVENT_WAVE,       /* in an arena, wave number `amount` begins */
    EVENT_WAVE_CLEAR, /* ... or is over */
    EVENT_INBOUND,    /* who is about to arrive at position */
    EVENT_ARRIVE,     /* ... and does */
    EVENT_VANISH,     /* who, a wreck or a stray, is taken away from position */
    EVENT_SUPPLY,     /* an item of `kind` appears at position */
    EVENT_SCORE,      /* the player earns `amount`; detail is a Merit */
    EVENT_OVERTIME,   /* the floor will soon go live, unless there is a kill */
    EVENT_TYPE_COUNT
} EventType;

typedef enum { AIM_DIRECT, AIM_TANGENT, AIM_WRAP } Aim;
typedef enum { HURT_BY_BLOW, HURT_BY_BURN } Hurt;

typedef struct {
    EventType type;
    int who;
    ThingKind kind; /* of who, unless the type says otherwise */
    Vec3 position, direction;
    int amount, detail;
} Event;

/* A bite of a hazard floor, or of an arena's once it is live. */
static inline bool event_is_burn(const Event *event) {
    return event->type == EVENT_HURT && event->detail == HURT_BY_BURN;
}
