#include "sim/machines/foreman_gun.h"

#include "math/angle.h"
#include "sim/bolts.h"
#include "sim/firing_line.h"
#include "sim/senses.h"
#include "sim/wrap_shot.h"
#include "world/ground.h"

#include <stdlib.h>

enum {
    WARNING_TICKS = 30,
    LOCK_TICKS = 10,      /* the end of the warning, in which the aim no longer follows */
    CIRCLING_TICKS = 50,  /* of going round it one way, and it leads its shots */
    PATIENCE_TICKS = 240, /* without an attack, and it sends an orb in any phase */
    DART_DAMAGE = 10,
};
#define DART_SPEED 9.0f
#define CIRCLING_SPEED 1.0f

static const BoltType orb_type = {BOLT_ORB, .speed = 4.2f, .damage = 15};

void foreman_gun_watch(const Game *game, const Actor *actor, Foreman *foreman) {
    float across = vec2_cross(vec2_normalize(machine_offset_to_player(game, actor)),
                              vec3_plan(game->player.velocity));
    int way = (across > CIRCLING_SPEED) - (across < -CIRCLING_SPEED);
    int so_far = way * foreman->circling_ticks;
    foreman->circling_ticks = way * clamp_int(so_far + 1, 1, CIRCLING_TICKS);
}

static bool is_circled(const Foreman *foreman) {
    return abs(foreman->circling_ticks) == CIRCLING_TICKS;
}

/* Where a dart fired after the lock will meet a player who keeps going round. */
static Vec3 meeting_place(const Game *game, const Actor *actor) {
    Vec2 offset = machine_offset_to_player(game, actor),
         velocity = vec3_plan(game->player.velocity);
    Vec2 outward = vec2_normalize(offset);
    float radius = vec2_length(offset);
    float seconds = LOCK_TICKS * SECONDS_PER_TICK + radius / DART_SPEED;
    float turn = vec2_cross(outward, velocity) * seconds / radius / RADIANS_PER_DEGREE;
    Vec2 place =
        vec2_along(vec3_plan(actor->pose.position), angle_direction(angle_of(offset) + turn),
                   radius + vec2_dot(outward, velocity) * seconds);
    return vec3_at(place, ground_height(game->level, place) + PLAYER_EYE_HEIGHT);
}

/* Lays the gun for a dart if any of the player shows, or else for an orb. False if it has neither.
 */
static bool lay_gun(Game *game, Actor *actor, Foreman *foreman) {
    FiringLine line = firing_line_to_player(game, actor);
    Course orb = {0};
    if (!line.exists &&
        (foreman_phases[foreman->phase].wraps || foreman->ticks_since_attack >= PATIENCE_TICKS))
        orb = wrap_shot_at_player(game, actor->id, actor->muzzle);
    if (!line.exists && !orb.wraps) return false;
    if (line.exists && is_circled(foreman)) {
        line.aim = AIM_DIRECT;
        line.direction = vec3_normalize(vec3_subtract(meeting_place(game, actor), actor->muzzle));
    }
    foreman->orb = orb;
    foreman->dart_aim = line.aim;
    actor->aim = line.exists ? line.direction : orb.direction;
    return true;
}

/* The gun gives way to the arms, unless the player is outrunning them. */
bool foreman_gun_is_free(const Foreman *foreman) {
    return is_circled(foreman) ||
           foreman_busy_arms(foreman) < foreman_phases[foreman->phase].arms_at_once;
}

void foreman_gun_take_aim(Game *game, Actor *actor, Foreman *foreman) {
    if (foreman->rest_ticks > 0 || !lay_gun(game, actor, foreman)) return;
    senses_alert(game, actor, game->player.position);
    machine_enter(actor, STATE_AIM);
    actor->laser = !foreman->orb.wraps;
    game_report(game,
                (Event){EVENT_AIM, actor->id, actor->kind, actor->muzzle, .direction = actor->aim});
}

static void fire(Game *game, Actor *actor, Foreman *foreman) {
    if (foreman->orb.wraps)
        bolts_launch_along(game, actor->id, orb_type, &foreman->orb);
    else
        bolts_launch(game, actor, DART_SPEED, DART_DAMAGE, foreman->dart_aim);
    foreman->shots_left--;
    foreman->ticks_since_attack = 0;
    foreman->rest_ticks =
        skill_rest_ticks(game->options.skill, foreman_phases[foreman->phase].rest_ticks);
    machine_enter(actor, STATE_FIRE);
}

void foreman_gun_aim(Game *game, Actor *actor, Foreman *foreman) {
    int left = skill_warning_ticks(game->options.skill, WARNING_TICKS) - actor->state_ticks;
    if (left >= LOCK_TICKS) lay_gun(game, actor, foreman);
    actor->laser = !foreman->orb.wraps;
    if (left > 0) return;
    foreman->shots_left = foreman->orb.wraps ? 1 : foreman_phases[foreman->phase].burst;
    fire(game, actor, foreman);
}

/* A burst keeps to the line that the laser showed. */
void foreman_gun_recoil(Game *game, Actor *actor, Foreman *foreman) {
    if (actor->state_ticks < FOREMAN_RECOIL_TICKS) return;
    if (foreman->shots_left > 0)
        fire(game, actor, foreman);
    else
        machine_enter(actor, STATE_CHASE);
}
