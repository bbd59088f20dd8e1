#include "lab/duel.h"

#include "math/angle.h"
#include "sim/bolts.h"
#include "sim/firing_line.h"

#define FAR 24.0f         /* past the edge of the yard, from anywhere in it */
#define SQUARE_SIDE 0.16f /* of the sign for a right angle */
#define LABEL_GAP 14.0f
#define BOLT_LENGTH 0.35f
#define INK_SHADOW 0xb0020608
enum { FACETS = 36, CONE_LINES = 24 };

static float target_height(void) { return thing_types[THING_PLAYER].height; }

/* What lies between a circle's two tangents, behind it, and at least `inset` from both. Those
 * lines touch a circle that is smaller by the inset, or if none is left, meet behind the centre. */
static void fill_wedge(const Sketch *top, Vec2 eye, Circle circle, float inset, Ink ink) {
    Tangent left = tangent_from_point(eye, circle, SIDE_LEFT);
    Tangent right = tangent_from_point(eye, circle, SIDE_RIGHT);
    if (!left.exists) return;
    float skip = max_float(inset - circle.radius, 0) * left.length / circle.radius;
    Vec2 from_left = vec2_along(left.to, vec2_right(left.direction), inset);
    Vec2 from_right = vec2_along(right.to, vec2_right(right.direction), -inset);
    Vec2 far_left = vec2_along(from_left, left.direction, skip + FAR);
    Vec2 far_right = vec2_along(from_right, right.direction, skip + FAR);
    Vec2 behind = vec2_scale(vec2_normalize(vec2_subtract(circle.center, eye)), FAR);
    Vec3 corners[] = {flat(vec2_along(from_left, left.direction, skip)),
                      flat(far_left),
                      flat(vec2_add(far_left, behind)),
                      flat(vec2_add(far_right, behind)),
                      flat(far_right),
                      flat(vec2_along(from_right, right.direction, skip))};
    sketch_polygon(top, corners, COUNT_OF(corners) - (skip > 0), ink);
}

/* A bolt may go over a tank, so the plan alone cannot say what is safe behind one. */
void duel_draw_shadow(const Duel *duel, const Sketch *top) {
    Vec2 eye = vec3_plan(duel->muzzle);
    Circle grown = duel_outline(duel);
    grown.radius += BOLT_RADIUS + GRAZE_MARGIN;
    fill_wedge(top, eye, duel_outline(duel), 0, INK_SHADOW);
    if (!duel->is_tank)
        fill_wedge(top, eye, grown, duel->target.radius + BOLT_RADIUS, ink_faded(INK_GREEN, 0.2f));
}

static void label_beside(const Sketch *top, Vec2 place, Vec2 way, const char *text, Ink ink) {
    sketch_label(top, flat(place), vec2_scale(vec2_normalize(way), LABEL_GAP), text, ink);
}

static void draw_triangle(const Sketch *top, Tangent tangent, Vec2 center) {
    Vec2 outward = vec2_normalize(vec2_subtract(tangent.to, center));
    Vec2 inward = vec2_scale(outward, -1), back = vec2_scale(tangent.direction, -1);
    Vec2 on_tangent = vec2_along(tangent.to, back, SQUARE_SIDE);
    Vec2 corner = vec2_along(on_tangent, inward, SQUARE_SIDE);
    sketch_line(top, flat(on_tangent), flat(corner), 1, INK_TEXT);
    sketch_line(top, flat(corner), flat(vec2_along(tangent.to, inward, SQUARE_SIDE)), 1, INK_TEXT);
    sketch_line(top, flat(tangent.from), flat(center), 1.5f, INK_TEXT);
    sketch_line(top, flat(center), flat(tangent.to), 2, INK_SODIUM);
    sketch_line(top, flat(tangent.from), flat(tangent.to), 2, INK_HAZARD);
    sketch_dot(top, flat(tangent.to), 4, INK_HAZARD);
    label_beside(top, vec2_lerp(tangent.from, tangent.to, 0.5f), outward, "L", INK_HAZARD);
    label_beside(top, vec2_lerp(tangent.from, center, 0.6f), inward, "d", INK_TEXT);
    label_beside(top, vec2_lerp(center, tangent.to, 0.6f), tangent.direction, "r", INK_SODIUM);
    label_beside(top, tangent.to, outward, "T", INK_HAZARD);
    label_beside(top, vec2_along(center, inward, SQUARE_SIDE), inward, "C", INK_TEXT);
    label_beside(top, vec2_along(tangent.from, back, SQUARE_SIDE), back, "P", INK_TEXT);
}

/* The triangle goes on the side away from the target, to keep clear of the shot. */
void duel_draw_construction(const Duel *duel, const Sketch *top) {
    Vec2 eye = vec3_plan(duel->muzzle);
    Circle circle = duel_outline(duel);
    float turn =
        vec2_cross(vec2_subtract(circle.center, eye), vec2_subtract(duel->target.center, eye));
    Tangent tangent = tangent_from_point(eye, circle, turn > 0 ? SIDE_LEFT : SIDE_RIGHT);
    if (!tangent.exists) return;
    Sphere on_diameter = {flat(vec2_lerp(eye, circle.center, 0.5f)),
                          vec2_distance(eye, circle.center) / 2};
    sketch_ball(top, on_diameter, 0, ink_faded(INK_QUIET, 0.4f));
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        Vec2 way = tangent_from_point(eye, circle, side).direction;
        sketch_dashes(top, flat(eye), flat(vec2_along(eye, way, FAR)), 1,
                      ink_faded(INK_HAZARD, 0.5f));
    }
    draw_triangle(top, tangent, circle.center);
}

static void draw_shot(const Duel *duel, const Sketch *sketch) {
    if (!duel->fires) return;
    float length = max_float(vec3_distance(duel->muzzle, duel->end), BOLT_LENGTH);
    Vec3 nose = vec3_lerp(duel->muzzle, duel->end, duel->flown);
    Vec3 tail =
        vec3_lerp(duel->muzzle, duel->end, max_float(duel->flown - BOLT_LENGTH / length, 0));
    sketch_line(sketch, duel->muzzle, duel->end, 7, ink_faded(INK_SHOOTER, 0.2f));
    sketch_line(sketch, duel->muzzle, duel->end, 2, INK_SHOOTER);
    sketch_line(sketch, tail, nose, 4, INK_TEXT);
    sketch_dot(sketch, duel->end, 9, ink_faded(duel->hits ? INK_SHOOTER : INK_SODIUM, 0.3f));
    sketch_dot(sketch, duel->end, 4, duel->hits ? INK_SHOOTER : INK_SODIUM);
}

void duel_draw_above(const Duel *duel, const Sketch *top) {
    sketch_ball(top, (Sphere){flat(duel->target.center), duel->target.radius},
                ink_faded(INK_TARGET, 0.3f), INK_TARGET);
    draw_shot(duel, top);
}

/* The facets that face the eye, each lit by how squarely it does, and then the lid. */
static void draw_cylinder(const Sketch *wire, Circle base, float height, Ink ink) {
    for (int facet = 0; facet < FACETS; facet++) {
        Vec2 outward = angle_direction(360 * (float)facet / FACETS);
        Vec2 from = vec2_along(base.center, outward, base.radius);
        Vec2 to = vec2_along(base.center, angle_direction(360 * (float)(facet + 1) / FACETS),
                             base.radius);
        float squareness =
            vec2_dot(outward, vec2_normalize(vec2_subtract(vec3_plan(wire->eye), from)));
        Vec3 side[] = {flat(from), flat(to), vec3_at(to, height), vec3_at(from, height)};
        if (squareness > 0)
            sketch_polygon(wire, side, COUNT_OF(side),
                           ink_faded(ink, lerp(0.15f, 0.45f, squareness)));
        sketch_line(wire, side[0], side[1], 1, ink_faded(ink, squareness > 0 ? 1 : 0.3f));
        sketch_line(wire, side[2], side[3], 1.5f, ink);
    }
}

/* Every tangent to a pillar lies in one of two upright planes. */
static void draw_planes(const Duel *duel, const Sketch *wire) {
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        Tangent tangent = tangent_from_point(vec3_plan(duel->muzzle), duel_outline(duel), side);
        if (!tangent.exists) return;
        Vec3 fan[] = {duel->muzzle, flat(tangent.to), vec3_at(tangent.to, DUEL_PILLAR_HEIGHT)};
        sketch_polygon(wire, fan, COUNT_OF(fan), ink_faded(INK_HAZARD, 0.1f));
        sketch_line(wire, fan[0], fan[1], 1, ink_faded(INK_HAZARD, 0.5f));
        sketch_line(wire, fan[0], fan[2], 1, ink_faded(INK_HAZARD, 0.5f));
        sketch_line(wire, fan[1], fan[2], 2, INK_HAZARD);
    }
}

static void draw_ball(const Sketch *wire, Sphere ball) {
    sketch_ball(wire, ball, ink_faded(INK_SOLID, 0.85f), INK_QUIET);
    for (int degrees = -60; degrees <= 60; degrees += 30)
        sketch_arc(wire, ball.center, VEC3_UP,
                   vec3_along(ball.center, angle_aim(0, (float)degrees), ball.radius), 360, 1,
                   INK_TRACK);
}

/* Spin one tangent about the axis. */
static void draw_cone(const Duel *duel, const Sketch *wire) {
    TangentCone cone = tangent_cone(duel->muzzle, duel->cover);
    if (!cone.exists) return;
    Vec3 chest = vec3_at(duel->target.center, target_height() / 2);
    Vec3 way = tangent_cone_toward(cone, chest), touch = vec3_along(cone.apex, way, cone.length);
    Quaternion turn = quaternion_about(cone.axis, 360.0f / CONE_LINES);
    for (int line = 0; line < CONE_LINES; line++) {
        Vec3 next = quaternion_rotate(turn, way);
        Vec3 facet[] = {cone.apex, vec3_along(cone.apex, way, cone.length),
                        vec3_along(cone.apex, next, cone.length)};
        sketch_polygon(wire, facet, COUNT_OF(facet), ink_faded(INK_HAZARD, 0.06f));
        sketch_line(wire, cone.apex, facet[1], 1, ink_faded(INK_HAZARD, 0.3f));
        way = next;
    }
    sketch_dashes(wire, cone.apex, duel->cover.center, 1, INK_TEXT);
    sketch_arc(wire, cone.apex, cone.axis, touch, 360, 2, INK_HAZARD);
    Vec3 plane[] = {cone.apex, duel->cover.center, chest};
    sketch_polygon(wire, plane, COUNT_OF(plane), ink_faded(INK_TARGET, 0.18f));
}

void duel_draw_solid(const Duel *duel, const Sketch *wire) {
    sketch_grid(wire, DUEL_YARD, 0);
    sketch_dashes(wire, flat(vec3_plan(duel->muzzle)), duel->muzzle, 1, INK_SHOOTER);
    draw_cylinder(wire, duel->target, target_height(), INK_TARGET);
    if (duel->is_tank) {
        draw_ball(wire, duel->cover);
        draw_cone(duel, wire);
    } else {
        draw_cylinder(wire, duel_outline(duel), DUEL_PILLAR_HEIGHT, INK_QUIET);
        draw_planes(duel, wire);
    }
    draw_shot(duel, wire);
    sketch_dot(wire, duel->muzzle, 6, INK_SHOOTER);
}
