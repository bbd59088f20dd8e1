/* What every figure needs to pose itself: the scene, the game, and the moment between two ticks. */
#pragma once

#include "render/scene.h"
#include "sim/game.h"

typedef struct {
    Scene *scene;
    const Game *game;
    float blend;  /* 0 at the tick before last .. 1 at the last */
    float outage; /* 1 while the thing being posed has no power: its lights are out */
} Poser;

/* Where a part of a body is, and how it is turned. */
typedef struct {
    Vec3 position;
    Quaternion rotation;
} Joint;

/* A point given in the joint's own frame. */
static inline Vec3 joint_point(Joint joint, Vec3 offset) {
    return vec3_add(joint.position, quaternion_rotate(joint.rotation, offset));
}

/* A count of ticks as seconds, running on smoothly between them. */
static inline float poser_seconds(const Poser *poser, int ticks) {
    return ((float)ticks + poser->blend) / TICKS_PER_SECOND;
}

/* A sine wave of the game's time. `phase` is in degrees. */
float poser_wave(const Poser *poser, float period_seconds, float phase);

/* 1 at the start, easing to 0 as `length` runs out. */
static inline float fading(float seconds, float length) {
    return square(max_float(1 - seconds / length, 0));
}

/* The light at a point, held short of what would bleach a picture that is baked bright. */
Finish poser_lit(const Poser *poser, Vec3 point);

/* The same finish, cold and dim as far as the power is out. */
Finish poser_powered(const Poser *poser, Finish finish);

/* For a machine: never lost in the dark, and flashing when it is hit. */
Finish poser_body_finish(const Poser *poser, const Actor *actor, Vec3 middle);

/* The same finish, darkening once the machine is dead. */
Finish poser_scorched(const Poser *poser, const Actor *actor, Finish finish);

/* 1 when the joint faces the eye within 60 degrees, and 0 when it faces as far away. */
float poser_facing_eye(const Poser *poser, Joint joint);

Pose poser_pose(const Poser *poser, const Actor *actor);

/* Cards are stacked by their distance. This slides one `lift` cells toward the eye and shrinks it
 * to look the same, so that it covers the neighbours that the solid part would cover. */
void poser_add_part(const Poser *poser, SpriteId sprite, int frame, Joint joint, float lift,
                    Finish finish);

/* A limb modelled upright from its origin to `length`, in LIMB_VIEWS frames, and now stretched from
 * `low` to `high` with its front toward `front`. */
void poser_add_limb(const Poser *poser, SpriteId sprite, float length, Vec3 low, Vec3 high,
                    Vec3 front, Finish finish);

/* A soft light round a point, in front of whatever gives it off. */
void poser_add_halo(const Poser *poser, Vec3 center, float size, Color color);
