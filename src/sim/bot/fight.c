/* Whom to shoot, with what, and how badly. Its aim wanders, and trails a machine that changes
 * course; it fires when it believes that it is on target. */
#include "math/angle.h"
#include "sim/bot/mind.h"
#include "sim/sling.h"
#include "sim/weapon.h"

#define FIGHT_RANGE 15.0f
#define LOYALTY 2.5f      /* cells by which its target counts as nearer */
#define HOUND_MENACE 3.0f /* likewise */
#define SCATTERGUN_RANGE 4.0f
#define RIVETER_RANGE 10.0f
#define BURST_RANGE 3.0f /* beyond which it lets the riveter cool */
#define WRAP_RANGE 12.0f
#define WRAP_CLEARANCE 0.07f
#define STANDING_ERROR 2.5f /* degrees, at most */
#define MOVING_ERROR 4.5f
#define SLOPPINESS 0.3f /* cells more, since a near machine seems not to need care */
#define ERROR_FLATNESS 0.5f
#define ERROR_DRIFT 0.07f /* the share of the way to the next error, each tick */
#define TRAILING_SECONDS 0.16f
#define TRIGGER_DEGREES 1.5f /* beyond the machine's edge */
enum {
    ERROR_TICKS = 22,
    HESITATION_TICKS =
        24,            /* at most, before the first shot at a machine; half that between shots */
    LINGER_TICKS = 30, /* for which it watches the place where its target went out of view */
    WRAP_MEMORY_TICKS = 3 * TICKS_PER_SECOND,
    FUTILE_TICKS = 7 * TICKS_PER_SECOND, /* without a hit, and it leaves that target be ... */
    IGNORE_TICKS = 3 * TICKS_PER_SECOND, /* ... for this long */
    REARM_TICKS = 70,
    SHIELD_TICKS = 24, /* in hiding, before the foreman's shield is worth a shot */
    BURST_HEAT = 55,
};

static bool is_clear(const Game *game, Vec3 from, Vec3 to) {
    return cast_is_clear(game->level, game->door_openings, from, to);
}

/* Of two, the one that it is already nearer to aiming along, so that it keeps to one side. */
Course fight_wrap(const Game *game, Vec3 eye, Vec3 place) {
    Course best = {0};
    Hit hit = cast_line(game->level, game->door_openings, eye, place);
    if (hit.kind != HIT_PILLAR) return best;
    Circle circle = game->level->pillars[hit.index].circle;
    circle.radius += WRAP_CLEARANCE;
    Vec3 aim = angle_aim(game->player.facing, 0);
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += SIDE_RIGHT - SIDE_LEFT) {
        Course course = wrap_round(eye, circle, (Side)side, place);
        if (course.length > 0 && course.length < WRAP_RANGE &&
            (!best.wraps || vec3_dot(course.direction, aim) > vec3_dot(best.direction, aim)) &&
            is_clear(game, eye, wrap_point(&course, course.arc_start)) &&
            is_clear(game, wrap_point(&course, course.arc_end), place))
            best = course;
    }
    return best;
}

static bool is_foreman(const Game *game, int id) {
    return game_actor(game, id)->kind == THING_FOREMAN;
}

/* The foreman stays where it is; anything else has to have been there lately. */
static Course wrap_to(const Bot *bot, const Game *game, int id) {
    const Contact *contact = bot_contact(bot, id);
    bool fresh = !contact->exposed && game->tick - contact->seen_until < WRAP_MEMORY_TICKS;
    if (!weapon_is_usable(&game->player, WEAPON_SLING) || !(fresh || is_foreman(game, id)))
        return (Course){0};
    return fight_wrap(game, player_eye(&game->player), contact->place);
}

static bool is_fair_game(const Bot *bot, const Game *game, int id) {
    const Contact *contact = bot_contact(bot, id);
    if (!contact->known || game->tick < contact->ignored_until ||
        bot_range(game, contact->place) > FIGHT_RANGE)
        return false;
    if (id == bot->fight.target && game->tick - contact->seen_until < LINGER_TICKS &&
        !contact->visible)
        return true;
    return (contact->exposed && game->tick - contact->seen_from >= BOT_REACTION_TICKS) ||
           wrap_to(bot, game, id).wraps;
}

static int nearest_threat(const Bot *bot, const Game *game) {
    int target = ID_NOBODY;
    float nearest = INFINITY;
    for (int id = 1; id <= game->actor_count; id++) {
        if (!is_fair_game(bot, game, id)) continue;
        float range = bot_range(game, bot_contact(bot, id)->place);
        if (id == bot->fight.target) range -= LOYALTY;
        if (game_actor(game, id)->kind == THING_HOUND) range -= HOUND_MENACE;
        if (is_foreman(game, id) || !bot_contact(bot, id)->exposed) range += FIGHT_RANGE;
        if (range < nearest) target = id, nearest = range;
    }
    return target;
}

static void change_target(Bot *bot, const Game *game, int target) {
    Fight *fight = &bot->fight;
    fight->target = target;
    fight->hit_tick = game->tick;
    fight->trigger_tick = game->tick + random_below(&bot->random, HESITATION_TICKS);
    if (target != ID_NOBODY && alarm_is_ringing(&bot->noise, game))
        bot->noise.until = game->tick; /* it has found what it turned for */
    if (target == ID_NOBODY || (is_foreman(game, target) && bot->errand.kind != ERRAND_HIDE))
        bot->review_tick = game->tick;
}

void fight_choose(Bot *bot, const Game *game) {
    Fight *fight = &bot->fight;
    if (fight->target != ID_NOBODY && game->tick - fight->hit_tick > FUTILE_TICKS) {
        bot_contact(bot, fight->target)->ignored_until = game->tick + IGNORE_TICKS;
        access_give_up_vantage(bot, game);
    }
    int target = nearest_threat(bot, game);
    if (target != ID_NOBODY) fight->calm_tick = game->tick;
    if (target != fight->target) change_target(bot, game, target);
}

static bool awaits_foreman(const Game *game) {
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++)
        if (actor->kind == THING_FOREMAN && actor->state != STATE_DEAD) return true;
    return false;
}

static WeaponKind best_weapon(const Bot *bot, const Game *game, bool wraps) {
    const Player *player = &game->player;
    ThingKind kind = game_actor(game, bot->fight.target)->kind;
    float range = bot_range(game, bot_contact(bot, bot->fight.target)->place);
    bool has_sling = weapon_is_usable(player, WEAPON_SLING);
    if (wraps || (has_sling && kind == THING_FOREMAN && bot->errand.kind == ERRAND_HIDE))
        return WEAPON_SLING;
    if (range < SCATTERGUN_RANGE && weapon_is_usable(player, WEAPON_SCATTERGUN))
        return WEAPON_SCATTERGUN;
    if (has_sling && (kind == THING_ARM || kind == THING_ROVER) && !awaits_foreman(game))
        return WEAPON_SLING;
    return range < RIVETER_RANGE && weapon_is_usable(player, WEAPON_RIVETER) ? WEAPON_RIVETER
                                                                             : WEAPON_PISTOL;
}

static uint8_t choose_weapon(Bot *bot, const Game *game, bool wraps) {
    WeaponKind weapon = best_weapon(bot, game, wraps);
    if (weapon == game->player.next_weapon || game->tick - bot->fight.armed_tick < REARM_TICKS)
        return 0;
    bot->fight.armed_tick = game->tick;
    return (uint8_t)(weapon + 1);
}

static Vec3 spoil(Bot *bot, const Game *game, Vec3 line) {
    Fight *fight = &bot->fight;
    if (game->tick % ERROR_TICKS == 0) {
        bool moving = vec3_length(game->player.velocity) > 1;
        float range = bot_range(game, bot_contact(bot, fight->target)->place);
        float most = (moving ? MOVING_ERROR : STANDING_ERROR) +
                     angle_of(vec2(max_float(range, 1), SLOPPINESS));
        float size = random_between(&bot->random, 0, most);
        fight->error_goal = vec2_scale(angle_direction(random_between(&bot->random, 0, 360)), size);
    }
    fight->error = vec2_lerp(fight->error, fight->error_goal, ERROR_DRIFT);
    float pitch = angle_of(vec2(vec2_length(vec3_plan(line)), line.z));
    return angle_aim(angle_of(vec3_plan(line)) + fight->error.x,
                     pitch + fight->error.y * ERROR_FLATNESS);
}

static bool would_burst_barrel(const Game *game, Vec3 eye, Vec3 aim) {
    int body = shot_sweep(game, ID_PLAYER, eye, vec3_along(eye, aim, rules.blast_radius), 0).body;
    const Item *item = game_item(game, body);
    return item && item->kind == THING_BARREL;
}

/* The sling shows where its bolt would go. Charges are too few to spend on the foreman's shield. */
static bool sling_is_on_target(const Bot *bot, const Game *game, Vec3 eye, Vec3 aim) {
    const Actor *actor = game_actor(game, bot->fight.target);
    if (actor->kind == THING_FOREMAN && actor->state != STATE_RECOVER &&
        game->tick - bot->fight.open_tick < SHIELD_TICKS)
        return false;
    return sling_course(game, eye, aim).target != ID_NOBODY;
}

static bool pulls_trigger(const Bot *bot, const Game *game, Vec3 gaze) {
    const Player *player = &game->player;
    const Contact *contact = bot_contact(bot, bot->fight.target);
    Vec3 eye = player_eye(player), aim = angle_aim(player->facing, player->pitch);
    float range = bot_range(game, contact->place);
    float radius = thing_types[game_actor(game, bot->fight.target)->kind].radius;
    if (player->reload_ticks > 1 || game->tick < bot->fight.trigger_tick ||
        angle_between(aim, gaze) > angle_of(vec2(range, radius)) + TRIGGER_DEGREES)
        return false;
    if (player->weapon == WEAPON_SLING) return sling_is_on_target(bot, game, eye, aim);
    if (player->weapon == WEAPON_RIVETER && player->heat > BURST_HEAT && range > BURST_RANGE)
        return false;
    return contact->exposed && !would_burst_barrel(game, eye, aim);
}

void fight_tick(Bot *bot, const Game *game, Wish *wish) {
    const Contact *contact = bot_contact(bot, bot->fight.target);
    Course wrap = wrap_to(bot, game, bot->fight.target);
    if (!wrap.wraps) bot->fight.open_tick = game->tick;
    Vec3 believed =
        vec3_along(vec3_add(contact->place, contact->part),
                   vec3_subtract(contact->assumed, contact->velocity), TRAILING_SECONDS);
    Vec3 line = wrap.wraps ? wrap.direction : vec3_subtract(believed, player_eye(&game->player));
    wish->gaze = spoil(bot, game, line);
    wish->startled = true;
    wish->command.weapon = choose_weapon(bot, game, wrap.wraps);
    wish->command.buttons &= (uint8_t) ~(BUTTON_FIRE | BUTTON_USE);
    if (!pulls_trigger(bot, game, wish->gaze)) return;
    wish->command.buttons |= BUTTON_FIRE;
    if (game->player.weapon != WEAPON_RIVETER)
        bot->fight.trigger_tick = game->tick + weapon_types[game->player.weapon].pace_ticks +
                                  random_below(&bot->random, HESITATION_TICKS / 2);
}
