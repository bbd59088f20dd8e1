#include "world/path/bends.h"

#include "math/angle.h"
#include "world/path/passage.h"

/* How many points of a rim are tried for room. Eight, set between the compass points, tell a
 * corner from a straight wall; a pillar may show only a sliver. */
enum { CORNER_SAMPLES = 8, PILLAR_SAMPLES = 64 };

/* Low, because a circle's rim can be in sight when its centre is not. */
static const float FAINTEST_FLOOD = 0.05f;

static int nearest_grid_point(const Bends *bends, Vec2 point) {
    return clamp_int(floor_to_int(point.y + 0.5f), 0, bends->rows - 1) * bends->columns +
           clamp_int(floor_to_int(point.x + 0.5f), 0, bends->columns - 1);
}

/* A pillar lets the flood into a wall, since its centre may be buried there. */
static bool lets_flood_by(const Level *level, int column, int row) {
    const Cell *cell = level_cell(level, column, row);
    return crossing_has_room(cell) || cell->pillar_count > 0;
}

/* A grid line is open if the cell on either side of it is. */
static void mark_ways(Bends *bends, const Level *level) {
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++) {
            if (!lets_flood_by(level, column, row)) continue;
            uint8_t *north = &bends->ways[row * bends->columns + column];
            uint8_t *south = north + bends->columns;
            north[0] |= 1 << HEADING_EAST | 1 << HEADING_SOUTH;
            north[1] |= 1 << HEADING_WEST | 1 << HEADING_SOUTH;
            south[0] |= 1 << HEADING_EAST | 1 << HEADING_NORTH;
            south[1] |= 1 << HEADING_WEST | 1 << HEADING_NORTH;
        }
}

static bool sticks_out(const Obstacles *obstacles, Circle circle, int samples, bool one_way) {
    Probe probe = {.obstacles = obstacles};
    Vec2 spoke = angle_direction(180 / (float)samples), turn = vec2_rotate(spoke, spoke);
    for (int sample = 0; sample < samples; sample++, spoke = vec2_rotate(spoke, turn))
        if (passage_has_room(&probe, vec2_along(circle.center, spoke, circle.radius), 0, one_way))
            return true;
    return false;
}

static bool is_filed(const Bends *bends, Circle circle) {
    int index = bends->first_filed[nearest_grid_point(bends, circle.center)];
    for (; index != BEND_NONE; index = bends->next_filed[index]) {
        Circle other = bends->circles[index];
        if (other.radius == circle.radius && vec2_distance(other.center, circle.center) == 0)
            return true;
    }
    return false;
}

/* A wall's corner counts even where a ledge hides it, because one can round it on the way down. */
static void consider_end(Bends *bends, const Obstacles *obstacles, const Obstacle *obstacle,
                         Vec2 end) {
    Circle circle = {end, obstacle->radius + OBSTACLE_SLACK};
    int samples = obstacle->radius > OBSTACLE_CLEARANCE ? PILLAR_SAMPLES : CORNER_SAMPLES;
    if (is_filed(bends, circle)) return;
    if (!sticks_out(obstacles, circle, samples, obstacle_is_one_way(obstacle))) return;
    int *first = &bends->first_filed[nearest_grid_point(bends, end)];
    bends->circles[bends->count] = circle;
    bends->next_filed[bends->count] = *first;
    *first = bends->count++;
}

Bends bends_find(const Obstacles *obstacles, Arena *arena) {
    Bends bends = {.columns = obstacles->level->width + 1, .rows = obstacles->level->height + 1};
    int points = bends.columns * bends.rows;
    bends.circles = ARENA_NEW(arena, Circle, 2 * obstacles->count);
    bends.next_filed = ARENA_NEW(arena, int, 2 * obstacles->count);
    bends.ways = ARENA_NEW(arena, uint8_t, points);
    bends.first_filed = ARENA_NEW(arena, int, points);
    for (int point = 0; point < points; point++) bends.first_filed[point] = BEND_NONE;
    mark_ways(&bends, obstacles->level);
    for (int index = 0; index < obstacles->count; index++) {
        const Obstacle *obstacle = &obstacles->items[index];
        consider_end(&bends, obstacles, obstacle, obstacle->from);
        consider_end(&bends, obstacles, obstacle, obstacle->to);
    }
    return bends;
}

static void collect(const Bends *bends, int point, int limit, NearBends *near) {
    for (int index = bends->first_filed[point]; index != BEND_NONE && near->count < limit;
         index = bends->next_filed[index])
        near->circles[near->count++] = index;
}

/* What a grid point passes on, from 0 to 1. */
typedef struct {
    float ahead, right;
} Outflow;

static Outflow outflow(uint8_t ways, Heading heading, float strength) {
    return (Outflow){ways & 1 << heading ? strength : 0,
                     ways & 1 << heading_right(heading) ? strength : 0};
}

static bool is_dry(Outflow flow) { return flow.ahead == 0 && flow.right == 0; }

/* The front is a diagonal: the points `ahead` steps along the heading and `distance - ahead` to its
 * right. Each is fed by the two behind it, in the proportions of the straight line from the origin,
 * so the flood fades in a wall's shadow. Points with `ahead` 0 belong to the next quadrant. */
static NearBends flood(const Bends *bends, Vec2 point, Heading heading, int limit) {
    Heading right = heading_right(heading);
    int step_ahead = heading_rows(heading) * bends->columns + heading_columns(heading);
    int step_right = heading_rows(right) * bends->columns + heading_columns(right);
    int origin = nearest_grid_point(bends, point);
    NearBends near = {.count = 0};
    if (heading == HEADING_EAST) collect(bends, origin, limit, &near);

    Outflow front[LEVEL_MAX_SIDE + 2];
    front[0] = outflow(bends->ways[origin], heading, 1);
    for (int distance = 1, low = 0, high = 0; low <= high && near.count < limit; distance++) {
        float from_behind = 0, per_step = 1 / (float)distance;
        front[++high] = (Outflow){0, 0};
        for (int ahead = low; ahead <= high; ahead++) {
            float strength = lerp(front[ahead].right, from_behind, (float)ahead * per_step);
            from_behind = front[ahead].ahead;
            front[ahead] = (Outflow){0, 0};
            if (strength < FAINTEST_FLOOD) continue;
            int here = origin + ahead * step_ahead + (distance - ahead) * step_right;
            front[ahead] = outflow(bends->ways[here], heading, strength);
            if (ahead > 0) collect(bends, here, limit, &near);
        }
        near.work += high - low + 1;
        while (low <= high && is_dry(front[low])) low++;
        while (low <= high && is_dry(front[high])) high--;
    }
    return near;
}

NearBends bends_near(const Bends *bends, Vec2 point, Heading heading, int limit) {
    if (bends->count >= limit) return flood(bends, point, heading, limit);
    NearBends all = {.count = heading == HEADING_EAST ? bends->count : 0};
    for (int index = 0; index < all.count; index++) all.circles[index] = index;
    return all;
}
