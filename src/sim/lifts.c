#include "sim/lifts.h"

#include "sim/game.h"
#include "world/ground.h"

#define LIFT_SPEED 1.25f /* cells a second */
#define CALL_REACH 1.0f  /* from the player's centre to the nearest of its cells */
enum {
    BOARDING_TICKS = 24,
    /* One who stays aboard is taken back in the end, so that no landing is a trap. */
    OVERSTAY_TICKS = 5 * TICKS_PER_SECOND
};

int lift_travel_ticks(const Lift *lift) {
    return 1 + (int)(fabsf(lift->to - lift->from) / LIFT_SPEED * TICKS_PER_SECOND);
}

/* Both ends are exact, so that a landing at the same height is no step. */
float lift_height(const Lift *lift, const LiftState *state, float blend) {
    float position = lerp((float)state->previous_position, (float)state->position, blend);
    float share = smoothstep(0, 1, position / (float)lift_travel_ticks(lift));
    return share >= 1 ? lift->to : lerp(lift->from, lift->to, share);
}

Vec3 lift_middle(const Level *level, const Lift *lift) {
    uint32_t middle = lift->cells[lift->cell_count / 2];
    return ground_point(level,
                        cell_center(level_column_of(level, middle), level_row_of(level, middle)));
}

void lifts_start(Game *game) {
    if (game->level->lift_count == 0) return;
    game->lifts = ARENA_NEW(&game->arena, LiftState, game->level->lift_count);
    game->level = game->moving_level = level_copy_ground(game->level, &game->arena);
}

void lifts_settle(Game *game) {
    for (int index = 0; index < game->level->lift_count; index++) {
        const Lift *lift = &game->level->lifts[index];
        lift_set_height(game->moving_level, lift, lift_height(lift, &game->lifts[index], 1));
    }
}

static bool is_over(const Game *game, const Lift *lift, Vec2 point) {
    return cell_lift(game->level, level_cell_at(game->level, point)) == lift;
}

static bool is_near(const Game *game, const Lift *lift, Vec2 point) {
    for (int south = -1; south <= 1; south++)
        for (int east = -1; east <= 1; east++)
            if (is_over(game, lift, vec2_along(point, vec2((float)east, (float)south), CALL_REACH)))
                return true;
    return false;
}

/* Whether the player stands beside it, and nearer to the end where it is not. */
static bool is_called(const Game *game, const Lift *lift, const LiftState *state) {
    Vec3 feet = game->player.position;
    return lift_is_nearer_far_end(lift, feet.z) == (state->position == 0) &&
           is_near(game, lift, vec3_plan(feet));
}

static bool should_go(const Game *game, const Lift *lift, LiftState *state) {
    if (!game_has_fired(game, lift->waits) || (lift->once && state->position > 0)) return false;
    if (lift->once && lift->waits != SIGNAL_NONE) return true;
    if (!game->player.on_ground || game->outcome != OUTCOME_PLAYING) return false;
    if (is_over(game, lift, vec3_plan(game->player.position)))
        return ++state->aboard_ticks >= (state->has_carried ? OVERSTAY_TICKS : BOARDING_TICKS);
    state->aboard_ticks = 0;
    state->has_carried = false;
    return !lift->once && is_called(game, lift, state);
}

static void report(Game *game, EventType type, const Lift *lift) {
    game_report(game,
                (Event){type, ID_NOBODY, THING_PLAYER, .position = lift_middle(game->level, lift),
                        .amount = (int)(lift - game->level->lifts)});
}

static void travel(Game *game, const Lift *lift, LiftState *state) {
    state->position += state->heading;
    lift_set_height(game->moving_level, lift, lift_height(lift, state, 1));
    if (state->position > 0 && state->position < lift_travel_ticks(lift)) return;
    state->heading = state->aboard_ticks = 0;
    state->has_carried = is_over(game, lift, vec3_plan(game->player.position));
    report(game, EVENT_LIFT_STOP, lift);
}

/* What a crane holds in the air is not on the lift. */
static void carry_items(Game *game) {
    for (int index = 0; index < game->item_count; index++) {
        Item *item = &game->items[index];
        const Cell *cell = level_cell_at(game->level, vec3_plan(item->position));
        if (!cell->lift || item->gone || item->kind == THING_TANK) continue;
        const Lift *lift = cell_lift(game->level, cell);
        const LiftState *state = &game->lifts[cell->lift - 1];
        if (item->position.z > lift_height(lift, state, 0) + MOTION_HIGHEST_STEP) continue;
        item->previous_position = item->position;
        item->position.z = lift_height(lift, state, 1);
        if (thing_types[item->kind].radius > 0)
            bodies_place(&game->bodies, game_item_id(game, index), item->kind, item->position);
    }
}

void lifts_tick(Game *game) {
    for (int index = 0; index < game->level->lift_count; index++) {
        const Lift *lift = &game->level->lifts[index];
        LiftState *state = &game->lifts[index];
        state->previous_position = state->position;
        if (state->heading == 0 && should_go(game, lift, state)) {
            state->heading = state->position == 0 ? 1 : -1;
            report(game, EVENT_LIFT_START, lift);
        }
        if (state->heading != 0) travel(game, lift, state);
    }
    if (game->level->lift_count > 0) carry_items(game);
}
