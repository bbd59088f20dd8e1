#include "render/figure/hound_body.h"

#include "math/angle.h"
#include "math/two_bone.h"
#include "sim/machines/hound.h"

#define HIP_HEIGHT 0.29f
#define HIP_AHEAD 0.15f
#define HIP_SIDE 0.085f
#define ANKLE_HEIGHT 0.025f
#define LEG_REACH (1.98f * HOUND_BONE)
#define MOST_SINKING 0.04f /* for each leg */
#define MOST_RAISING 0.04f
#define LEAST_CLEARANCE 0.14f /* of a hip over its sole */
#define KNEE_SPLAY 0.25f
#define NECK ((Vec3){0.115f, 0, 0.115f}) /* from the chest to the head */
#define TAIL_LENGTH 0.2f
#define HEAD_TILT_SHARE 0.4f
#define BREATH_STAGGER 77.0f /* degrees from one hound to the next, so that none keep time */
#define WAG_STAGGER 131.0f
#define WAG 14.0f /* degrees either way */
#define MOST_GLANCE 40.0f

/* How the body is carried, on top of the plane of its feet. */
typedef struct {
    float chest, haunch;         /* how far each is raised */
    float stretch;               /* of the back, at each end */
    float head;                  /* how far it is raised; it reaches forward as it sinks */
    float nose, tail;            /* their pitch */
    float front_paws, hind_paws; /* how far lifted ones are thrown out */
} Carriage;

static const struct {
    Carriage rest, breath, gallop, bound, rock, crouch, leap, dive, stumble, sniff, jolt, wreck;
} carriages = {
    .rest = {.chest = 0.015f, .haunch = 0.01f, .nose = -5, .tail = 42},
    .breath = {.chest = 0.004f, .head = 0.004f, .tail = 5},
    .gallop = {.chest = -0.03f, .haunch = -0.02f, .head = -0.05f, .tail = -30},
    .bound = {.chest = 0.022f, .haunch = 0.022f, .stretch = -0.022f, .head = -0.015f, .tail = -12},
    .rock = {.chest = 0.022f, .haunch = -0.022f, .head = -0.015f},
    .crouch = {.chest = -0.14f,
               .haunch = -0.035f,
               .stretch = -0.015f,
               .head = -0.02f,
               .nose = 10,
               .tail = 20},
    .leap = {.chest = -0.03f,
             .haunch = -0.03f,
             .stretch = 0.025f,
             .head = -0.04f,
             .tail = -35,
             .front_paws = 0.24f,
             .hind_paws = 0.2f},
    .dive = {.chest = -0.06f, .haunch = 0.06f, .nose = -8},
    .stumble = {.chest = -0.08f, .haunch = -0.04f, .head = -0.07f, .nose = -22, .tail = -45},
    .sniff = {.chest = -0.03f, .head = -0.11f, .nose = -30},
    .jolt = {.chest = 0.02f, .haunch = -0.07f, .stretch = -0.03f, .nose = 30},
    .wreck = {.chest = -0.23f, .haunch = -0.245f, .head = -0.135f, .nose = 5, .tail = -62},
};

static const struct {
    float breath, wag, crouch, spring, jolt, collapse, sniff;
} seconds_for = {1.1f, 0.7f, 0.18f, 0.07f, 0.28f, 0.36f, 1.6f};

/* The moments of a stride, in degrees, at which the body is highest and gathered, and nose up. */
#define TOP_OF_BOUND 310.0f
#define TOP_OF_ROCK 40.0f

/* Where a wreck's paws slide to, in the body's frame. */
static const Vec3 fallen_paws[QUADRUPED_FEET] = {
    {0.37f, -0.17f, 0}, {0.2f, 0.3f, 0}, {-0.12f, -0.29f, 0}, {-0.4f, 0.19f, 0}};

static void carry(Carriage *sum, Carriage more, float amount) {
    sum->chest += more.chest * amount;
    sum->haunch += more.haunch * amount;
    sum->stretch += more.stretch * amount;
    sum->head += more.head * amount;
    sum->nose += more.nose * amount;
    sum->tail += more.tail * amount;
    sum->front_paws += more.front_paws * amount;
    sum->hind_paws += more.hind_paws * amount;
}

static float fallen_share(const Poser *poser, const Actor *actor) {
    if (actor->state != STATE_DEAD) return 0;
    return square(min_float(poser_seconds(poser, actor->state_ticks) / seconds_for.collapse, 1));
}

/* Each of these ends as the next begins, so the body never jumps. */
static void carry_attack(Carriage *sum, ActorState state, float seconds) {
    const float flight = HOUND_LEAP_TICKS * SECONDS_PER_TICK,
                rising = HOUND_RECOVER_TICKS * SECONDS_PER_TICK;
    if (state == STATE_AIM)
        carry(sum, carriages.crouch, smoothstep(0, seconds_for.crouch, seconds));
    if (state == STATE_RECOVER)
        carry(sum, carriages.stumble,
              smoothstep(0, seconds_for.spring, seconds) * smoothstep(rising, rising / 2, seconds));
    if (state != STATE_ATTACK) return;
    float sprung = smoothstep(0, seconds_for.spring, seconds);
    float flying = sprung * smoothstep(flight, flight - seconds_for.spring, seconds);
    carry(sum, carriages.crouch, 1 - sprung);
    carry(sum, carriages.leap, flying);
    carry(sum, carriages.dive, flying * (2 * seconds / flight - 1));
}

static Carriage carriage_of(const Poser *poser, const Actor *actor, const Pose *pose) {
    float seconds = poser_seconds(poser, actor->state_ticks), fallen = fallen_share(poser, actor);
    Carriage sum = carriages.rest;
    carry(&sum, carriages.wreck, fallen);
    carry(&sum, carriages.breath,
          poser_wave(poser, seconds_for.breath, BREATH_STAGGER * (float)actor->id) * (1 - fallen));
    carry(&sum, carriages.gallop, pose->gallop);
    carry(&sum, carriages.bound, pose->gallop * angle_cosine(pose->stride - TOP_OF_BOUND));
    carry(&sum, carriages.rock, pose->gallop * angle_cosine(pose->stride - TOP_OF_ROCK));
    carry_attack(&sum, actor->state, seconds);
    if (actor->state == STATE_SEARCH)
        carry(&sum, carriages.sniff, square(angle_sine(180 * seconds / seconds_for.sniff)));
    carry(&sum, carriages.jolt,
          fading(poser_seconds(poser, actor->ticks_since_hurt), seconds_for.jolt));
    return sum;
}

static bool is_front(int leg) { return leg == FRONT_LEFT || leg == FRONT_RIGHT; }
static float side_of(int leg) { return leg == FRONT_LEFT || leg == HIND_LEFT ? -1 : 1; }
static Joint *girdle_of(HoundBody *body, int leg) {
    return is_front(leg) ? &body->chest : &body->haunch;
}
static Vec3 hip_of(Joint girdle, int leg) {
    return joint_point(girdle, vec3(0, side_of(leg) * HIP_SIDE, 0));
}

/* All four joints point back, as a dog's elbows and hocks do. */
static HoundLeg leg_of(const Pose *pose, Joint ground, const Carriage *carriage, float fallen,
                       int index) {
    const Foot *foot = &pose->feet[index];
    float ahead = is_front(index) ? 1 : -1;
    float thrown = foot->planted ? 0 : is_front(index) ? carriage->front_paws : carriage->hind_paws;
    Vec3 sole =
        vec3_add(foot->position,
                 quaternion_rotate(ground.rotation, vec3(ahead * thrown, 0, thrown * 2 / 3)));
    Joint paw = {vec3_lerp(sole, joint_point(ground, fallen_paws[index]), fallen),
                 quaternion_multiply(pose->tilt, quaternion_yaw(foot->facing))};
    Vec3 front = vec3(fallen - 1, side_of(index) * KNEE_SPLAY, fallen);
    return (HoundLeg){.paw = paw,
                      .ankle = joint_point(paw, vec3(0, 0, ANKLE_HEIGHT)),
                      .front = quaternion_rotate(ground.rotation, front)};
}

/* Each end of the body sinks until its legs reach. */
static void lower_girdles(HoundBody *body) {
    for (int leg = 0; leg < QUADRUPED_FEET; leg++) {
        Joint *girdle = girdle_of(body, leg);
        Vec3 span = vec3_subtract(hip_of(*girdle, leg), body->legs[leg].ankle);
        float most_rise = sqrtf(max_float(square(LEG_REACH) - square(span.x) - square(span.y), 0));
        girdle->position.z -= clamp_float(span.z - most_rise, 0, MOST_SINKING);
    }
}

/* Nor may it sink to a paw that has just reached up a step, or the leg would fold over its back. */
static void raise_girdles(HoundBody *body, const Pose *pose) {
    for (int leg = 0; leg < QUADRUPED_FEET; leg++) {
        float *height = &girdle_of(body, leg)->position.z;
        *height +=
            clamp_float(pose->feet[leg].position.z + LEAST_CLEARANCE - *height, 0, MOST_RAISING);
    }
}

/* A paw that is still out of reach, just over a step, is drawn in: a leg never stretches. */
static void bend_leg(HoundLeg *leg, Vec3 hip, bool detail) {
    Vec3 span = vec3_subtract(hip, leg->ankle);
    Vec3 shortfall = vec3_scale(vec3_normalize(span), max_float(vec3_length(span) - LEG_REACH, 0));
    leg->hip = hip;
    leg->ankle = vec3_add(leg->ankle, shortfall);
    leg->paw.position = vec3_add(leg->paw.position, shortfall);
    leg->knee = detail ? two_bone_knee(hip, leg->ankle, HOUND_BONE, HOUND_BONE, leg->front)
                       : vec3_lerp(hip, leg->ankle, 0.5f);
}

/* It keeps its eyes on you as it circles, and looks into a turn. */
static float glance_of(const Poser *poser, const Actor *actor, const Pose *pose) {
    if (actor->state != STATE_CHASE) return 0;
    Vec2 offset = vec3_plan(vec3_subtract(actor->senses.last_known, pose->position));
    float turn = angle_difference(pose->facing, angle_of(offset));
    float woken = smoothstep(0, seconds_for.crouch, poser_seconds(poser, actor->state_ticks));
    return MOST_GLANCE * angle_sine(turn) * woken * (1 - pose->gallop) + pose->bank;
}

static void pose_head_and_tail(HoundBody *body, const Poser *poser, const Actor *actor,
                               const Pose *pose, const Carriage *carriage) {
    float fallen = fallen_share(poser, actor);
    Vec3 neck = vec3_add(NECK, vec3(-carriage->head / 3, 0, carriage->head));
    Quaternion tilt =
        quaternion_slerp(QUATERNION_IDENTITY, pose->tilt, lerp(HEAD_TILT_SHARE, 1, fallen));
    EulerAngles look = {pose->facing + glance_of(poser, actor, pose), carriage->nose, 0};
    body->head = (Joint){joint_point(body->chest, neck),
                         quaternion_multiply(tilt, quaternion_from_euler(look))};
    float wag =
        WAG * poser_wave(poser, seconds_for.wag, WAG_STAGGER * (float)actor->id) * (1 - fallen);
    Vec3 tail = angle_aim(180 + wag + pose->bank, carriage->tail);
    body->tail_tip = joint_point(body->haunch, vec3_along(HOUND_TAIL_ROOT, tail, TAIL_LENGTH));
}

HoundBody hound_body(const Poser *poser, const Actor *actor, bool detail) {
    Pose pose = poser_pose(poser, actor);
    Carriage carriage = carriage_of(poser, actor, &pose);
    float fallen = fallen_share(poser, actor), half = HIP_AHEAD + carriage.stretch;
    Joint ground = {pose.position, quaternion_multiply(pose.tilt, quaternion_yaw(pose.facing))};
    /* It leans about its middle, which stays inside the cylinder that shots are tested against. */
    Joint middle = {
        vec3_along(pose.position, VEC3_UP, HIP_HEIGHT * (1 - fallen) - pose.step_lag),
        quaternion_multiply(ground.rotation, quaternion_about(vec3(-1, 0, 0), pose.bank))};
    middle.position =
        joint_point(middle, vec3(0, HIP_HEIGHT * angle_sine(pose.bank) / 2, HIP_HEIGHT * fallen));
    EulerAngles back = {.pitch = angle_of(vec2(2 * half, carriage.chest - carriage.haunch))};
    Quaternion along_back = quaternion_multiply(middle.rotation, quaternion_from_euler(back));
    HoundBody body = {.chest = {joint_point(middle, vec3(half, 0, carriage.chest)), along_back},
                      .haunch = {joint_point(middle, vec3(-half, 0, carriage.haunch)), along_back},
                      .fallen = fallen >= 1};
    for (int leg = 0; leg < QUADRUPED_FEET; leg++)
        body.legs[leg] = leg_of(&pose, ground, &carriage, fallen, leg);
    if (detail) lower_girdles(&body);
    if (detail && actor->state != STATE_DEAD) raise_girdles(&body, &pose);
    pose_head_and_tail(&body, poser, actor, &pose, &carriage);
    for (int leg = 0; leg < QUADRUPED_FEET; leg++)
        bend_leg(&body.legs[leg], hip_of(*girdle_of(&body, leg), leg), detail);
    return body;
}
