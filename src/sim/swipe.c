#include "sim/swipe.h"

#include "math/angle.h"
#include "sim/damage.h"
#include "world/cast.h"

enum {
    DAMAGE = 20,
    COIL_TICKS = 24,
    WARNING_TICKS = 30,
    LOCK_TICKS = 8, /* the end of the warning, in which the route no longer follows */
    REPLAN_TICKS = 4,
    FLIGHT_TICKS = 12, /* the least that a strike takes: time for a step aside */
    SPENT_TICKS = 20,
    REST_TICKS = 40,
};
#define CHEST_HEIGHT 0.4f
#define CLAW_SPAN 0.16f   /* the claw hurts this far from its tip */
#define ROUTE_GIRTHS 3.0f /* the route's distance from a post */
#define ROUTE_PIECE_DEGREES 30.0f
#define ROOM_TO_TOUCH 0.01f
#define LEAD_SPEED 3.2f /* reaches a second */
#define MOST_LEAD 0.36f /* ahead of the tip, as a share of the reach */
#define FIRST_LEAD 0.5f /* likewise */
#define WATCHING_PACE 0.35f
#define WIDE_DEGREES 40.0f /* outside the tangent, so that the claw shows beside the pillar */
#define WINDING_PACE 0.6f
#define CURLED_WIDE_DEGREES 90.0f
#define TURNED_WITHIN_DEGREES 40.0f
#define FLIGHT_LENGTH 1.0f /* of the way is kept for those ticks */

/* Added to its home: it leans back and holds out its claw, low enough to be seen from close by. */
static const Angles rearing = {{0, 12, -30, 0, 25, 0}};

/* With no room to rear, a curled arm swings out to one side, as for a hook. */
static const Angles cocked = {{0, 40, -85, 10, 60, 20}};

static bool is_passable(const Manipulator *arm, const Course *route) {
    const Chain *chain = &arm->servo.chain;
    if (route->length == 0 || route->length > chain->reach + thing_types[THING_PLAYER].radius)
        return false;
    for (float start = 0; start < route->length;) {
        float end = min_float(wrap_piece_end(route, start, ROUTE_PIECE_DEGREES), route->length);
        if (!clearance_fits(&arm->clearance, wrap_point(route, start), wrap_point(route, end),
                            CHAIN_CUSHION * chain->girth))
            return false;
        start = end;
    }
    return true;
}

/* A post that stands within even the tucked arm's swing keeps the arm on the side where it is. */
static bool can_swing_to(const Manipulator *arm, Circle post, Side side) {
    const Chain *chain = &arm->servo.chain;
    Vec2 base = vec3_plan(chain->base), to_post = vec2_subtract(post.center, base);
    Vec2 to_middle = vec2_subtract(vec3_plan(arm->servo.pose.points[CHAIN_MIDDLE]), base);
    if (vec2_cross(to_post, to_middle) * (float)side >= 0) return true;
    Vec2 tucked = vec3_plan(chain_pose(chain, &arm->tuck).points[CHAIN_MIDDLE]);
    return vec2_distance(tucked, base) + chain->girth < vec2_length(to_post) - post.radius;
}

static Course route_round(const Manipulator *arm, Circle post, Side side, Vec3 chest) {
    Vec3 shoulder = arm->servo.pose.points[CHAIN_SHOULDER];
    if (!can_swing_to(arm, post, side)) return (Course){0};
    float nearer_end = min_float(vec2_distance(post.center, vec3_plan(shoulder)),
                                 vec2_distance(post.center, vec3_plan(chest)));
    post.radius =
        min_float(post.radius + ROUTE_GIRTHS * arm->servo.chain.girth, nearer_end - ROOM_TO_TOUCH);
    return wrap_round(shoulder, post, side, chest);
}

Course swipe_route(const Game *game, const Manipulator *arm) {
    Vec3 shoulder = arm->servo.pose.points[CHAIN_SHOULDER];
    Vec3 chest = vec3_along(game->player.position, VEC3_UP, CHEST_HEIGHT);
    Vec3 line = vec3_subtract(chest, shoulder);
    Course best = {0}, straight = wrap_straight(shoulder, vec3_normalize(line), vec3_length(line));
    if (game->outcome != OUTCOME_PLAYING ||
        straight.length > arm->servo.chain.reach + thing_types[THING_PLAYER].radius)
        return best;
    if (is_passable(arm, &straight)) return straight;
    for (int index = 0; index < 2 * arm->clearance.post_count; index++) {
        Course route = route_round(arm, arm->clearance.posts[index / 2],
                                   index % 2 ? SIDE_LEFT : SIDE_RIGHT, chest);
        if ((best.length == 0 || route.length < best.length) && is_passable(arm, &route))
            best = route;
    }
    return best;
}

static void enter(Swipe *swipe, SwipePhase phase) {
    swipe->phase = phase;
    swipe->ticks = 0;
}

static void report(Game *game, const Actor *actor, const Swipe *swipe, EventType type) {
    game_report(game, (Event){type, actor->id, actor->kind, servo_tip(&swipe->arm.servo),
                              .direction = swipe->route.direction});
}

static bool is_curled(const Manipulator *arm) { return arm->home.of[CHAIN_MIDDLE] != 0; }

static void warn(Game *game, const Actor *actor, Swipe *swipe) {
    enter(swipe, SWIPE_WINDING);
    report(game, actor, swipe, EVENT_AIM);
}

void swipe_begin(Game *game, const Actor *actor, Swipe *swipe, Course route) {
    swipe->route = route;
    if (is_curled(&swipe->arm))
        enter(swipe, SWIPE_COILING);
    else
        warn(game, actor, swipe);
}

void swipe_abandon(Swipe *swipe) {
    if (swipe->phase != SWIPE_READY) enter(swipe, SWIPE_RETURNING);
}

/* It keeps to the side that it has shown, so the warning stays true. */
static void follow_player(const Game *game, Swipe *swipe) {
    Course route = swipe_route(game, &swipe->arm);
    bool swaps = route.wraps && swipe->route.wraps && route.side != swipe->route.side;
    if (route.length > 0 && !swaps) swipe->route = route;
}

/* The same pose, with any curl in it made toward one side. */
static Angles curled(const Chain *chain, Angles pose, Side side) {
    for (int index = CHAIN_SHOULDER; index < CHAIN_HINGES; index++)
        if (chain->hinges[index].kind == HINGE_YAW)
            pose.of[index] = fabsf(pose.of[index]) * (float)side;
    return pose;
}

static Side curl_of(const Angles *pose) {
    return pose->of[CHAIN_MIDDLE] < 0 ? SIDE_LEFT : SIDE_RIGHT;
}

/* Toward the post that it will pass, or else the one nearest to its way. Curled away from that, it
 * would hook its elbow on the far side. */
static Side curl_for(const Manipulator *arm, const Course *route) {
    if (route->wraps) return -route->side;
    Side curl = curl_of(&arm->home);
    Vec2 middle = vec3_plan(wrap_point(route, route->length / 2));
    float nearest = INFINITY;
    for (int index = 0; index < arm->clearance.post_count; index++) {
        Circle post = arm->clearance.posts[index];
        Vec2 offset = vec2_subtract(post.center, middle);
        if (vec2_length(offset) - post.radius >= nearest) continue;
        nearest = vec2_length(offset) - post.radius;
        curl = vec2_cross(vec3_plan(route->direction), offset) < 0 ? SIDE_LEFT : SIDE_RIGHT;
    }
    return curl;
}

/* It turns tucked in, so that it can pass a pillar, and only then draws back. */
static void draw_up(Manipulator *arm, const Course *route) {
    const Chain *chain = &arm->servo.chain;
    Side present = curl_of(&arm->servo.angles), curl = curl_for(arm, route);
    float wide = is_curled(arm) ? CURLED_WIDE_DEGREES : route->wraps ? WIDE_DEGREES : 0;
    arm->home = curled(chain, arm->home, curl);
    arm->home.of[0] = chain_heading(chain, arm->home.of[0], angle_of(vec3_plan(route->direction)));
    float heading = arm->home.of[0] - wide * (float)curl;

    Angles pose = is_curled(arm) ? curled(chain, cocked, curl) : arm->home;
    for (int index = 0; index < CHAIN_HINGES && !is_curled(arm); index++)
        pose.of[index] += rearing.of[index];
    bool is_turning = (arm->servo.angles.of[0] - heading) * (float)curl > TURNED_WITHIN_DEGREES;
    if (is_turning) pose = curled(chain, arm->tuck, present);
    pose.of[0] = heading;
    manipulator_assume(arm, &pose, is_turning || is_curled(arm) ? 1 : WINDING_PACE);
}

static void wind_up(Game *game, const Actor *actor, Swipe *swipe) {
    int left = skill_warning_ticks(game->options.skill, WARNING_TICKS) - swipe->ticks;
    if (left >= LOCK_TICKS && left % REPLAN_TICKS == 0) follow_player(game, swipe);
    draw_up(&swipe->arm, &swipe->route);
    if (left > 0) return;
    swipe->led = FIRST_LEAD * swipe->arm.servo.chain.reach;
    if (swipe->route.wraps) swipe->led = min_float(swipe->led, swipe->route.arc_start);
    enter(swipe, SWIPE_STRIKING);
    report(game, actor, swipe, EVENT_ATTACK);
}

static bool claw_meets_player(const Game *game, Vec3 tip) {
    const Body *body = &game->bodies.list[ID_PLAYER];
    Vec3 middle = body->position;
    middle.z = clamp_float(tip.z, middle.z + body->radius, middle.z + body->height - body->radius);
    return vec3_distance(tip, middle) < body->radius + CLAW_SPAN &&
           cast_is_clear(game->level, game->door_openings, tip, middle);
}

static void strike(Game *game, Swipe *swipe) {
    Servo *servo = &swipe->arm.servo;
    const Course *route = &swipe->route;
    float reach = servo->chain.reach;
    Vec3 lead = vec3_subtract(wrap_point(route, swipe->led), servo_tip(servo));
    if (vec2_length(vec3_plan(lead)) < MOST_LEAD * reach)
        swipe->led += LEAD_SPEED * reach * SECONDS_PER_TICK;
    float unflown = max_float(1 - (float)swipe->ticks / FLIGHT_TICKS, 0);
    swipe->led = min_float(swipe->led,
                           route->length - unflown * min_float(FLIGHT_LENGTH, route->length / 2));
    swipe->trail[swipe->trail_count++] = servo->angles;
    manipulator_reach(&swipe->arm, wrap_point(route, swipe->led), wrap_direction(route, swipe->led),
                      1);
    if (swipe->ticks < FLIGHT_TICKS) return;

    Vec3 tip = servo_tip(servo);
    bool hits = claw_meets_player(game, tip);
    if (hits)
        damage_body(game, ID_PLAYER, DAMAGE,
                    vec3_normalize(vec3_subtract(tip, player_eye(&game->player))));
    bool arrived = vec3_distance(tip, wrap_point(route, route->length)) < CLAW_SPAN / 2;
    if (hits || arrived || swipe->trail_count == SWIPE_MOST_STRIKE_TICKS) enter(swipe, SWIPE_SPENT);
}

/* Folding from here could hook it on the pillar, but the way it came is known to be clear. */
static void draw_back(const Game *game, Swipe *swipe) {
    if (swipe->trail_count > 0) {
        servo_place(&swipe->arm.servo, swipe->trail[--swipe->trail_count]);
        return;
    }
    swipe->rest_ticks = skill_rest_ticks(game->options.skill, REST_TICKS);
    enter(swipe, SWIPE_READY);
}

void swipe_tick(Game *game, const Actor *actor, Swipe *swipe, float bearing) {
    swipe->ticks = ticks_later(swipe->ticks);
    swipe->rest_ticks = max_int(swipe->rest_ticks - 1, 0);
    switch (swipe->phase) {
    case SWIPE_READY: manipulator_fold(&swipe->arm, bearing, WATCHING_PACE); break;
    case SWIPE_COILING:
        draw_up(&swipe->arm, &swipe->route);
        if (swipe->ticks >= COIL_TICKS) warn(game, actor, swipe);
        break;
    case SWIPE_WINDING: wind_up(game, actor, swipe); break;
    case SWIPE_STRIKING: strike(game, swipe); break;
    case SWIPE_SPENT:
        if (swipe->ticks >= SPENT_TICKS) enter(swipe, SWIPE_RETURNING);
        break;
    case SWIPE_RETURNING: draw_back(game, swipe); break;
    }
}

void swipe_hash(const Swipe *swipe, Hash *hash) {
    manipulator_hash(&swipe->arm, hash);
    hash_int(hash, (int)swipe->phase);
    hash_int(hash, swipe->ticks);
    hash_int(hash, swipe->rest_ticks);
    hash_int(hash, swipe->trail_count);
    hash_vec3(hash, swipe->route.direction);
    hash_vec2(hash, vec2(swipe->led, swipe->route.length));
}
