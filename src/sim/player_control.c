#include "sim/player_control.h"

#include "math/approach.h"
#include "sim/damage.h"
#include "sim/doors.h"
#include "sim/footfall.h"
#include "sim/use.h"
#include "world/ground.h"

static float below_ceiling(const Game *game, float eye_z) {
    const Cell *cell = level_cell_at(game->level, vec3_plan(game->player.position));
    return cell->sky ? eye_z : min_float(eye_z, cell->ceiling - rules.eye_clearance);
}

void player_stand(Game *game, Vec3 feet, float facing) {
    Player *player = &game->player;
    player->position = player->previous_position = feet;
    player->velocity = vec3(0, 0, 0);
    player->facing = angle_wrap(facing);
    player->on_ground = true;
    player->eye_lag = 0;
    player->eye_z = player->previous_eye_z = below_ceiling(game, feet.z + PLAYER_EYE_HEIGHT);
    bodies_place(&game->bodies, ID_PLAYER, THING_PLAYER, feet);
}

void player_start(Game *game) {
    game->player = (Player){.health = PLAYER_FULL_HEALTH,
                            .ticks_since_shot = LONG_AGO,
                            .ticks_since_bump = LONG_AGO,
                            .ticks_since_locked_door = LONG_AGO};
    kit_give(game->options.kit, &game->player);
    player_stand(game, game->level->start, game->level->start_facing);
}

/* A float near 360 is only good to 0.00003, which a thousand small turns would make a visible
 * error. So the sum is made in a double, and what does not fit is carried to the next tick. */
static void turn(Player *player, Command command) {
    double facing = (double)player->facing + player->facing_rest + command.turn;
    facing -= 360 * floor(facing / 360);
    if ((float)facing >= 360) facing = 0;
    player->facing = (float)facing;
    player->facing_rest = (float)(facing - player->facing);

    double pitch = (double)player->pitch + player->pitch_rest + command.look;
    player->pitch = clamp_float((float)pitch, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
    player->pitch_rest = fabs(pitch) < PLAYER_MAX_PITCH ? (float)(pitch - player->pitch) : 0;
}

static float axis(Command command, Button positive, Button negative) {
    return (float)((command.buttons & positive) != 0) - (float)((command.buttons & negative) != 0);
}

/* A stick adds to what the keys ask, but nothing is faster than a run. */
static Vec2 wanted_velocity(Command command, Vec2 facing) {
    Vec2 keys =
        vec2(axis(command, BUTTON_FORWARD, BUTTON_BACK), axis(command, BUTTON_RIGHT, BUTTON_LEFT));
    float speed = command.buttons & BUTTON_RUN ? PLAYER_RUN_SPEED : rules.walk_speed;
    Vec2 by_keys = vec2_scale(vec2_rotate(vec2_normalize(keys), facing), speed);
    if (!lean_is_pushed(command.lean)) return by_keys;
    Vec2 stick = vec2_rotate(vec2(command.lean.ahead, command.lean.aside), facing);
    Vec2 both = vec2_along(by_keys, stick, PLAYER_RUN_SPEED / LEAN_FULL);
    return vec2_approach(vec2(0, 0), both, PLAYER_RUN_SPEED);
}

static Vec2 accelerate(const Player *player, Command command) {
    float acceleration = player->on_ground ? PLAYER_ACCELERATION : PLAYER_AIR_ACCELERATION;
    return vec2_approach(vec3_plan(player->velocity),
                         wanted_velocity(command, angle_direction(player->facing)),
                         acceleration * SECONDS_PER_TICK);
}

static void feel_obstacle(Game *game, Motion motion, Vec2 lost_velocity) {
    Player *player = &game->player;
    player->ticks_since_bump = ticks_later(player->ticks_since_bump);
    if (motion.door >= 0 && doors_open(game, motion.door, ID_PLAYER)) return;
    if (vec2_length(lost_velocity) < rules.bump_speed) return;
    if (player->ticks_since_bump >= rules.bump_pause_ticks)
        game_report(game, (Event){EVENT_BUMP, ID_PLAYER, THING_PLAYER, player->position,
                                  .direction = vec3_at(vec2_normalize(lost_velocity), 0)});
    player->ticks_since_bump = 0;
}

static void count_steps(Game *game, Motion motion) {
    Player *player = &game->player;
    footfall_land(game, ID_PLAYER, THING_PLAYER, player->position, motion);
    if (!player->on_ground) return;
    int taken = (int)player->stride;
    player->stride += vec2_length(motion.moved) / rules.stride;
    if ((int)player->stride > taken) footfall_step(game, ID_PLAYER, THING_PLAYER, player->position);
}

static void walk(Game *game, Command command) {
    Player *player = &game->player;
    const ThingType *shape = &thing_types[THING_PLAYER];
    Mover mover = {player->position, shape->radius, shape->height, -player->velocity.z,
                   player->on_ground};
    Vec2 wanted = accelerate(player, command);
    Motion motion = bodies_move(&game->bodies, ID_PLAYER, &mover,
                                vec2_scale(wanted, SECONDS_PER_TICK), game_surroundings(game));
    Vec2 velocity = vec2_scale(motion.moved, TICKS_PER_SECOND);
    player->position = mover.position;
    player->velocity = vec3_at(velocity, -mover.fall_speed);
    player->on_ground = mover.on_ground;
    player->eye_lag += motion.stepped;
    feel_obstacle(game, motion, vec2_subtract(wanted, velocity));
    count_steps(game, motion);
}

bool player_count_refusal(Player *player) {
    bool is_new = player->ticks_since_locked_door >= rules.door_notice_ticks;
    player->ticks_since_locked_door = 0;
    return is_new;
}

/* Each bite is what the running total has grown by, so a second's bites add up exactly. */
static void feel_hazard(Game *game) {
    int harm = level_cell_at(game->level, vec3_plan(game->player.position))->harm;
    int bites = rules.bites_per_second, period = TICKS_PER_SECOND / bites;
    if (!game->player.on_ground || game->tick % period != 0) return;
    int beat = game->tick / period % bites;
    int amount = harm * (beat + 1) / bites - harm * beat / bites;
    if (amount > 0) damage_burn(game, amount);
}

static void move_eye(Game *game) {
    Player *player = &game->player;
    if (game->outcome == OUTCOME_DEAD)
        player->eye_lag = approach(player->eye_lag, PLAYER_EYE_HEIGHT - rules.dead_eye_height,
                                   rules.dead_eye_speed * SECONDS_PER_TICK);
    else
        player->eye_lag = footfall_ease(player->eye_lag);
    player->eye_z = below_ceiling(game, player->position.z + PLAYER_EYE_HEIGHT - player->eye_lag);
}

void player_tick(Game *game, Command command) {
    Player *player = &game->player;
    player->previous_position = player->position;
    player->previous_eye_z = player->eye_z;
    player->ticks_since_locked_door = ticks_later(player->ticks_since_locked_door);
    turn(player, command);
    walk(game, command);
    feel_hazard(game);
    move_eye(game);
    if (command.buttons & BUTTON_USE) use_press(game);
}
