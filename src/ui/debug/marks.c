#include "ui/debug/marks.h"

#include "sim/manipulator.h"
#include "sim/tilt.h"
#include "ui/debug/insight.h"
#include "ui/theme.h"
#include "world/ground.h"

#define ABOVE_GROUND 0.02f
#define SIGHTED_HEIGHT 0.2f /* on the player; low, so that the line is not seen end on */
#define PATH_STEP 0.25f
#define PATH_ARC_STEP 0.08f
#define COURSE_ARC_DEGREES 10.0f
#define PROBE_LENGTH 0.08f
#define NORMAL_LENGTH 0.3f
#define AXIS_LENGTH 0.3f
#define GRADIENT_LENGTH 0.45f /* the longest arrow ... */
#define HALFWAY_SLOPE 0.2f    /* ... and the slope that earns half of it */
#define LEAST_SLOPE 0.005f
#define CONSTRUCTION_THICKNESS 1.4f
enum { CONE_SIDES = 32, SIDES_PER_TANGENT = 8 };

const MarkStyle mark_styles[MARK_COUNT] = {
    [MARK_SIGHT] = {"sight", INK_TEXT, 1.2f},      [MARK_TANGENT] = {"tangent", INK_HAZARD, 2},
    [MARK_WRAP] = {"wrap", 0xffff5ce1, 2},         [MARK_PATH] = {"path", INK_CYAN, 2},
    [MARK_ARC] = {"arc", INK_SODIUM, 2.6f},        [MARK_GROUND] = {"normal", 0xffc4f542, 1.5f},
    [MARK_FEET] = {"foot", 0xffffc9a8, 1.8f},      [MARK_TARGET] = {"IK target", 0xffb48cff, 2},
    [MARK_GRADIENT] = {"gradient", 0xff9cffe0, 2}, [MARK_AHEAD] = {"ahead", INK_DANGER, 2},
    [MARK_RIGHT] = {"right", 0xff2fd45a, 2},       [MARK_UP] = {"up", 0xff4d8dff, 2},
};

static Vec3 on_ground(Pen pen, Vec2 point) {
    return vec3_at(point, ground_height(pen.game->level, point) + ABOVE_GROUND);
}

/* Solid to a player that it sees, and dashed to where it last knew them to be. */
static void mark_sight(Pen pen, const Actor *actor) {
    if (!actor->senses.awake) return;
    if (actor->senses.sees) {
        pen_line(pen, actor->muzzle,
                 vec3_along(pen.game->player.position, VEC3_UP, SIGHTED_HEIGHT));
        return;
    }
    pen_dashes(pen, actor->muzzle, actor->senses.last_known);
    pen_ring(pen, actor->senses.last_known);
}

static void mark_leg(Pen pen, const PathLeg *leg, float start) {
    bool is_arc = leg->circle.radius > 0;
    float step = is_arc ? PATH_ARC_STEP : PATH_STEP;
    pen = mark_pen(pen, is_arc ? MARK_ARC : MARK_PATH);
    for (int piece = 0; start + step * (float)piece < leg->length; piece++) {
        float along = start + step * (float)piece;
        pen_line(pen, on_ground(pen, path_leg_point(leg, along)),
                 on_ground(pen, path_leg_point(leg, along + step)));
    }
    if (is_arc && start < leg->length) pen_dot(pen, on_ground(pen, leg->to));
}

/* The part still to be walked. */
static void mark_path(Pen pen, const Path *path, Vec2 position) {
    float walked = path_progress(path, position);
    for (const PathLeg *leg = path->legs; leg < path->legs + path->leg_count; leg++) {
        mark_leg(pen, leg, max_float(walked, 0));
        walked -= leg->length;
    }
    pen_ring(mark_pen(pen, MARK_PATH), on_ground(pen, path_end(path)));
}

/* The right-angled triangle of math/tangent.h: from the muzzle to the centre, along the radius to
 * where the line touches, and back. It is laid on the ground, since shots fly at about the height
 * of the eye, which would see it edge on. */
static void mark_construction(Pen pen, Vec3 muzzle, Vec2 center, Vec3 touch) {
    Vec3 under_touch = on_ground(pen, vec3_plan(touch)),
         under_muzzle = on_ground(pen, vec3_plan(muzzle));
    Vec3 middle = vec3_at(center, under_touch.z);
    pen_dot(pen, touch);
    pen.thickness = CONSTRUCTION_THICKNESS;
    pen_circle(pen, (Circle){center, vec3_distance(middle, under_touch)}, middle.z);
    pen_line(pen, under_muzzle, under_touch);
    pen_line(pen, under_touch, middle);
    pen_dashes(pen, middle, under_muzzle);
    pen_dashes(pen, under_touch, touch);
    pen_dot(pen, middle);
}

/* The tank whose surface the line passes most closely. */
static const Body *tank_grazed(const Game *game, Vec3 muzzle, Vec3 direction) {
    const Body *grazed = NULL;
    float least = INFINITY;
    for (int index = 0; index < game->item_count; index++) {
        const Body *body = &game->bodies.list[game_item_id(game, index)];
        if (body->shape != BODY_TANK) continue;
        Vec3 offset = vec3_subtract(body_sphere(body).center, muzzle);
        float gap = fabsf(vec3_length(vec3_cross(direction, offset)) - body->radius);
        if (vec3_dot(offset, direction) <= 0 || gap >= least) continue;
        grazed = body;
        least = gap;
    }
    return grazed;
}

/* The same triangle, spun about its long side: a few of the cone's tangents, and the ring along
 * which they touch. */
static void mark_cone(Pen pen, Vec3 muzzle, Vec3 direction, Vec3 center) {
    Vec3 axis = vec3_subtract(center, muzzle);
    Vec3 tangent = vec3_scale(direction, vec3_dot(axis, direction));
    Quaternion turn = quaternion_about(vec3_normalize(axis), 360.0f / CONE_SIDES);
    pen_dot(pen, vec3_add(muzzle, tangent));
    pen.thickness = CONSTRUCTION_THICKNESS;
    pen_line(pen, center, vec3_add(muzzle, tangent));
    for (int side = 1; side <= CONE_SIDES; side++) {
        Vec3 before = vec3_add(muzzle, tangent);
        tangent = quaternion_rotate(turn, tangent);
        pen_line(pen, before, vec3_add(muzzle, tangent));
        if (side % SIDES_PER_TANGENT == 0) pen_dashes(pen, muzzle, vec3_add(muzzle, tangent));
    }
}

static void mark_firing_line(Pen pen, const Actor *actor, const FiringLine *line) {
    Vec3 muzzle = actor->muzzle;
    pen_line(pen, muzzle, vec3_along(muzzle, line->direction, actor->laser_length));
    if (line->aim != AIM_TANGENT) return;
    if (line->side != SIDE_LEFT && line->side != SIDE_RIGHT) {
        const Body *tank = tank_grazed(pen.game, muzzle, line->direction);
        if (tank) mark_cone(pen, muzzle, line->direction, body_sphere(tank).center);
        return;
    }
    Vec2 plan = vec3_plan(line->direction);
    float along = vec2_dot(vec2_subtract(line->edge.center, vec3_plan(muzzle)), plan);
    Vec3 touch = vec3_along(muzzle, line->direction, along / vec2_dot(plan, plan));
    mark_construction(pen, muzzle, line->edge.center, touch);
}

static void mark_radius(Pen pen, const Course *course, float distance) {
    Vec3 touch = wrap_point(course, distance);
    pen_dot(pen, touch);
    pen.thickness = CONSTRUCTION_THICKNESS;
    pen_line(pen, vec3_at(course->circle.center, touch.z), touch);
}

void marks_of_course(Pen pen, const Course *course, float start) {
    pen = mark_pen(pen, MARK_WRAP);
    while (start < course->length) {
        float end = min_float(wrap_piece_end(course, start, COURSE_ARC_DEGREES), course->length);
        pen_line(pen, wrap_point(course, start), wrap_point(course, end));
        start = end;
    }
    if (!course->wraps) return;
    mark_radius(pen, course, course->arc_start);
    mark_radius(pen, course, course->arc_end);
}

/* The slope of half the squared distance from tip to target. (The servo's own is toward its
 * smoothed aim, and has been descended to nothing by the end of a tick.) Each hinge's arrow points
 * the way that turning it downhill would move the tip. */
static void mark_gradient(Pen pen, const Servo *servo) {
    Vec3 pulls[CHAIN_POINTS] = {[CHAIN_TIP] = vec3_subtract(servo_tip(servo), servo->target)};
    Angles gradient = chain_torques(&servo->pose, pulls);
    for (int hinge = 0; hinge < CHAIN_HINGES; hinge++) {
        float slope = gradient.of[hinge];
        if (fabsf(slope) < LEAST_SLOPE) continue;
        Vec3 joint = servo->pose.points[hinge];
        Vec3 swing = vec3_cross(servo->pose.axes[hinge], vec3_subtract(servo_tip(servo), joint));
        float length = GRADIENT_LENGTH * slope / (fabsf(slope) + HALFWAY_SLOPE);
        pen_arrow(pen, joint, vec3_along(joint, vec3_normalize(swing), -length));
    }
}

static void mark_arm(Pen pen, const Manipulator *arm) {
    const Servo *servo = &arm->servo;
    pen = mark_pen(pen, MARK_TARGET);
    for (int hinge = 0; hinge < CHAIN_HINGES; hinge++) {
        pen_line(pen, servo->pose.points[hinge], servo->pose.points[hinge + 1]);
        pen_dot(pen, servo->pose.points[hinge]);
    }
    pen_dashes(pen, servo_tip(servo), servo->target);
    pen_ring(pen, servo->target);
    mark_gradient(mark_pen(pen, MARK_GRADIENT), servo);
}

void marks_of_plans(Pen pen, const Actor *actor) {
    Insight insight = insight_of(actor);
    mark_sight(mark_pen(pen, MARK_SIGHT), actor);
    if (insight.path) mark_path(pen, insight.path, vec3_plan(actor->pose.position));
    if (insight.line) mark_firing_line(mark_pen(pen, MARK_TANGENT), actor, insight.line);
    if (insight.course) marks_of_course(pen, insight.course, 0);
    for (int index = 0; manipulator_of(actor, index); index++)
        mark_arm(pen, manipulator_of(actor, index));
}

/* A biped reads the ground in a ring, and the others under their feet or wheels. */
static void mark_ground(Pen pen, const Pose *pose, int foot_count) {
    Vec2 probes[TILT_MOST_PROBES];
    int count = 0;
    if (foot_count < ACTOR_MAX_FEET)
        count = tilt_probes(pen.game->level, pose->position, probes);
    else
        for (; count < foot_count; count++) probes[count] = vec3_plan(pose->feet[count].position);
    Vec3 sum = {0};
    for (int index = 0; index < count; index++) {
        Vec3 root = on_ground(pen, probes[index]);
        Vec3 normal = ground_normal_of_slope(ground_slope(pen.game->level, probes[index]));
        pen_dot(pen, root);
        pen_line(pen, root, vec3_along(root, normal, PROBE_LENGTH));
        sum = vec3_add(sum, normal);
    }
    pen_arrow(pen, pose->position, vec3_along(pose->position, vec3_normalize(sum), NORMAL_LENGTH));
}

static void mark_feet(Pen pen, const Pose *pose, int count) {
    for (const Foot *foot = pose->feet; foot < pose->feet + count; foot++) {
        pen_ring(pen, foot->position);
        if (foot->planted) pen_dot(pen, foot->position);
    }
}

static void mark_axes(Pen pen, Vec3 origin, Quaternion rotation) {
    static const Vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    for (int axis = 0; axis < COUNT_OF(axes); axis++)
        pen_arrow(mark_pen(pen, (Mark)(MARK_AHEAD + axis)), origin,
                  vec3_along(origin, quaternion_rotate(rotation, axes[axis]), AXIS_LENGTH));
}

void marks_of_body(Pen pen, const Actor *actor, const Pose *pose) {
    if (actor->foot_count > 0) mark_ground(mark_pen(pen, MARK_GROUND), pose, actor->foot_count);
    mark_feet(mark_pen(pen, MARK_FEET), pose, actor->foot_count);
    /* A flyer's position is its middle already. */
    float middle = actor->kind == THING_DRONE ? 0 : thing_types[actor->kind].height / 2;
    mark_axes(pen, vec3_along(pose->position, VEC3_UP, middle), marks_rotation(pose));
}
