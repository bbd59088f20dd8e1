/* The only part of the bot that looks at where machines and bolts are. */
#include "math/angle.h"
#include "sim/bot/mind.h"
#include "sim/shot.h"

#define HALF_VIEW_ACROSS 45.0f /* the default picture's */
#define HALF_VIEW_UP 29.0f
#define SIGHT_RANGE 24.0f
#define EARSHOT 16.0f
#define STEP_EARSHOT 5.0f
#define MUFFLED_SHARE 0.4f  /* of those, through a wall */
#define HEARING_BLUR 0.08f  /* cells, for each cell of distance */
#define HABIT_SHARE 0.08f   /* of a change in a machine's motion that is learnt in a tick */
#define ATTACKER_RANGE 4.0f /* where it looks for whatever hurt it */
#define BOLT_NEAR_MISS 0.5f
#define BOLT_WARNING_SECONDS 0.7f
enum {
    LOOK_PERIOD_TICKS = 3,
    BLINK_TICKS = 20, /* out of view for less, and a machine is no new surprise */
    GLANCE_TICKS = 40,
    DODGE_TICKS = 32,
    DODGE_PERCENT = 45,         /* of the attacks that it notices */
    FOREMAN_DODGE_PERCENT = 80, /* which has all its attention */
};

void wits_start(Bot *bot, const Game *game) {
    const Level *level = game->level;
    bot->contacts = ARENA_NEW(&bot->arena, Contact, game->actor_count);
    Contact *contact = bot->contacts;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing_types[thing->kind].role == ROLE_MACHINE)
            *contact++ = (Contact){thing, thing, .seen_until = -LONG_AGO};
}

static bool is_in_view(const Player *player, Vec3 point, float radius) {
    Vec3 line = vec3_subtract(point, player_eye(player));
    float range = vec2_length(vec3_plan(line));
    if (range > SIGHT_RANGE) return false;
    float width = angle_of(vec2(range, radius));
    return fabsf(angle_difference(player->facing, angle_of(vec3_plan(line)))) <
               HALF_VIEW_ACROSS + width &&
           fabsf(angle_of(vec2(range, line.z)) - player->pitch) < HALF_VIEW_UP + width;
}

static bool has_line_to(const Game *game, Vec3 point) {
    Vec3 eye = player_eye(&game->player);
    return cast_is_clear(game->level, game->door_openings, eye, point) &&
           !bodies_block_sight(&game->bodies, eye, point);
}

/* Its middle, its head, or either side. */
static void look_for(const Game *game, const Body *body, Contact *contact) {
    static const Vec2 parts[] = {{0, 0.1f}, {0, 0.38f}, {-0.65f, 0.1f}, {0.65f, 0.1f}};
    Vec3 eye = player_eye(&game->player), middle = body_middle(body);
    contact->visible = contact->exposed = false;
    if (!is_in_view(&game->player, middle, body->radius)) return;
    Vec2 right = vec2_right(vec2_normalize(vec3_plan(vec3_subtract(middle, eye))));
    for (const Vec2 *part = parts; part < parts + COUNT_OF(parts) && !contact->exposed; part++) {
        Vec3 offset = vec3_at(vec2_scale(right, part->x * body->radius), part->y * body->height);
        if (!has_line_to(game, vec3_add(middle, offset))) continue;
        contact->visible = true;
        contact->part = offset;
        contact->exposed =
            game_actor(game, shot_sweep(game, ID_PLAYER, eye, vec3_add(middle, offset), 0).body);
    }
}

static void watch(const Game *game, const Actor *actor, Contact *contact) {
    if (actor->state == STATE_DEAD || actor->kind == THING_CRANE) {
        contact->known = contact->visible = contact->exposed = false;
        return;
    }
    const Body *body = &game->bodies.list[actor->id];
    if ((game->tick + actor->id) % LOOK_PERIOD_TICKS == 0) look_for(game, body, contact);
    if (!contact->visible) return;
    if (game->tick - contact->seen_until > BLINK_TICKS) contact->seen_from = game->tick;
    contact->seen_until = game->tick;
    contact->known |= game->tick - contact->seen_from >= BOT_REACTION_TICKS;
    contact->place = body_middle(body);
    contact->velocity = vec3_scale(
        vec3_subtract(actor->pose.position, actor->previous_pose.position), TICKS_PER_SECOND);
    contact->assumed = vec3_lerp(contact->assumed, contact->velocity, HABIT_SHARE);
}

static void raise_alarm(Alarm *alarm, const Game *game, Vec3 place, int ticks) {
    int from = game->tick + BOT_REACTION_TICKS;
    if (game->tick >= alarm->until) *alarm = (Alarm){place, from, from + ticks, false};
}

static float earshot_of(EventType type) {
    switch (type) {
    case EVENT_FIRE:
    case EVENT_AIM:
    case EVENT_ALERT:
    case EVENT_ATTACK: return EARSHOT;
    case EVENT_STEP: return STEP_EARSHOT;
    default: return 0;
    }
}

static void hear_machine(Bot *bot, const Game *game, const Event *event) {
    Contact *contact = bot_contact(bot, event->who);
    float range = bot_range(game, event->position), earshot = earshot_of(event->type);
    if (range >= earshot) return;
    Vec3 place = body_middle(&game->bodies.list[event->who]);
    bool clear = has_line_to(game, place);
    if (!clear && range > MUFFLED_SHARE * earshot) return;
    int percent = event->kind == THING_FOREMAN ? FOREMAN_DODGE_PERCENT : DODGE_PERCENT;
    if (event->type == EVENT_AIM && bot_chance(bot, percent))
        raise_alarm(&bot->attack, game, place, DODGE_TICKS);
    if (contact->visible) return;
    Vec3 blur = angle_aim(random_between(&bot->random, 0, 360), 0);
    if (event->kind != THING_FOREMAN) place = vec3_along(place, blur, HEARING_BLUR * range);
    contact->place = place;
    contact->known = true;
    if (clear || event->type == EVENT_AIM) raise_alarm(&bot->noise, game, place, GLANCE_TICKS);
}

/* The HUD shows which way a hit came from. */
static void feel_hurt(Bot *bot, const Game *game, const Event *event) {
    Vec3 source = vec3_along(player_eye(&game->player), event->direction, ATTACKER_RANGE);
    if (vec2_length(vec3_plan(event->direction)) == 0 || is_in_view(&game->player, source, 0))
        return;
    if (!bot->noise.hurt) bot->noise.until = 0;
    raise_alarm(&bot->noise, game, source, GLANCE_TICKS);
    bot->noise.hurt = true;
}

static void listen(Bot *bot, const Game *game, const Event *event) {
    bool from_machine = game_actor(game, event->who) && event->kind != THING_CRANE;
    if (event->type == EVENT_HURT && event->who == ID_PLAYER) feel_hurt(bot, game, event);
    if (event->type == EVENT_HURT && from_machine) bot->fight.hit_tick = game->tick;
    if (from_machine) hear_machine(bot, game, event);
}

/* Only the slow orbs leave time for this. */
static void watch_bolt(Bot *bot, const Game *game, const Bolt *bolt) {
    Vec3 end = vec3_along(bolt->position, bolt->velocity, BOLT_WARNING_SECONDS);
    Circle near_miss = {vec3_plan(game->player.position), BOLT_NEAR_MISS};
    if (bolt->kind == BOLT_ORB &&
        circle_meets_segment(near_miss, vec3_plan(bolt->position), vec3_plan(end)) &&
        is_in_view(&game->player, bolt->position, 0) && has_line_to(game, bolt->position))
        raise_alarm(&bot->attack, game, bolt->position, DODGE_TICKS);
}

void wits_tick(Bot *bot, const Game *game) {
    for (int index = 0; index < game->actor_count; index++)
        watch(game, &game->actors[index], &bot->contacts[index]);
    for (int index = 0; index < game->event_count; index++) listen(bot, game, &game->events[index]);
    for (int index = 0; index < game->bolt_count; index++)
        watch_bolt(bot, game, &game->bolts[index]);
}
