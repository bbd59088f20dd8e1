/* The shapes of single numbers, points and directions. */
#include "sim/save/parts.h"

#include "math/angle.h"
#include "sim/firing_line.h"
#include "world/ground.h"

enum { FARTHEST = 4 * LEVEL_MAX_SIDE, FASTEST = 200, MOST_DEGREES = 10 * 360 };
enum { MOST_COUNTED = 1 << 28, LARGEST_AMOUNT = 100 * 1000 };
#define BEYOND_THE_EDGE 32.0f /* as far out as anything looks, aims or reaches */
#define BEYOND_THE_ROOM 1.0f  /* below the ground or above the ceiling */
#define ROUNDING 0.01f
#define TIGHTEST_CURVE 0.01f
#define LEAST_RUN 0.001f /* of a curved course, for each cell that it flies */

const Shape flag_shape = {SHAPE_IS_FLAG, .size = sizeof(bool)};
const Shape bits_shape = {SHAPE_IS_BITS, .size = sizeof(uint64_t)};
const Shape ticks_shape = {SHAPE_WHOLE(0, LONG_AGO)};
const Shape count_shape = {SHAPE_WHOLE(0, MOST_COUNTED)};
const Shape amount_shape = {SHAPE_WHOLE(0, LARGEST_AMOUNT)};
const Shape share_shape = {SHAPE_FLOATS(float, -ROUNDING, 1 + ROUNDING)};
const Shape degrees_shape = {SHAPE_FLOATS(float, -MOST_DEGREES, MOST_DEGREES)};
const Shape measure_shape = {SHAPE_FLOATS(float, -FARTHEST, FARTHEST)};
const Shape speed_shape = {SHAPE_FLOATS(float, -FASTEST, FASTEST)};
const Shape heading_shape = {SHAPE_FLOATS(Vec2, -FASTEST, FASTEST)};
const Shape velocity_shape = {SHAPE_FLOATS(Vec3, -FASTEST, FASTEST)};
const Shape direction_shape = {SHAPE_FLOATS(Vec3, -1 - ROUNDING, 1 + ROUNDING)};

/* For a Vec2 or a Vec3. */
static bool is_near_level(void *value, const Game *game) {
    float x = ((float *)value)[0], y = ((float *)value)[1];
    return min_float(x, y) > -BEYOND_THE_EDGE && x < (float)game->level->width + BEYOND_THE_EDGE &&
           y < (float)game->level->height + BEYOND_THE_EDGE;
}

/* A lift may have risen through a wreck. */
static bool is_in_level(void *value, const Game *game) {
    const Vec3 *point = value;
    const Cell *cell = level_cell_at(game->level, vec3_plan(*point));
    const Lift *lift = cell_lift(game->level, cell);
    float lowest = lift ? lift_lowest(lift) : ground_lowest(cell);
    return cell->kind != CELL_WALL && (cell->sky || point->z < cell->ceiling + BEYOND_THE_ROOM) &&
           point->z > lowest - BEYOND_THE_ROOM;
}

static bool buries_a_machine(const Level *level) {
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing_types[thing->kind].role == ROLE_MACHINE &&
            level_cell_at(level, vec3_plan(thing->position))->kind == CELL_WALL)
            return true;
    return false;
}

/* A map that starts a machine inside a wall still plays, and so its saves must load. */
static bool is_post(void *value, const Game *game) {
    return is_in_level(value, game) ||
           (is_near_level(value, game) && buries_a_machine(game->level));
}

static bool is_unit(void *value, const Game *game) {
    (void)game;
    const Quaternion *q = value;
    return fabsf(square(q->x) + square(q->y) + square(q->z) + square(q->w) - 1) < ROUNDING;
}

const Shape plan_shape = {SHAPE_FLOATS(Vec2, -FARTHEST, FARTHEST), .settle = is_near_level};
const Shape point_shape = {SHAPE_FLOATS(Vec3, -FARTHEST, FARTHEST), .settle = is_near_level};
const Shape stand_shape = {SHAPE_FLOATS(Vec3, -FARTHEST, FARTHEST), .settle = is_in_level};
const Shape post_shape = {SHAPE_FLOATS(Vec3, -FARTHEST, FARTHEST), .settle = is_post};
const Shape rotation_shape = {SHAPE_FLOATS(Quaternion, -2, 2), .settle = is_unit};

static const char *const side_names[] = {"left", "neither", "right"};
static const char *const aim_names[] = {
    [AIM_DIRECT] = "direct", [AIM_TANGENT] = "tangent", [AIM_WRAP] = "wrap"};
const Shape side_shape = {SHAPE_CHOICE(side_names), .low = SIDE_LEFT};
const Shape aim_shape = {SHAPE_CHOICE(aim_names)};

/* A curve is followed piece by piece, so it must have a size, and go round no more than once. */
static bool can_be_followed(void *value, const Game *game) {
    (void)game;
    const Course *course = value;
    if (!course->wraps) return true;
    return course->circle.radius >= TIGHTEST_CURVE && course->arc_start >= 0 &&
           course->arc_start <= course->arc_end && course->length < FARTHEST &&
           vec2_length(vec3_plan(course->direction)) >= LEAST_RUN &&
           wrap_turn(course, course->arc_end) < 360 + 1;
}

static const Shape range_shape = {SHAPE_FLOATS(float, 0, INFINITY)};

static const ShapeField course_fields[] = {
    FIELD(Course, from, point_shape),         FIELD(Course, direction, direction_shape),
    FIELD(Course, length, range_shape),       FIELD(Course, wraps, flag_shape),
    FIELD(Course, circle.center, plan_shape), FIELD(Course, circle.radius, measure_shape),
    FIELD(Course, side, side_shape),          FIELD(Course, arc_start, measure_shape),
    FIELD(Course, arc_end, measure_shape),
};
const Shape course_shape = {SHAPE_GROUP(Course, course_fields), .starts_zeroed = true,
                            .settle = can_be_followed};

static const ShapeField line_fields[] = {
    FIELD(FiringLine, exists, flag_shape),         FIELD(FiringLine, aim, aim_shape),
    FIELD(FiringLine, direction, direction_shape), FIELD(FiringLine, miss, range_shape),
    FIELD(FiringLine, edge.center, plan_shape),    FIELD(FiringLine, edge.radius, measure_shape),
    FIELD(FiringLine, side, side_shape),
};
const Shape line_shape = {SHAPE_GROUP(FiringLine, line_fields), .starts_zeroed = true};
