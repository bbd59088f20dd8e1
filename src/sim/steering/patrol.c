#include "sim/steering/patrol.h"

#include "math/angle.h"

enum { LONGEST_BEAT = 8, WAIT_TICKS = TICKS_PER_SECOND };

static bool has_beat(const Actor *actor) { return actor->patrol && !actor->hold; }

Patrol patrol_plan(const Game *game, const Actor *actor) {
    const Paths *paths = game->planner.paths;
    Vec2 start = vec3_plan(actor->pose.position), end = start;
    for (int cells = 0; has_beat(actor) && cells < LONGEST_BEAT; cells++) {
        Vec2 next = vec2_add(end, angle_direction(actor->pose.facing));
        if (!paths_can_go_straight(paths, NULL, end, next) ||
            !paths_can_go_straight(paths, NULL, next, end))
            break;
        end = next;
    }
    return (Patrol){.ends = {start, end}, .bound_for = 1};
}

void patrol_follow(Game *game, const Actor *actor, Patrol *patrol, Journey *journey, Walker *walker,
                   float pace) {
    if (!has_beat(actor)) return;
    if (patrol->wait_ticks > 0) {
        patrol->wait_ticks--;
    } else if (journey_follow(game, actor, journey, walker, patrol->ends[patrol->bound_for])) {
        walker->heading = vec2_scale(walker->heading, pace);
    } else {
        patrol->bound_for = !patrol->bound_for;
        patrol->wait_ticks = WAIT_TICKS;
    }
}

void patrol_hash(const Patrol *patrol, Hash *hash) {
    hash_int(hash, patrol->bound_for);
    hash_int(hash, patrol->wait_ticks);
}
