#include "render/figure/gunner_body.h"

#include "math/angle.h"
#include "math/two_bone.h"

#define HIP_HEIGHT 0.35f
#define HIP_SIDE 0.065f
#define ANKLE_HEIGHT 0.03f
#define LEG_REACH (1.98f * GUNNER_BONE) /* a knee that locks straight looks as if it snapped */
#define KNEE_SPLAY 0.35f
#define VERTEBRA 0.045f /* from pelvis to waist, and from waist to torso */
#define NECK_FOOT ((Vec3){0.035f, 0, 0.158f})
#define NECK 0.04f
#define BREATH_STAGGER 77.0f /* degrees from one gunner to the next, so that none keep time */

typedef struct {
    float legs, pelvis, waist, torso, neck, head;
} Spine;

/* The share of the ground's tilt that each part takes, so that the head stays level. Each is a tilt
 * in the world's frame. Applied one on top of another they would add up to 2.2 times the slope. The
 * legs lean the other way, which balances the chest over the feet, in the middle of the cylinder
 * that shots are tested against. */
static const Spine supple_spine = {-0.35f, 1, 0.7f, 0.4f, 0.1f, 0};
static const Spine stiff_spine = {1, 1, 1, 1, 1, 1};

/* How the body is carried, on top of the ground's tilt. */
typedef struct {
    Vec3 shift;       /* of the pelvis, in the body's frame */
    EulerAngles turn; /* of the torso */
} Carriage;

static const struct {
    Carriage rest, breath, stride, step, brace, recoil, jolt;
} carriages = {
    .rest = {{0, 0, -0.004f}, {0, -9, 0}},
    .breath = {{0, 0, 0.003f}, {0, 1, 0}},
    .stride = {{0, 0, 0}, {30, 0, 0}},  /* for each cell that the left foot is ahead */
    .step = {{0, 0.3f, 0}, {0, 0, 70}}, /* for each cell that it is lifted */
    .brace = {{-0.02f, 0, -0.025f}, {0, 0, 0}},
    .recoil = {{-0.05f, 0, 0.005f}, {0, 14, 0}},
    .jolt = {{-0.05f, 0, -0.02f}, {16, 18, 11}},
};

static const struct {
    float breath, brace, recoil, jolt, collapse;
} seconds_for = {2.4f, 0.16f, 0.23f, 0.3f, 0.42f};

/* How a part leaves the dying body. */
typedef struct {
    Vec3 landing; /* in the body's frame; within its radius, so never inside a wall */
    float seconds, toss_height;
} Fall;

static const Fall torso_fall = {{-0.08f, 0.03f, 0.05f}, 0.5f, 0.14f};
static const Fall head_fall = {{0.02f, -0.24f, 0.03f}, 0.72f, 0.42f};
static const Vec3 fallen_pelvis = {-0.02f, 0, 0.045f};
static const Vec3 fallen_feet[2] = {{0.31f, -0.15f, 0}, {0.18f, 0.31f, 0}};

static void carry(Carriage *sum, Carriage more, float amount) {
    sum->shift = vec3_along(sum->shift, more.shift, amount);
    sum->turn.yaw += more.turn.yaw * amount;
    sum->turn.pitch += more.turn.pitch * amount;
    sum->turn.roll += more.turn.roll * amount;
}

/* The gun snaps up as the laser comes on, and sinks again after the shot. */
static float aimed_share(const Actor *actor, float seconds) {
    if (actor->state == STATE_FIRE) return smoothstep(seconds_for.recoil, 0, seconds);
    return actor->laser ? 1 : 0;
}

static float braced_share(const Actor *actor, float seconds) {
    if (actor->state == STATE_AIM) return smoothstep(0, seconds_for.brace, seconds);
    return actor->state == STATE_FIRE ? aimed_share(actor, seconds) : 0;
}

static Carriage along_aim(const Actor *actor, const Pose *pose) {
    Vec2 plan = vec3_plan(actor->aim);
    return (Carriage){
        .turn = {angle_difference(pose->facing, angle_of(plan)),
                 angle_of(vec2(vec2_length(plan), actor->aim.z)) - carriages.rest.turn.pitch, 0}};
}

static Carriage carriage_of(const Poser *poser, const Actor *actor, const Pose *pose,
                            Joint ground) {
    float seconds = poser_seconds(poser, actor->state_ticks), braced = braced_share(actor, seconds);
    Vec3 left_foot =
        quaternion_rotate(quaternion_inverse(ground.rotation),
                          vec3_subtract(pose->feet[0].position, pose->feet[1].position));
    Carriage sum = carriages.rest;
    if (actor->state == STATE_DEAD) return sum;
    carry(&sum, carriages.breath,
          poser_wave(poser, seconds_for.breath, BREATH_STAGGER * (float)actor->id));
    carry(&sum, carriages.stride, left_foot.x * (1 - braced));
    carry(&sum, carriages.step, clamp_float(left_foot.z, -2 * ANKLE_HEIGHT, 2 * ANKLE_HEIGHT));
    carry(&sum, carriages.brace, braced);
    carry(&sum, along_aim(actor, pose), aimed_share(actor, seconds));
    if (actor->state == STATE_FIRE)
        carry(&sum, carriages.recoil, fading(seconds, seconds_for.recoil));
    carry(&sum, carriages.jolt,
          fading(poser_seconds(poser, actor->ticks_since_hurt), seconds_for.jolt));
    return sum;
}

static Quaternion tilted(const Pose *pose, float share, Quaternion rotation) {
    return quaternion_multiply(quaternion_slerp(QUATERNION_IDENTITY, pose->tilt, share), rotation);
}

static Vec3 hip_of(Joint pelvis, int leg) {
    return joint_point(pelvis, vec3(0, leg ? HIP_SIDE : -HIP_SIDE, 0));
}

static Vec3 ankle_of(Joint foot) { return joint_point(foot, vec3(0, 0, ANKLE_HEIGHT)); }

/* The hips sink until both legs reach. */
static void lower_hips(GunnerBody *body) {
    for (int leg = 0; leg < 2; leg++) {
        Vec3 span = vec3_subtract(hip_of(body->pelvis, leg), ankle_of(body->legs[leg].foot));
        float most_rise = sqrtf(max_float(square(LEG_REACH) - square(span.x) - square(span.y), 0));
        body->pelvis.position.z -= clamp_float(span.z - most_rise, 0, GUNNER_BONE);
    }
}

/* Each part stands on the one below it, but takes its own share of the tilt afresh. */
static void stack_spine(GunnerBody *body, const Pose *pose, const Spine *spine, EulerAngles turn) {
    Quaternion yaw = quaternion_yaw(pose->facing);
    turn.yaw += pose->facing;
    body->waist =
        (Joint){joint_point(body->pelvis, vec3(0, 0, VERTEBRA)), tilted(pose, spine->waist, yaw)};
    body->torso = (Joint){joint_point(body->waist, vec3(0, 0, VERTEBRA)),
                          tilted(pose, spine->torso, quaternion_from_euler(turn))};
    Joint neck = {joint_point(body->torso, NECK_FOOT), tilted(pose, spine->neck, yaw)};
    body->head = (Joint){joint_point(neck, vec3(0, 0, NECK)),
                         tilted(pose, spine->head, quaternion_yaw(turn.yaw))};
}

/* Throws a joint along a parabola, and returns whether it has landed. */
static bool tumble(Joint *joint, Joint ground, Fall fall, EulerAngles lying, float seconds) {
    float share = min_float(seconds / fall.seconds, 1);
    Quaternion landed = quaternion_multiply(ground.rotation, quaternion_from_euler(lying));
    joint->position = vec3_lerp(joint->position, joint_point(ground, fall.landing), share);
    joint->position.z += 4 * fall.toss_height * share * (1 - share);
    joint->rotation =
        share < 1 ? quaternion_slerp(joint->rotation, landed, share) : ground.rotation;
    return share >= 1;
}

static void come_apart(GunnerBody *body, Joint ground, float seconds) {
    float sunk = square(min_float(seconds / seconds_for.collapse, 1));
    body->torso_fallen = tumble(&body->torso, ground, torso_fall, GUNNER_FALLEN_TORSO, seconds);
    body->head_fallen = tumble(&body->head, ground, head_fall, GUNNER_FALLEN_HEAD, seconds);
    body->pelvis.position =
        vec3_lerp(body->pelvis.position, joint_point(ground, fallen_pelvis), sunk);
    body->waist.position = joint_point(body->pelvis, vec3(0, 0, VERTEBRA));
    for (int leg = 0; leg < 2; leg++) {
        Vec3 *sole = &body->legs[leg].foot.position;
        *sole = vec3_lerp(*sole, joint_point(ground, fallen_feet[leg]), sunk);
        body->legs[leg].front.z += sunk;
    }
}

static GunnerLeg leg_standing(const Pose *pose, int leg) {
    const Foot *foot = &pose->feet[leg];
    Joint sole = {foot->position, tilted(pose, 1, quaternion_yaw(foot->facing))};
    Vec3 outward = vec3(1, leg ? KNEE_SPLAY : -KNEE_SPLAY, 0);
    return (GunnerLeg){.foot = sole,
                       .front = quaternion_rotate(quaternion_yaw(pose->facing), outward)};
}

static void bend_knees(GunnerBody *body) {
    for (int index = 0; index < 2; index++) {
        GunnerLeg *leg = &body->legs[index];
        leg->hip = hip_of(body->pelvis, index);
        leg->ankle = ankle_of(leg->foot);
        leg->knee = two_bone_knee(leg->hip, leg->ankle, GUNNER_BONE, GUNNER_BONE, leg->front);
    }
}

GunnerBody gunner_body(const Poser *poser, const Actor *actor) {
    Pose pose = poser_pose(poser, actor);
    const Spine *spine = actor->stiff ? &stiff_spine : &supple_spine;
    Quaternion yaw = quaternion_yaw(pose.facing);
    Joint ground = {pose.position, tilted(&pose, 1, yaw)};
    Joint stance = {pose.position, tilted(&pose, spine->legs, yaw)};
    Carriage carriage = carriage_of(poser, actor, &pose, ground);
    GunnerBody body = {
        .pelvis = {joint_point(stance, vec3_along(carriage.shift, VEC3_UP, HIP_HEIGHT)),
                   tilted(&pose, spine->pelvis, yaw)},
        .legs = {leg_standing(&pose, 0), leg_standing(&pose, 1)}};
    body.pelvis.position.z -= pose.step_lag;
    lower_hips(&body);
    stack_spine(&body, &pose, spine, carriage.turn);
    if (actor->state == STATE_DEAD)
        come_apart(&body, ground, poser_seconds(poser, actor->state_ticks));
    bend_knees(&body);
    return body;
}
