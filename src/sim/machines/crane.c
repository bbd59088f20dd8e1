#include "sim/machines/crane.h"

#include "math/angle.h"
#include "sim/machines/hoist.h"
#include "sim/save/parts.h"
#include "sim/script/json_trace.h"
#include "world/cast.h"
#include "world/ground.h"

#include <stdlib.h>

enum { SETTLE_TICKS = 14, PAUSE_TICKS = 30 };
#define PACE 0.8f
#define CLAW_SLACK 0.3f /* any further from its aim, and the claw has been held up */
#define KEY_GRIP_HEIGHT 0.3f
#define HIGHEST_LIFT 0.42f
#define LOWEST_LIFT 0.08f
#define HEADROOM 0.95f /* for the load and the claw over it */
#define NOTICE_BEYOND_REACH 2.0f
#define OFFER_SHARE 0.85f /* of the reach */
#define OFFER_GAP 0.4f    /* from the player's middle */
#define OFFER_HEIGHT 0.2f
#define BERTH 0.25f /* between a crate and whoever it waits for */

static Vec3 grip_at(const Crane *crane, Vec3 place) {
    bool is_crate = crane->load->kind == THING_CRATE;
    return vec3_along(place, VEC3_UP, is_crate ? thing_types[THING_CRATE].height : KEY_GRIP_HEIGHT);
}

static Vec3 above(const Game *game, const Crane *crane, Vec3 place) {
    const Cell *cell = level_cell_at(game->level, vec3_plan(place));
    float room = cell->sky ? HIGHEST_LIFT : cell->ceiling - place.z - HEADROOM;
    return vec3_along(grip_at(crane, place), VEC3_UP, clamp_float(room, LOWEST_LIFT, HIGHEST_LIFT));
}

static bool is_player_near(const Game *game, const Actor *actor, const Crane *crane) {
    Vec3 eye = player_eye(&game->player);
    if (vec3_distance(actor->muzzle, eye) > crane->delivery.crane->reach + NOTICE_BEYOND_REACH)
        return false;
    return cast_is_clear(game->level, NULL, actor->muzzle, eye) ||
           delivery_hands_to(game->level, &crane->delivery, game->player.position);
}

/* Into the player's hands, or else as far toward them as is comfortable. One who is hidden, but
 * beside the key's own place, finds it put back there. */
static Vec3 offering_place(const Game *game, const Actor *actor, const Crane *crane) {
    Vec3 feet = game->player.position;
    Vec3 hands = grip_at(crane, vec3_along(feet, VEC3_UP, OFFER_HEIGHT));
    Vec3 line = vec3_subtract(hands, actor->muzzle);
    float distance = max_float(vec3_length(line) - OFFER_GAP, OFFER_GAP);
    if (!delivery_reaches(game->level, &crane->delivery, feet)) {
        if (delivery_hands_to(game->level, &crane->delivery, feet))
            return grip_at(crane, crane->from);
        distance = min_float(distance, OFFER_SHARE * crane->delivery.crane->reach);
    }
    return vec3_along(actor->muzzle, vec3_normalize(line), distance);
}

static Vec3 end_of_step(const Game *game, const Actor *actor, const Crane *crane) {
    switch (crane->step) {
    case CRANE_FETCHING:
    case CRANE_LIFTING: return above(game, crane, crane->from);
    case CRANE_LOWERING: return grip_at(crane, crane->from);
    case CRANE_OFFERING: return offering_place(game, actor, crane);
    case CRANE_PLACING: return grip_at(crane, crane->to);
    default: return above(game, crane, crane->to);
    }
}

static int load_id(const Game *game, const Crane *crane) {
    return game_item_id(game, (int)(crane->load - game->items));
}

/* Whatever stands where a crate is to go, or ID_NOBODY. */
static int occupant(const Game *game, const Crane *crane) {
    float radius = thing_types[crane->load->kind].radius;
    BodySearch search = bodies_search(&game->bodies, (Circle){vec3_plan(crane->to), radius});
    for (int id; radius > 0 && bodies_next(&search, &id);)
        if (id != load_id(game, crane)) return id;
    return ID_NOBODY;
}

static bool is_place_free(const Game *game, const Crane *crane) {
    return occupant(game, crane) == ID_NOBODY;
}

/* Whether moving the hook to `next` would bring a crate too near to a body. */
static bool crowds(const Game *game, const Crane *crane, Vec3 next, int id) {
    if (id == ID_NOBODY || crane->load->kind != THING_CRATE || !crane_is_holding(crane))
        return false;
    const ThingType *crate = &thing_types[THING_CRATE];
    const Body *body = &game->bodies.list[id];
    float distance = vec2_distance(vec3_plan(next), vec3_plan(body->position));
    return distance < crate->radius + body->radius + BERTH &&
           distance <
               vec2_distance(vec3_plan(crane->hook), vec3_plan(body->position)) - HOIST_THERE &&
           next.z > body->position.z && next.z - crate->height < body->position.z + body->height;
}

static void enter(Crane *crane, CraneStep step) {
    crane->step = step;
    crane->ticks_there = 0;
}

static void grab(Game *game, const Actor *actor, Crane *crane) {
    game_report(game, (Event){EVENT_GRAB, actor->id, actor->kind, .position = crane->hook});
    enter(crane, CRANE_LIFTING);
}

static void release(Game *game, const Actor *actor, Crane *crane) {
    game_report(game, (Event){EVENT_RELEASE, actor->id, actor->kind, .position = crane->hook});
    enter(crane, CRANE_LEAVING);
}

/* A crate is as solid in the air as on the ground. */
static void put_load(Game *game, Crane *crane, Vec3 position) {
    crane->load->position = position;
    if (crane->load->kind == THING_CRATE)
        bodies_place(&game->bodies, load_id(game, crane), THING_CRATE, position);
}

/* The ground may be a lift's, and have moved since the plan was made. */
static void set_down(Game *game, const Actor *actor, Crane *crane) {
    put_load(game, crane, ground_point(game->level, vec3_plan(crane->to)));
    release(game, actor, crane);
}

static void finish(Crane *crane) {
    crane->load = NULL;
    crane->has_finished = true;
}

static void end_trip(Crane *crane) {
    Vec3 from = crane->from;
    crane->from = crane->to;
    crane->to = from;
    if (crane->delivery.kind == DELIVERY_ONCE) finish(crane);
    enter(crane, CRANE_WAITING);
}

static void finish_step(Game *game, const Actor *actor, Crane *crane) {
    bool hands_over = crane->delivery.kind == DELIVERY_HAND_OVER;
    switch (crane->step) {
    case CRANE_FETCHING: enter(crane, CRANE_LOWERING); break;
    case CRANE_LOWERING: grab(game, actor, crane); break;
    case CRANE_LIFTING: enter(crane, hands_over ? CRANE_OFFERING : CRANE_CARRYING); break;
    case CRANE_CARRYING:
        if (is_place_free(game, crane)) enter(crane, CRANE_PLACING);
        break;
    case CRANE_PLACING: set_down(game, actor, crane); break;
    case CRANE_LEAVING: end_trip(crane); break;
    default: break;
    }
}

/* The claw has had time to bring a key to the player, and has stopped just short. */
static bool falls_short(const Game *game, const Crane *crane) {
    return crane->step == CRANE_OFFERING && crane->ticks_there > SETTLE_TICKS &&
           delivery_hands_to(game->level, &crane->delivery, game->player.position);
}

static void move_load(Game *game, const Actor *actor, Crane *crane) {
    Vec3 tip = servo_tip(&crane->arm.servo), aim = crane->arm.servo.aim;
    Vec3 grip = vec3_distance(tip, aim) < CLAW_SLACK && !falls_short(game, crane) ? tip : aim;
    Vec3 position = crane->load->position;
    put_load(game, crane,
             hoist_follow(game->level, actor->muzzle, position,
                          vec3_subtract(grip, grip_at(crane, position))));
}

static void work(Game *game, const Actor *actor, Crane *crane) {
    if (crane->step == CRANE_OFFERING && !is_player_near(game, actor, crane))
        enter(crane, CRANE_CARRYING);
    if (crane->step == CRANE_PLACING && !is_place_free(game, crane)) enter(crane, CRANE_CARRYING);
    Vec3 end = end_of_step(game, actor, crane);
    Vec3 next = crane_is_holding(crane) ? hoist_swing_load(game->level, actor->muzzle, crane->hook,
                                                           end, crane->load->thing->radius)
                                        : hoist_swing(actor->muzzle, crane->hook, end);
    if (!crowds(game, crane, next, ID_PLAYER) && !crowds(game, crane, next, occupant(game, crane)))
        crane->hook = next;
    crane->ticks_there = vec3_distance(crane->hook, end) == 0 ? ticks_later(crane->ticks_there) : 0;
    manipulator_reach(&crane->arm, crane->hook, vec3(0, 0, -1), PACE);
    if (crane_is_holding(crane)) move_load(game, actor, crane);
    if (crane->ticks_there >= SETTLE_TICKS) finish_step(game, actor, crane);
}

static void wait_for_work(const Game *game, const Actor *actor, Crane *crane) {
    manipulator_fold(&crane->arm, actor->pose.facing, PACE / 3);
    crane->ticks_there = ticks_later(crane->ticks_there);
    if (!crane->load || crane->ticks_there < PAUSE_TICKS) return;
    if (crane->delivery.kind == DELIVERY_HAND_OVER && !is_player_near(game, actor, crane)) return;
    crane->hook = servo_tip(&crane->arm.servo);
    enter(crane, CRANE_FETCHING);
}

static int compare_with_item(const void *thing, const void *item) {
    const Thing *sought = thing, *found = ((const Item *)item)->thing;
    return (sought > found) - (sought < found);
}

/* Items are added in the map's order, along with the machines, so they are not all there until the
 * first tick. */
static void find_load(const Game *game, Crane *crane) {
    if (crane->delivery.kind == DELIVERY_NONE) return;
    crane->load = bsearch(crane->delivery.load, game->items, (size_t)game->item_count, sizeof(Item),
                          compare_with_item);
}

static void pose(Game *game, Actor *actor) {
    Crane *crane = actor->own;
    if (game->tick == 1) find_load(game, crane);
    if (crane->load && crane->load->gone) {
        if (crane_is_holding(crane)) release(game, actor, crane);
        finish(crane);
        enter(crane, CRANE_WAITING);
    }
    if (crane->load) crane->load->previous_position = crane->load->position;
    manipulator_begin_tick(&crane->arm);
    if (crane->load && crane->step != CRANE_WAITING)
        work(game, actor, crane);
    else
        wait_for_work(game, actor, crane);
    ActorState state = crane->step == CRANE_WAITING ? STATE_IDLE : STATE_WORK;
    if (actor->state != state) machine_enter(actor, state);
    actor->pose.facing = angle_wrap(crane->arm.servo.chain.facing + crane->arm.servo.angles.of[0]);
}

static void start(Game *game, Actor *actor, const Thing *thing) {
    Crane *crane = actor->own;
    crane->arm = manipulator_mount(
        game->level, chain_robot(thing->position, thing->facing, ARM_SHOULDER_HEIGHT, thing->reach),
        STANCE_UPRIGHT, actor->id);
    crane->delivery = game->deliveries[actor->thing_index];
    crane->to = crane->delivery.to;
    if (crane->delivery.load) crane->from = crane->delivery.load->position;
    actor->senses.awake = true; /* so that gunfire draws no alarm from it */
}

static int absorb(Actor *actor, int amount, Vec3 source) {
    (void)actor, (void)amount, (void)source;
    return 0;
}

static void trace(const Actor *actor, FILE *stream) {
    const Crane *crane = actor->own;
    manipulator_trace(&crane->arm, stream);
    if (crane_is_holding(crane)) json_trace_point(stream, "load", crane->load->position);
}

static void hash_crane(const Actor *actor, Hash *hash) {
    const Crane *crane = actor->own;
    manipulator_hash(&crane->arm, hash);
    hash_int(hash, (int)crane->step);
    hash_int(hash, crane->ticks_there);
    hash_vec3(hash, crane->hook);
    hash_vec3(hash, crane->to);
}

/* A pointer cannot be saved, but which load it has follows from the rest. */
static bool recall_load(void *value, const Game *game) {
    Crane *crane = value;
    if (game->tick > 0 && !crane->has_finished) find_load(game, crane);
    return crane->load || crane->step == CRANE_WAITING;
}

static const char *const step_names[] = {
    [CRANE_WAITING] = "waiting", [CRANE_FETCHING] = "fetching", [CRANE_LOWERING] = "lowering",
    [CRANE_LIFTING] = "lifting", [CRANE_OFFERING] = "offering", [CRANE_CARRYING] = "carrying",
    [CRANE_PLACING] = "placing", [CRANE_LEAVING] = "leaving"};
static const Shape step_shape = {SHAPE_CHOICE(step_names)};
static const ShapeField own_fields[] = {
    FIELD(Crane, arm, manipulator_shape), FIELD(Crane, has_finished, flag_shape),
    FIELD(Crane, step, step_shape),       FIELD(Crane, ticks_there, ticks_shape),
    FIELD(Crane, from, point_shape),      FIELD(Crane, to, point_shape),
    FIELD(Crane, hook, point_shape),
};
static const Shape own_shape = {SHAPE_GROUP(Crane, own_fields), .settle = recall_load};

const MachineType crane_type = {
    .health = 100,
    .muzzle_height = ARM_SHOULDER_HEIGHT,
    .own = &own_shape,
    .start = start,
    .pose = pose,
    .absorb = absorb,
    .trace = trace,
    .hash = hash_crane,
};
