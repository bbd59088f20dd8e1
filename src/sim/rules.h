/* The numbers that set the feel of the game, in cells, seconds and degrees unless they say ticks.
 * Weapons have their table in weapon.c, and each machine has one in its own file.
 * Those that the checker needs too are in world/pace.h. */
#pragma once

#include "sim/command.h"

/* Raise it with any change that makes the same commands play differently. */
enum { RULES_VERSION = 1 };

/* Where the counters of ticks since something start, and stop. */
enum { LONG_AGO = 1 << 20 };
static inline int ticks_later(int ticks) { return ticks + (ticks < LONG_AGO); }

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_COUNT } Skill;

/* Percentages of what the machines' tables say. */
typedef struct {
    int damage;  /* that the player takes */
    int warning; /* the time for which an attack is announced */
    int rest;    /* the time between attacks */
} SkillRules;

typedef struct {
    float walk_speed;
    float stride;     /* the length of a footstep */
    float bump_speed; /* losing this much against a wall is heard */
    int bump_pause_ticks;
    float step_ease;     /* the share of a step that a body has still to follow after a tick */
    float eye_clearance; /* under a ceiling */
    float dead_eye_height, dead_eye_speed;

    int health_pack, armour_pack;
    int armour_share; /* the percentage of a hit that armour takes, while it lasts */
    int lower_ticks;  /* to put a weapon away, and again to raise the next */

    int door_slide_ticks, door_stay_ticks;
    int push_wall_ticks;
    int door_notice_ticks; /* left alone for this long, a locked door names its key again */

    int bites_per_second; /* of a hazard floor */

    int barrel_health, barrel_fuse_ticks, blast_damage;
    float blast_radius;

    SkillRules skills[SKILL_COUNT];
} Rules;

extern const Rules rules;
extern const char *const skill_names[SKILL_COUNT];

/* How long a warning or a rest lasts, given its length at normal skill. */
static inline int skill_warning_ticks(Skill skill, int normal_ticks) {
    return normal_ticks * rules.skills[skill].warning / 100;
}

static inline int skill_rest_ticks(Skill skill, int normal_ticks) {
    return normal_ticks * rules.skills[skill].rest / 100;
}
