#include "sim/bot/landings.h"

#include "world/ground.h"
#include "world/lift.h"

/* The ground on one side of the edge. */
typedef struct {
    const Cell *cell;
    const Lift *lift; /* NULL unless it has power */
    float height;
} Bank;

static Bank bank_at(const Game *game, Vec2 point, Vec2 across) {
    const Cell *cell = level_cell_at(game->level, point);
    const Lift *lift = cell_lift(game->level, cell);
    Vec2 edge = vec2_add(ground_within_cell(point), vec2_subtract(across, point));
    edge = vec2(clamp_float(edge.x, 0, 1), clamp_float(edge.y, 0, 1));
    return (Bank){cell, lift && game_has_fired(game, lift->waits) ? lift : NULL,
                  ground_height_in(cell, edge)};
}

/* Where it comes to rest for a player who waits beside it at this height. */
static float called_height(Bank bank, float feet) {
    const Lift *lift = bank.lift;
    if (!lift || (lift->once && lift->waits == SIGNAL_NONE)) return bank.height;
    return lift->once || lift_is_nearer_far_end(lift, feet) ? lift->to : lift->from;
}

/* Where it next comes to rest with the player aboard. */
static float ridden_height(const Game *game, Bank bank) {
    if (!bank.lift) return bank.height;
    const LiftState *state = &game->lifts[bank.cell->lift - 1];
    bool goes_out = state->heading != 0 ? state->heading > 0 : state->position == 0;
    return goes_out || bank.lift->once ? bank.lift->to : bank.lift->from;
}

/* One that is called up past the player's feet can be boarded as it goes by. */
static bool can_step_from(float feet, Bank far) {
    float ground = called_height(far, feet);
    if (far.lift && !far.lift->once && far.height < feet) ground = min_float(ground, feet);
    return motion_can_step(feet, ground) &&
           motion_fits_under(far.cell, ground, thing_types[THING_PLAYER].height);
}

bool landing_can_be_crossed(const Game *game, Vec2 from, Vec2 to) {
    Bank near = bank_at(game, from, to), far = bank_at(game, to, from);
    if (!near.lift) return can_step_from(near.height, far);
    return can_step_from(near.lift->to, far) ||
           (!near.lift->once && can_step_from(near.lift->from, far));
}

bool landing_is_worth_waiting_at(const Game *game, Vec2 from, Vec2 to) {
    Bank near = bank_at(game, from, to), far = bank_at(game, to, from);
    if (near.cell->lift == far.cell->lift) return false;
    if (!motion_can_step(near.height, far.height)) return true;
    if (motion_can_step(far.height, near.height)) return false;
    return called_height(far, near.height) > far.height + MOTION_HEIGHT_ROUNDING ||
           ridden_height(game, near) < near.height - MOTION_HEIGHT_ROUNDING;
}
