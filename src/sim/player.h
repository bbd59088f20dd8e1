/* The player: a circle on the ground with an eye above it. */
#pragma once

#include "world/level.h"

#define PLAYER_EYE_HEIGHT 0.5f
#define PLAYER_MAX_PITCH 35.0f
enum { PLAYER_FULL_HEALTH = 100 };

typedef enum {
    WEAPON_PISTOL,
    WEAPON_SCATTERGUN,
    WEAPON_RIVETER,
    WEAPON_SLING,
    WEAPON_COUNT
} WeaponKind;

typedef struct {
    Vec3 position, previous_position; /* the feet */
    Vec3 velocity;                    /* cells a second */
    float eye_z, previous_eye_z;      /* eases over steps, and sinks in death */
    float facing, pitch;
    float stride; /* footsteps taken so far, with the fraction of the current one */
    bool on_ground;
    int health;
    bool keys[KEY_COUNT];
    int ticks_since_shot; /* large before the first */
    int shots, hits, kills;

    WeaponKind weapon;
    float facing_rest, pitch_rest; /* what rounding left over, so that many small turns add up */
    float eye_lag;                 /* how much of a step the eye has still to follow */
    int ticks_since_bump, ticks_since_locked_door;
} Player;

static inline Vec3 player_eye(const Player *player) {
    return vec3_at(vec3_plan(player->position), player->eye_z);
}
