/* Four ways down the same hill. Each starts from the same pose, keeps to the same limits, and may
 * ask for the cost and its gradient once in a step.
 *
 *     plain          step against the gradient, at a fixed rate
 *     momentum       the same, keeping most of the last step
 *     adaptive       the game's own (math/descent.h): momentum, and a rate that tunes itself
 *     second order   damped Gauss-Newton: solve for the bottom of a bowl fitted to the cost
 *
 * The goal must be a target of weight 1 and nothing else. Errors are in cells. */
#pragma once

#include "math/descent.h"

typedef enum {
    METHOD_PLAIN,
    METHOD_MOMENTUM,
    METHOD_ADAPTIVE,
    METHOD_SECOND_ORDER,
    METHOD_COUNT
} Method;

enum { RACE_STEPS = 120, RACE_NEVER = -1 };

typedef struct {
    Descent after[RACE_STEPS + 1]; /* so many steps */
    int arrival; /* the step from which it stays within the game's tolerance, or RACE_NEVER */
} Run;

/* `rate` is for the two methods that cannot choose their own. */
void race_run(Run *run, Method method, const DescentProblem *problem, Angles start, float rate);

/* The distance that has this cost: from the tip to the target, unless a penalty adds to it. */
static inline float race_error(const Descent *descent) {
    return sqrtf(2 * descent->appraisal.cost);
}
