/* The foreman: a tower with a gun, a shield and three long arms. It shields the side on which it
 * sees you, and lets the shield fall when it cannot see you at all. So the way to hurt it is from
 * hiding, round a pillar, and the rest of it is there to drive you out.
 *
 * The actor's state is the gun's; each arm keeps its own phase. */
#pragma once

#include "sim/swipe.h"

enum { FOREMAN_ARMS = 3, FOREMAN_PHASES = 3, FOREMAN_HEALTH = 900 };
enum {
    FOREMAN_DYING_TICKS = 130,  /* from the last hit to the last blast */
    FOREMAN_FALLEN_TICKS = 210, /* ... and until all lies still: the level is not won before */
};

#define FOREMAN_SHIELD_HALF_ARC 60.0f

typedef struct {
    float facing;
    float raised; /* 0 .. 1 */
} Shield;

typedef struct {
    Swipe swipes[FOREMAN_ARMS];
    Shield shield, previous_shield;
    int phase;          /* from 1 */
    int rest_ticks;     /* of the gun */
    int shots_left;     /* in this burst */
    int circling_ticks; /* for which the player has gone round it one way; negative for the other */
    int ticks_since_attack;
    int ticks_since_sight, ticks_since_block, ticks_since_wound;
    Course orb; /* what it is about to fire, if that has a length; else a dart along the aim */
    Aim dart_aim;
} Foreman;

/* How it fights in each third of its health. */
typedef struct {
    int rest_ticks, burst, arms_at_once;
    bool wraps; /* it sends orbs round pillars */
} ForemanPhase;

extern const ForemanPhase foreman_phases[FOREMAN_PHASES + 1];
extern const MachineType foreman_type;

static inline int foreman_busy_arms(const Foreman *foreman) {
    int count = 0;
    for (int index = 0; index < FOREMAN_ARMS; index++)
        count += !swipe_is_ready(&foreman->swipes[index]);
    return count;
}
