/* The rover: a turret on four sprung wheels, whose slow bolt wraps round the pillar that you hide
 * behind. docs/machines/rover.md gives its numbers. */
#pragma once

#include "math/wrap.h"
#include "sim/machine.h"
#include "sim/steering/journey.h"
#include "sim/steering/patrol.h"
#include "sim/vehicle.h"

typedef struct {
    Vehicle vehicle;
    Journey journey;
    Patrol patrol;
    float turret, previous_turret; /* facings, in the world */
    Course course;                 /* the latest that it looked for; announced in STATE_AIM */
    int rest_ticks;
    bool roaming; /* to `spot`, between shots or in a search */
    Vec2 spot;
} Rover;

extern const MachineType rover_type;
