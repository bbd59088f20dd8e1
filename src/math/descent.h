/* Gradient descent on a chain's angles, one step at a time.
 *
 *     velocity = momentum * velocity - rate * gradient
 *     angles  += velocity, kept within bounds
 *
 * A step that lowers the cost is kept, and the rate grows. One that raises it is taken back, the
 * momentum is dropped and the rate shrinks, though never below a floor. So the cost never rises. */
#pragma once

#include "math/chain_cost.h"

#define DESCENT_MOMENTUM 0.9f /* the share of the last step that is kept */

/* Everything that stays the same from step to step. The pointers are borrowed. */
typedef struct {
    const Chain *chain;
    const ChainGoal *goal;
    const ChainObstacles *obstacles;
    Angles least, most;
} DescentProblem;

typedef struct {
    Angles angles, velocity; /* degrees, and degrees a step */
    float rate;
    Appraisal appraisal; /* of the angles */
} Descent;

/* Bounded by the hinges' limits, and by how far each can turn from `angles` in `seconds`. */
DescentProblem descent_problem(const Chain *chain, const ChainGoal *goal,
                               const ChainObstacles *obstacles, const Angles *angles,
                               float seconds);

Descent descent_start(const DescentProblem *problem, Angles angles);

/* Where the two lines at the top would take it. */
Angles descent_next_angles(const Descent *descent, const DescentProblem *problem, float momentum);

/* False once there is no way further down. */
bool descent_step(Descent *descent, const DescentProblem *problem);
