#include "lab/rrt.h"

#include <string.h>

#define STRIDE 0.6f
enum { SAMPLES_PER_AIM_AT_GOAL = 10 };

static bool is_clear(Rrt *rrt, Vec2 from, Vec2 to) {
    return passage_straight(&rrt->probe, from, to) == PASSAGE_CLEAR;
}

static float way_length(const Rrt *rrt) {
    float length = 0;
    for (int index = 1; index < rrt->way_count; index++)
        length += vec2_distance(rrt->way[index - 1], rrt->way[index]);
    return length;
}

static void add_branch(Rrt *rrt, Vec2 point, int parent) {
    rrt->branches[rrt->branch_count++] = (Branch){point, parent};
    if (!is_clear(rrt, point, rrt->goal)) return;
    rrt->way[rrt->way_count++] = rrt->goal;
    for (int branch = rrt->branch_count - 1; branch >= 0; branch = rrt->branches[branch].parent)
        rrt->way[rrt->way_count++] = rrt->branches[branch].point;
    rrt->first_length = rrt->length = way_length(rrt);
    rrt->phase = RRT_SHORTENING;
}

void rrt_begin(Rrt *rrt, const Obstacles *obstacles, Vec2 start, Vec2 goal, int seed) {
    *rrt = (Rrt){RRT_GROWING, {.obstacles = obstacles}, {(uint64_t)seed}, .goal = goal};
    add_branch(rrt, start, -1);
}

static Vec2 next_sample(Rrt *rrt) {
    if (++rrt->samples % SAMPLES_PER_AIM_AT_GOAL == 0) return rrt->goal;
    const Level *level = rrt->probe.obstacles->level;
    float x = random_between(&rrt->random, 1, (float)level->width - 1);
    return vec2(x, random_between(&rrt->random, 1, (float)level->height - 1));
}

static int nearest_branch(const Rrt *rrt, Vec2 point) {
    int nearest = 0;
    float least = INFINITY;
    for (int branch = 0; branch < rrt->branch_count; branch++) {
        float distance = vec2_distance(rrt->branches[branch].point, point);
        if (distance < least) least = distance, nearest = branch;
    }
    return nearest;
}

static void grow(Rrt *rrt) {
    Vec2 sample = next_sample(rrt);
    int parent = nearest_branch(rrt, sample);
    Vec2 from = rrt->branches[parent].point, run = vec2_subtract(sample, from);
    Vec2 to = vec2_along(from, vec2_normalize(run), min_float(vec2_length(run), STRIDE));
    rrt->tried_from = from;
    rrt->tried_to = sample;
    if (is_clear(rrt, from, to)) add_branch(rrt, to, parent);
    if (rrt->phase == RRT_GROWING && rrt->samples == RRT_MOST_SAMPLES) rrt->phase = RRT_GAVE_UP;
}

/* Somewhere on the piece of the way that begins at this corner. */
static Vec2 place_after(Rrt *rrt, int corner) {
    return vec2_lerp(rrt->way[corner], rrt->way[corner + 1], random_between(&rrt->random, 0, 1));
}

/* The corners between two pieces give way to the two ends of the shortcut. */
static void shorten(Rrt *rrt) {
    if (++rrt->shortcuts == RRT_SHORTCUTS) rrt->phase = RRT_FINISHED;
    int one = random_below(&rrt->random, rrt->way_count - 1);
    int other = random_below(&rrt->random, rrt->way_count - 1);
    int first = min_int(one, other), last = max_int(one, other);
    rrt->tried_from = place_after(rrt, first);
    rrt->tried_to = place_after(rrt, last);
    if (first == last || !is_clear(rrt, rrt->tried_from, rrt->tried_to)) return;
    int kept = rrt->way_count - (last + 1), after_shortcut = first + 3;
    memmove(&rrt->way[after_shortcut], &rrt->way[last + 1], (size_t)kept * sizeof(Vec2));
    rrt->way[first + 1] = rrt->tried_from;
    rrt->way[first + 2] = rrt->tried_to;
    rrt->way_count = after_shortcut + kept;
    rrt->length = way_length(rrt);
}

bool rrt_step(Rrt *rrt) {
    switch (rrt->phase) {
    case RRT_GROWING: grow(rrt); return true;
    case RRT_SHORTENING: shorten(rrt); return true;
    default: return false;
    }
}
