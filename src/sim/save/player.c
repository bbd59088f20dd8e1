/* The player, who always has the pistol. */
#include "sim/save/parts.h"

#include "sim/weapon.h"

#include <limits.h>

enum { MOST_STRIDES = 1 << 24, WIDEST_EYE_LAG = 4 };

/* A rule may have been made stricter since the save. */
static bool fit_to_rules(void *value, const Game *game) {
    (void)game;
    Player *player = value;
    player->health = min_int(player->health, PLAYER_FULL_HEALTH);
    player->armour = min_int(player->armour, PLAYER_FULL_ARMOUR);
    player->heat = min_int(player->heat, PLAYER_FULL_HEAT);
    player->lowered_ticks = min_int(player->lowered_ticks, rules.lower_ticks);
    player->previous_lowered_ticks = min_int(player->previous_lowered_ticks, rules.lower_ticks);
    return fabsf(player->eye_z - player->position.z) < WIDEST_EYE_LAG &&
           fabsf(player->previous_eye_z - player->previous_position.z) < WIDEST_EYE_LAG;
}

static const Shape weapon_shape = {SHAPE_CHOICE(weapon_types)};
static const Shape pitch_shape = {SHAPE_FLOATS(float, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH)};
static const Shape stride_shape = {SHAPE_FLOATS(float, 0, MOST_STRIDES)};
static const Shape lag_shape = {SHAPE_FLOATS(float, -WIDEST_EYE_LAG, WIDEST_EYE_LAG)};
static const Shape number_shape = {SHAPE_WHOLE(INT_MIN, INT_MAX)};

static const ShapeField kit_fields[] = {
    FIELD_NAMED("holds.scattergun", Kit, holds[WEAPON_SCATTERGUN], flag_shape),
    FIELD_NAMED("ammo.scattergun", Kit, ammo[WEAPON_SCATTERGUN], amount_shape),
    FIELD_NAMED("holds.riveter", Kit, holds[WEAPON_RIVETER], flag_shape),
    FIELD_NAMED("ammo.riveter", Kit, ammo[WEAPON_RIVETER], amount_shape),
    FIELD_NAMED("holds.sling", Kit, holds[WEAPON_SLING], flag_shape),
    FIELD_NAMED("ammo.sling", Kit, ammo[WEAPON_SLING], amount_shape),
    FIELD(Kit, armour, amount_shape),
    FIELD(Kit, in_hand, weapon_shape),
};
const Shape kit_shape = {SHAPE_GROUP(Kit, kit_fields)};

static const ShapeField player_fields[] = {
    FIELD(Player, position, stand_shape),
    FIELD(Player, previous_position, stand_shape),
    FIELD(Player, velocity, velocity_shape),
    FIELD(Player, eye_z, measure_shape),
    FIELD(Player, previous_eye_z, measure_shape),
    FIELD(Player, facing, degrees_shape),
    FIELD(Player, pitch, pitch_shape),
    FIELD(Player, stride, stride_shape),
    FIELD(Player, on_ground, flag_shape),
    FIELD(Player, health, amount_shape),
    FIELD(Player, armour, amount_shape),
    FIELD_NAMED("keys.red", Player, keys[KEY_RED], flag_shape),
    FIELD_NAMED("keys.yellow", Player, keys[KEY_YELLOW], flag_shape),
    FIELD_NAMED("keys.blue", Player, keys[KEY_BLUE], flag_shape),
    FIELD(Player, ticks_since_shot, ticks_shape),
    FIELD(Player, shots, count_shape),
    FIELD(Player, hits, count_shape),
    FIELD(Player, kills, count_shape),
    FIELD(Player, secrets, count_shape),
    FIELD_NAMED("holds.scattergun", Player, holds[WEAPON_SCATTERGUN], flag_shape),
    FIELD_NAMED("ammo.scattergun", Player, ammo[WEAPON_SCATTERGUN], amount_shape),
    FIELD_NAMED("holds.riveter", Player, holds[WEAPON_RIVETER], flag_shape),
    FIELD_NAMED("ammo.riveter", Player, ammo[WEAPON_RIVETER], amount_shape),
    FIELD_NAMED("holds.sling", Player, holds[WEAPON_SLING], flag_shape),
    FIELD_NAMED("ammo.sling", Player, ammo[WEAPON_SLING], amount_shape),
    FIELD(Player, weapon, weapon_shape),
    FIELD(Player, next_weapon, weapon_shape),
    FIELD(Player, last_weapon, weapon_shape),
    FIELD(Player, lowered_ticks, ticks_shape),
    FIELD(Player, previous_lowered_ticks, ticks_shape),
    FIELD(Player, reload_ticks, ticks_shape),
    FIELD(Player, heat, amount_shape),
    FIELD(Player, asked_number, number_shape),
    FIELD(Player, facing_rest, degrees_shape),
    FIELD(Player, pitch_rest, degrees_shape),
    FIELD(Player, eye_lag, lag_shape),
    FIELD(Player, ticks_since_bump, ticks_shape),
    FIELD(Player, ticks_since_locked_door, ticks_shape),
};
const Shape player_shape = {SHAPE_GROUP(Player, player_fields), .settle = fit_to_rules};
