/* The hound: a quadruped that sprints the shortest way to you, tangent, arc and tangent, and leaps.
 *
 *     idle --sees or hears--> chase --a clear run--> aim --> attack --> recover --> chase
 *       ^                       |                  (crouch)  (leap)             (circling at first)
 *       `--gives up-- search <--' arrives, and finds nobody
 */
#pragma once

#include "sim/machine.h"
#include "sim/quadruped.h"
#include "sim/steering/journey.h"
#include "sim/steering/patrol.h"

enum { HOUND_LEAP_TICKS = 20, HOUND_RECOVER_TICKS = 40 };
#define HOUND_LEAP_LENGTH 2.4f
#define HOUND_LEAP_HEIGHT 0.2f

/* Where its feet stand: ahead of its middle or behind, and to either side. */
#define HOUND_HALF_LENGTH 0.17f
#define HOUND_HALF_WIDTH 0.095f

typedef struct {
    Walker walker;
    Quadruped legs;
    Journey journey;
    Patrol patrol;
    float speed_limit; /* it creeps up to a sprint */
    float hop;         /* how far a leap has lifted it */
    bool has_run;      /* a straight one at the player, when it last looked */
    bool is_below;     /* that run ends at the foot of a ledge, within a bite of the player */
    bool has_bitten;   /* in this leap */
    int rest_ticks, prowl_ticks;
    Side circling;
    Vec2 spot; /* that it is searching */
} Hound;

extern const MachineType hound_type;

/* hound.c is its mind, and these, in hound_motion.c, are its body. */
void hound_motion_start(Game *game, Actor *actor);
void hound_motion_tick(Game *game, Actor *actor);

/* For the debug view. */
const Journey *hound_journey(const Actor *actor);
