#include "lab/race.h"

#include "math/angle.h"
#include "math/servo.h"

/* The second-order rate is one over its damping. */
#define TRUST_GROWTH 3.0f
#define TRUST_SHRINKING 0.25f
#define LEAST_TRUST 1e-4f
#define MOST_TRUST 1e4f

/* How the gradient changes as each hinge turns. */
typedef struct {
    Angles rows[CHAIN_HINGES];
} Curvature;

static Appraisal appraise(const DescentProblem *problem, const Angles *angles) {
    return chain_appraise(problem->chain, angles, problem->goal, problem->obstacles);
}

static void step_at_fixed_rate(Descent *descent, const DescentProblem *problem, float momentum) {
    Angles next = descent_next_angles(descent, problem, momentum);
    for (int hinge = 0; hinge < CHAIN_HINGES; hinge++)
        descent->velocity.of[hinge] = next.of[hinge] - descent->angles.of[hinge];
    descent->angles = next;
    descent->appraisal = appraise(problem, &next);
}

/* Half the square of a distance curves by the product of that distance's slopes. There are two
 * here: the tip's from the target, and one that stands for all the penalties. */
static Curvature curvature_of(const Appraisal *now, Vec3 target) {
    Vec3 tip = now->pose.points[CHAIN_TIP], swings[CHAIN_HINGES];
    Angles pushes;
    for (int hinge = 0; hinge < CHAIN_HINGES; hinge++) {
        swings[hinge] =
            vec3_cross(now->pose.axes[hinge], vec3_subtract(tip, now->pose.points[hinge]));
        float push = now->gradient.of[hinge] - vec3_dot(swings[hinge], vec3_subtract(tip, target));
        pushes.of[hinge] = now->penalty > 0 ? push / sqrtf(2 * now->penalty) : 0;
    }
    Curvature curvature;
    for (int row = 0; row < CHAIN_HINGES; row++)
        for (int column = 0; column < CHAIN_HINGES; column++)
            curvature.rows[row].of[column] =
                vec3_dot(swings[row], swings[column]) + pushes.of[row] * pushes.of[column];
    return curvature;
}

/* Gauss-Jordan elimination. Damping keeps the diagonal positive, so no rows need be swapped. */
static Angles solve(Curvature curvature, Angles gradient) {
    Angles *rows = curvature.rows;
    for (int pivot = 0; pivot < CHAIN_HINGES; pivot++)
        for (int row = 0; row < CHAIN_HINGES; row++) {
            if (row == pivot) continue;
            float share = rows[row].of[pivot] / rows[pivot].of[pivot];
            for (int column = 0; column < CHAIN_HINGES; column++)
                rows[row].of[column] -= share * rows[pivot].of[column];
            gradient.of[row] -= share * gradient.of[pivot];
        }
    for (int row = 0; row < CHAIN_HINGES; row++) gradient.of[row] /= rows[row].of[row];
    return gradient;
}

static bool presses_on_limit(const Descent *descent, const DescentProblem *problem, int hinge) {
    float angle = descent->angles.of[hinge];
    return descent->appraisal.gradient.of[hinge] > 0 ? angle <= problem->least.of[hinge]
                                                     : angle >= problem->most.of[hinge];
}

/* With little trust, this is a step of plain descent. A hinge at its limit gets the least, so that
 * the others do not count on it. */
static Angles bottom_of_bowl(const Descent *descent, const DescentProblem *problem) {
    Curvature curvature = curvature_of(&descent->appraisal, problem->goal->target);
    for (int hinge = 0; hinge < CHAIN_HINGES; hinge++) {
        float trust = presses_on_limit(descent, problem, hinge) ? LEAST_TRUST : descent->rate;
        curvature.rows[hinge].of[hinge] += square(problem->chain->hinges[hinge].outboard) / trust;
    }
    Angles uphill = solve(curvature, descent->appraisal.gradient), next;
    for (int hinge = 0; hinge < CHAIN_HINGES; hinge++)
        next.of[hinge] =
            clamp_float(descent->angles.of[hinge] - uphill.of[hinge] / RADIANS_PER_DEGREE,
                        problem->least.of[hinge], problem->most.of[hinge]);
    return next;
}

static void step_second_order(Descent *descent, const DescentProblem *problem) {
    Angles next = bottom_of_bowl(descent, problem);
    Appraisal appraisal = appraise(problem, &next);
    bool better = appraisal.cost < descent->appraisal.cost;
    descent->rate = clamp_float(descent->rate * (better ? TRUST_GROWTH : TRUST_SHRINKING),
                                LEAST_TRUST, MOST_TRUST);
    if (!better) return;
    descent->angles = next;
    descent->appraisal = appraisal;
}

static void take_step(Descent *descent, Method method, const DescentProblem *problem) {
    switch (method) {
    case METHOD_PLAIN: step_at_fixed_rate(descent, problem, 0); break;
    case METHOD_MOMENTUM: step_at_fixed_rate(descent, problem, DESCENT_MOMENTUM); break;
    case METHOD_ADAPTIVE: descent_step(descent, problem); break;
    default: step_second_order(descent, problem);
    }
}

void race_run(Run *run, Method method, const DescentProblem *problem, Angles start, float rate) {
    Descent descent = descent_start(problem, start);
    if (method == METHOD_PLAIN || method == METHOD_MOMENTUM) descent.rate = rate;
    run->arrival = RACE_NEVER;
    for (int step = 0; step <= RACE_STEPS; step++) {
        if (step > 0) take_step(&descent, method, problem);
        run->after[step] = descent;
        if (race_error(&descent) > SERVO_TOLERANCE)
            run->arrival = RACE_NEVER;
        else if (run->arrival == RACE_NEVER)
            run->arrival = step;
    }
}
