/* The crane: the same arm, at peaceful work. world/delivery.h says what it carries and where.
 *
 * Its hook is a point that travels the planned way, and the claw chases the hook. The load rides in
 * the claw, but if the arm is held up it goes on with the hook. With that, and since nothing can
 * destroy a crane, a key always arrives. */
#pragma once

#include "sim/manipulator.h"
#include "world/delivery.h"

typedef enum {
    CRANE_WAITING,
    CRANE_FETCHING, /* to above the load */
    CRANE_LOWERING,
    CRANE_LIFTING,
    CRANE_OFFERING, /* a key, to the player */
    CRANE_CARRYING,
    CRANE_PLACING,
    CRANE_LEAVING,
} CraneStep;

typedef struct {
    Manipulator arm;
    Delivery delivery;
    Item *load;        /* or NULL */
    bool has_finished; /* with its load, for good */
    CraneStep step;
    int ticks_there; /* for which the hook has been at the end of this step */
    Vec3 from, to;   /* on the ground, for this trip */
    Vec3 hook;
} Crane;

static inline bool crane_is_holding(const Crane *crane) {
    return crane->step >= CRANE_LIFTING && crane->step <= CRANE_PLACING;
}

extern const MachineType crane_type;
