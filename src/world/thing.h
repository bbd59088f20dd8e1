/* Things: whatever a map places in the world, by a glyph or by a line in [things]. A Thing is only
 * the author's description; the simulation makes its own moving copy. */
#pragma once

#include "base/diagnostics.h"
#include "math/color.h"
#include "math/vector.h"

#include <stdbool.h>
#include <stdint.h>

/* A name that joins what the player does to what happens: it fires once, and stays fired. */
typedef uint16_t Signal;
enum { SIGNAL_NONE };

/* A new kind goes last: its number is part of the hash of a game, which recordings hold. */
typedef enum {
    THING_PLAYER,
    THING_PILLAR,
    THING_LIGHT,
    THING_GUNNER,
    THING_HOUND,
    THING_ROVER,
    THING_DRONE,
    THING_ARM,
    THING_CRANE,
    THING_FOREMAN,
    THING_HEALTH,
    THING_RED_KEY,
    THING_YELLOW_KEY,
    THING_BLUE_KEY,
    THING_ARMOUR,
    THING_SCATTERGUN,
    THING_RIVETER,
    THING_SLING,
    THING_SHELLS,
    THING_RIVETS,
    THING_CHARGES,
    THING_TANK,
    THING_BARREL,
    THING_CRATE,
    THING_DRUM,
    THING_CONE,
    THING_BOLLARD,
    THING_BOTTLES,
    THING_TERMINAL,
    THING_GENERATOR,
    THING_VALVE,
    THING_SCRAP,
    THING_SWITCH,
    THING_TRIGGER,
    THING_MESSAGE,
    THING_SPAWN,
    THING_KIND_COUNT
} ThingKind;

typedef enum {
    ROLE_PLAYER,
    ROLE_PILLAR,
    ROLE_LIGHT,
    ROLE_MACHINE,
    ROLE_PICKUP,
    ROLE_PROP,
    ROLE_SPAWN, /* where an arena's machines arrive */
    ROLE_ZONE   /* an unseen box */
} ThingRole;

typedef struct {
    const char *name; /* as maps and traces spell it */
    ThingRole role;
    float radius, height; /* of the upright cylinder that it fills; radius 0 blocks nothing */
} ThingType;

extern const ThingType thing_types[THING_KIND_COUNT];

typedef struct {
    Color color;
    float range, strength; /* cells; 1 is an ordinary lamp */
    float flicker;         /* 0 steady .. 1 dips to dark */
    bool fixture;          /* whether the lamp itself is drawn */
} LampSettings;

typedef struct {
    ThingKind kind;
    Vec3 position;             /* on the ground; a lamp's is where it hangs */
    float facing, pitch, roll; /* only a drone has the last two */
    float radius;              /* of a tank */
    float height;  /* of a drone or a tank's centre above the ground; NAN if not given */
    float reach;   /* of an arm or crane */
    Vec2 delivery; /* where a crane sets its load down; NAN if not given */
    bool hold, alert, passive, patrol; /* machines */
    LampSettings lamp;                 /* lights */
    Signal sends, waits;
    const char *text; /* that a switch, trigger or message shows; NULL for none */
    Vec2 size;        /* of a zone's box; 0 by 0 for a message that shows wherever the player is */
    Place place;      /* where the map says so */
} Thing;

/* Whether a trigger or a message covers a point of the plan, at any height. */
static inline bool thing_covers(const Thing *zone, Vec2 point) {
    return zone->size.x == 0 || (fabsf(point.x - zone->position.x) <= zone->size.x / 2 &&
                                 fabsf(point.y - zone->position.y) <= zone->size.y / 2);
}
