#include "sim/bolts.h"

#include "sim/wrap_shot.h"

static ThingKind kind_of(const Game *game, int owner) {
    return owner == ID_PLAYER ? THING_PLAYER : game_actor(game, owner)->kind;
}

static void launch(Game *game, int owner, BoltType type, const Course *course, Aim aim) {
    if (game->bolt_count == game->bolt_capacity) return; /* only a forged save fills the pool */
    game->bolts[game->bolt_count++] = (Bolt){.id = game->next_id++,
                                             .owner = owner,
                                             .kind = type.kind,
                                             .course = *course,
                                             .speed = type.speed,
                                             .position = course->from,
                                             .previous_position = course->from,
                                             .velocity = vec3_scale(course->direction, type.speed),
                                             .damage = type.damage,
                                             .ticks_left = BOLT_LIFE_TICKS};
    game_report(game, (Event){EVENT_FIRE, owner, kind_of(game, owner), course->from,
                              course->direction, .detail = (int)aim});
}

void bolts_launch(Game *game, const Actor *actor, float speed, int damage, Aim aim) {
    Course course = wrap_straight(actor->muzzle, actor->aim, INFINITY);
    launch(game, actor->id, (BoltType){BOLT_DART, speed, damage}, &course, aim);
}

void bolts_launch_along(Game *game, int owner, BoltType type, const Course *course) {
    launch(game, owner, type, course, course->wraps ? AIM_WRAP : AIM_DIRECT);
}

static void advance(Game *game, Bolt *bolt, float flown) {
    const Course *course = &bolt->course;
    if (course->wraps && bolt->flown <= course->arc_start && course->arc_start < flown)
        game_report(game,
                    (Event){EVENT_WRAP, bolt->owner, kind_of(game, bolt->owner),
                            wrap_point(course, course->arc_start), .direction = course->direction});
    bolt->flown = flown;
    bolt->previous_position = bolt->position;
    bolt->position = wrap_point(course, flown);
    bolt->velocity = vec3_scale(wrap_direction(course, flown), bolt->speed);
}

/* False once its flight is over. */
static bool fly(Game *game, Bolt *bolt) {
    Flight flight = wrap_shot_sweep(game, bolt->owner, &bolt->course, bolt->flown,
                                    bolt->flown + bolt->speed * SECONDS_PER_TICK);
    advance(game, bolt, flight.distance);
    if (!strike_happened(flight.strike)) return --bolt->ticks_left > 0;
    const Actor *victim = bolt->owner == ID_PLAYER ? game_actor(game, flight.strike.body) : NULL;
    if (victim) game->player.hits++;
    /* Of the player's weapons only the sling sends bolts. */
    shot_land(game, bolt->owner, flight.strike, vec3_normalize(bolt->velocity), bolt->damage,
              WEAPON_SLING);
    if (victim && bolt->course.wraps && bolt->flown > bolt->course.arc_start)
        score_add_hit(game, victim, MERIT_WRAP);
    return false;
}

void bolts_tick(Game *game) {
    int flying = 0;
    for (int index = 0; index < game->bolt_count; index++)
        if (fly(game, &game->bolts[index])) game->bolts[flying++] = game->bolts[index];
    game->bolt_count = flying;
}
