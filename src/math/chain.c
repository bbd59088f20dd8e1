#include "math/chain.h"

#include "math/angle.h"

#define GIRTH_SHARE 0.022f /* of the reach, like the next */
#define COLUMN_GIRTH_SHARE 0.09f
#define HEADING_ROOM 45.0f /* degrees kept in hand before the first hinge's limits */

/* Lengths are shares of the reach. The pitch hinges fold the arm away; the yaw hinges between them
 * bend it round a pillar. The shoulder leans back only a little: further, and it would lock in
 * line with the rest, like a crank at dead centre. */
static const Hinge robot_hinges[CHAIN_HINGES] = {
    {HINGE_YAW, -270, 270, .speed = 480},
    {HINGE_PITCH, -60, 115, .speed = 480, .length = 0.26f},
    {HINGE_PITCH, -165, 30, .speed = 600, .length = 0.24f},
    {HINGE_YAW, -120, 120, .speed = 600, .length = 0.19f},
    {HINGE_PITCH, -140, 90, .speed = 720, .length = 0.17f},
    {HINGE_YAW, -90, 90, .speed = 720, .length = 0.14f},
};

float angles_widest_difference(const Angles *a, const Angles *b) {
    float widest = 0;
    for (int index = 0; index < CHAIN_HINGES; index++)
        widest = max_float(widest, fabsf(a->of[index] - b->of[index]));
    return widest;
}

Angles angles_lerp(const Angles *from, const Angles *to, float share) {
    Angles between;
    for (int index = 0; index < CHAIN_HINGES; index++)
        between.of[index] = lerp(from->of[index], to->of[index], share);
    return between;
}

Chain chain_robot(Vec3 base, float facing, float column_height, float reach) {
    Chain chain = {base, facing, reach, GIRTH_SHARE * reach,
                   .column_girth = COLUMN_GIRTH_SHARE * reach};
    float outboard = 0;
    for (int index = CHAIN_HINGES - 1; index >= 0; index--) {
        Hinge *hinge = &chain.hinges[index];
        *hinge = robot_hinges[index];
        hinge->length *= reach;
        outboard += hinge->length;
        hinge->outboard = outboard;
    }
    chain.hinges[0].length = column_height;
    return chain;
}

/* Turns two axes in their own plane, the first toward the second. */
static void turn_axes(Vec3 *first, Vec3 *second, float degrees) {
    Vec2 turn = angle_direction(degrees);
    Vec3 turned = vec3_along(vec3_scale(*first, turn.x), *second, turn.y);
    *second = vec3_along(vec3_scale(*second, turn.x), *first, -turn.y);
    *first = turned;
}

ChainPose chain_pose(const Chain *chain, const Angles *angles) {
    Vec2 heading = angle_direction(chain->facing + angles->of[0]);
    Vec3 ahead = vec3_at(heading, 0), right = vec3_at(vec2_right(heading), 0), up = VEC3_UP;
    ChainPose pose;
    pose.points[0] = chain->base;
    pose.points[CHAIN_SHOULDER] = vec3_along(chain->base, up, chain->hinges[0].length);
    pose.axes[0] = up;
    for (int index = CHAIN_SHOULDER; index < CHAIN_HINGES; index++) {
        const Hinge *hinge = &chain->hinges[index];
        pose.axes[index] = hinge->kind == HINGE_YAW ? up : vec3_scale(right, -1);
        turn_axes(&ahead, hinge->kind == HINGE_YAW ? &right : &up, angles->of[index]);
        pose.points[index + 1] = vec3_along(pose.points[index], ahead, hinge->length);
    }
    return pose;
}

/* Working in from the tip, each hinge bears the moment of all that lies beyond it. That takes one
 * pass, where building the Jacobian would take one for each point. */
Angles chain_torques(const ChainPose *pose, const Vec3 pulls[CHAIN_POINTS]) {
    Angles torques;
    Vec3 force = {0}, moment = {0};
    for (int index = CHAIN_HINGES - 1; index >= 0; index--) {
        Vec3 link = vec3_subtract(pose->points[index + 1], pose->points[index]);
        force = vec3_add(force, pulls[index + 1]);
        moment = vec3_add(moment, vec3_cross(link, force));
        torques.of[index] = vec3_dot(pose->axes[index], moment);
    }
    return torques;
}

float chain_heading(const Chain *chain, float now, float bearing) {
    float heading = now + angle_difference(chain->facing + now, bearing);
    if (heading > chain->hinges[0].most - HEADING_ROOM) return heading - 360;
    return heading < chain->hinges[0].least + HEADING_ROOM ? heading + 360 : heading;
}
