#include "sim/rules.h"

const Rules rules = {
    .walk_speed = 3.5f,
    .stride = 1.3f,
    .bump_speed = 2,
    .bump_pause_ticks = 15,
    .step_ease = 0.78f,
    .eye_clearance = 0.08f,
    .dead_eye_height = 0.12f,
    .dead_eye_speed = 0.8f,

    .health_pack = 25,
    .armour_pack = 50,
    .armour_share = 50,
    .lower_ticks = 8,

    .door_slide_ticks = 36,
    .door_stay_ticks = 240,
    .push_wall_ticks = 90,
    .door_notice_ticks = 30,

    .bites_per_second = 3,

    .barrel_health = 10,
    .barrel_fuse_ticks = 9,
    .blast_damage = 70,
    .blast_radius = 2,

    .skills[SKILL_EASY] = {.damage = 50, .warning = 120, .rest = 150},
    .skills[SKILL_NORMAL] = {.damage = 100, .warning = 100, .rest = 100},
    .skills[SKILL_HARD] = {.damage = 150, .warning = 75, .rest = 60},
};

const char *const skill_names[SKILL_COUNT] = {"easy", "normal", "hard"};
