#include "ui/debug/insight.h"

#include "sim/machines/arm.h"
#include "sim/machines/drone.h"
#include "sim/machines/foreman.h"
#include "sim/machines/gunner.h"
#include "sim/machines/hound.h"
#include "sim/machines/rover.h"

static const Path *path_in_use(const Actor *actor, const Journey *journey) {
    bool travelling = actor->state == STATE_CHASE || actor->state == STATE_SEARCH ||
                      (actor->state == STATE_IDLE && actor->patrol);
    return travelling && journey->path.leg_count > 0 ? &journey->path : NULL;
}

static Insight of_gunner(const Actor *actor) {
    bool aiming = actor->laser || actor->state == STATE_FIRE;
    return (Insight){.path = path_in_use(actor, gunner_journey(actor)),
                     .line = aiming ? gunner_line(actor) : NULL};
}

static Insight of_rover(const Actor *actor) {
    const Rover *rover = actor->own;
    return (Insight){.path = path_in_use(actor, &rover->journey),
                     .course =
                         actor->senses.awake && actor->state != STATE_FIRE ? &rover->course : NULL};
}

/* In clear air it needs no path, and the last that it had is stale. */
static Insight of_drone(const Actor *actor) {
    const Pilot *pilot = drone_pilot(actor);
    bool on_path = (!pilot->air_is_clear || pilot->detour_ticks > 0) && !actor->senses.sees;
    return (Insight){.path = on_path ? path_in_use(actor, &pilot->journey) : NULL,
                     .line = actor->laser ? drone_line(actor) : NULL};
}

static const Course *route_in_use(const Swipe *swipe) {
    return swipe->phase == SWIPE_WINDING || swipe->phase == SWIPE_STRIKING ? &swipe->route : NULL;
}

/* Its gun's course or, failing that, the route of an arm that is striking. */
static Insight of_foreman(const Actor *actor) {
    const Foreman *foreman = actor->own;
    const Course *course = actor->state == STATE_AIM && foreman->orb.wraps ? &foreman->orb : NULL;
    for (int arm = 0; arm < FOREMAN_ARMS && !course; arm++)
        course = route_in_use(&foreman->swipes[arm]);
    return (Insight){.course = course};
}

Insight insight_of(const Actor *actor) {
    switch (actor->kind) {
    case THING_GUNNER: return of_gunner(actor);
    case THING_HOUND: return (Insight){.path = path_in_use(actor, hound_journey(actor))};
    case THING_ROVER: return of_rover(actor);
    case THING_DRONE: return of_drone(actor);
    case THING_ARM: return (Insight){.course = route_in_use(&((const Arm *)actor->own)->swipe)};
    case THING_FOREMAN: return of_foreman(actor);
    default: return (Insight){0};
    }
}
