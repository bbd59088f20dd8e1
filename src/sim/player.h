/* The player: a circle on the ground with an eye above it. */
#pragma once

#include "world/level.h"
#include "world/pace.h"

enum { PLAYER_FULL_ARMOUR = 100, PLAYER_FULL_HEAT = 100 };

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
    int health, armour;
    bool keys[KEY_COUNT];
    int ticks_since_shot; /* from the weapon in the hand; large before the first */
    int shots, hits, kills, secrets;

    bool holds[WEAPON_COUNT];
    int ammo[WEAPON_COUNT];
    WeaponKind weapon;                   /* in the hand */
    WeaponKind next_weapon, last_weapon; /* the first differs from `weapon` while that goes down */
    int lowered_ticks, previous_lowered_ticks; /* 0 ready .. rules.lower_ticks out of sight */
    int reload_ticks;                          /* until the next shot, from whichever weapon */
    int heat;                                  /* of the riveter */
    int asked_number;                          /* the weapon in the last command */

    float facing_rest, pitch_rest; /* what rounding left over, so that many small turns add up */
    float eye_lag;                 /* how much of a step the eye has still to follow */
    int ticks_since_bump, ticks_since_locked_door;
} Player;

static inline Vec3 player_eye(const Player *player) {
    return vec3_at(vec3_plan(player->position), player->eye_z);
}

/* 0 cold .. 1 */
static inline float player_heat(const Player *player) {
    return (float)player->heat / PLAYER_FULL_HEAT;
}
