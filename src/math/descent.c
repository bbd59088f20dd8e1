#include "math/descent.h"

#include "math/angle.h"

#define FIRST_RATE 0.5f
#define RATE_GROWTH 1.3f
#define RATE_SHRINKING 0.4f
#define LEAST_RATE 0.02f
#define MOST_RATE 8.0f
#define LEAST_STEP 0.004f /* degrees, summed over the hinges */

DescentProblem descent_problem(const Chain *chain, const ChainGoal *goal,
                               const ChainObstacles *obstacles, const Angles *angles,
                               float seconds) {
    DescentProblem problem = {.chain = chain, .goal = goal, .obstacles = obstacles};
    for (int index = 0; index < CHAIN_HINGES; index++) {
        const Hinge *hinge = &chain->hinges[index];
        float travel = hinge->speed * seconds;
        problem.least.of[index] = max_float(hinge->least, angles->of[index] - travel);
        problem.most.of[index] = min_float(hinge->most, angles->of[index] + travel);
    }
    return problem;
}

static Appraisal appraise(const DescentProblem *problem, const Angles *angles) {
    return chain_appraise(problem->chain, angles, problem->goal, problem->obstacles);
}

Descent descent_start(const DescentProblem *problem, Angles angles) {
    return (Descent){.angles = angles, .rate = FIRST_RATE, .appraisal = appraise(problem, &angles)};
}

/* A hinge's slope grows with the square of what it swings. Dividing that out lets one rate suit
 * the shoulder and the wrist, and an arm of any size. */
Angles descent_next_angles(const Descent *descent, const DescentProblem *problem, float momentum) {
    Angles next;
    for (int index = 0; index < CHAIN_HINGES; index++) {
        float downhill = -descent->appraisal.gradient.of[index] /
                         (square(problem->chain->hinges[index].outboard) * RADIANS_PER_DEGREE);
        float velocity = momentum * descent->velocity.of[index] + descent->rate * downhill;
        next.of[index] = clamp_float(descent->angles.of[index] + velocity, problem->least.of[index],
                                     problem->most.of[index]);
    }
    return next;
}

bool descent_step(Descent *descent, const DescentProblem *problem) {
    Angles next = descent_next_angles(descent, problem, DESCENT_MOMENTUM);
    float stride = 0;
    for (int index = 0; index < CHAIN_HINGES; index++) {
        descent->velocity.of[index] = next.of[index] - descent->angles.of[index];
        stride += fabsf(descent->velocity.of[index]);
    }
    if (stride < LEAST_STEP) return false;

    Appraisal appraisal = appraise(problem, &next);
    if (appraisal.cost < descent->appraisal.cost) {
        descent->angles = next;
        descent->appraisal = appraisal;
        descent->rate = min_float(descent->rate * RATE_GROWTH, MOST_RATE);
        return true;
    }
    bool can_shrink = descent->rate > LEAST_RATE;
    descent->velocity = (Angles){0};
    descent->rate = max_float(descent->rate * RATE_SHRINKING, LEAST_RATE);
    return can_shrink;
}
