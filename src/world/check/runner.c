#include "world/check/runner.h"

#include "math/approach.h"
#include "world/check/works.h"

#define STEP (PLAYER_RUN_SPEED * SECONDS_PER_TICK)
#define FALLING_STEP 0.02f /* slow enough to need no run-up */
#define NOWHERE 1e-3f
#define DETOUR 1.6f /* the longest way round, for each cell of the straight way */
enum { MOST_OBSTACLES = 64, SPARE_STEPS = 3, LONGEST_DASH_TICKS = 240 };

Runner runner_at(const Venue *venue, Vec3 feet, Keyring keys) {
    works_call_lifts(venue, feet);
    return (Runner){venue, keys,
                    .mover = {feet, VENUE_PLAYER.radius, VENUE_PLAYER.height, .on_ground = true}};
}

static Vec2 place_of(const Runner *runner) { return vec3_plan(runner->mover.position); }

bool runner_has_left(const Runner *runner) {
    return level_cell_at(runner->venue->level, place_of(runner))->kind == CELL_EXIT;
}

static Motion tick(Runner *runner, Vec2 wish) {
    const Venue *venue = runner->venue;
    Vec3 feet = runner->mover.position;
    Circle near[MOST_OBSTACLES];
    Surroundings surroundings = {venue->level, venue->door_openings[runner->keys], .bodies = near};
    for (const FixtureLink *link = venue->sites[venue_cell_at(venue, feet)].obstacles;
         link && surroundings.body_count < MOST_OBSTACLES; link = link->next) {
        Circle outline = venue_outline(venue, link->fixture, feet.z);
        if (outline.radius > 0) near[surroundings.body_count++] = outline;
    }
    runner->ticks++;
    return motion_move(&runner->mover, wish, SECONDS_PER_TICK, &surroundings);
}

static Vec2 toward(const Runner *runner, Vec2 target, float step) {
    return vec2_approach(vec2(0, 0), vec2_subtract(target, place_of(runner)), step);
}

bool runner_step(Runner *runner, Vec2 target) {
    Vec2 from = place_of(runner), wish = toward(runner, target, STEP);
    tick(runner, wish);
    runner->hindered |=
        !runner->mover.on_ground || vec2_distance(place_of(runner), vec2_add(from, wish)) > NOWHERE;
    runner->hindered |= level_cell_at(runner->venue->level, place_of(runner))->harm > 0;
    while (!runner->mover.on_ground && !runner_has_left(runner))
        tick(runner, toward(runner, target, FALLING_STEP));
    return vec2_distance(from, place_of(runner)) > NOWHERE;
}

bool runner_walk(Runner *runner, Vec2 target) {
    int steps = SPARE_STEPS + (int)(DETOUR * vec2_distance(place_of(runner), target) / STEP);
    while (vec2_distance(place_of(runner), target) > NOWHERE)
        if (steps-- == 0 || runner_has_left(runner) || !runner_step(runner, target)) return false;
    return true;
}

static Vec2 run_tick(Runner *runner, Vec2 velocity, Vec2 wanted) {
    float acceleration = runner->mover.on_ground ? PLAYER_ACCELERATION : PLAYER_AIR_ACCELERATION;
    velocity = vec2_approach(velocity, wanted, acceleration * SECONDS_PER_TICK);
    return vec2_scale(tick(runner, vec2_scale(velocity, SECONDS_PER_TICK)).moved,
                      1 / SECONDS_PER_TICK);
}

void runner_dash(Runner *runner, Vec2 target) {
    const Level *level = runner->venue->level;
    Vec2 heading = vec2_normalize(vec2_subtract(target, place_of(runner))), velocity = {0, 0};
    for (int ticks = 0; ticks < LONGEST_DASH_TICKS && !runner_has_left(runner); ticks++) {
        velocity = run_tick(runner, velocity, vec2_scale(heading, PLAYER_RUN_SPEED));
        if (level_cell_at(level, place_of(runner)) == level_cell_at(level, target) ||
            vec2_dot(vec2_subtract(target, place_of(runner)), heading) <= 0 ||
            vec2_dot(velocity, heading) < PLAYER_AIR_ACCELERATION * SECONDS_PER_TICK)
            break;
    }
    while (!runner_has_left(runner) && (!runner->mover.on_ground || vec2_length(velocity) > 0))
        velocity = run_tick(runner, velocity, vec2(0, 0));
}
