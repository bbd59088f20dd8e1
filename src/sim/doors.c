#include "sim/doors.h"

#include "sim/player_control.h"
#include "world/door.h"
#include "world/ground.h"

#define DOORWAY_RADIUS 0.5f

static Vec2 center_of(const Door *door) { return cell_center(door->column, door->row); }

static void report(Game *game, EventType type, int index, int who) {
    const Door *door = &game->level->doors[index];
    Vec2 center = center_of(door);
    Vec3 position = vec3_at(center, ground_height(game->level, center) + PLAYER_EYE_HEIGHT);
    ThingKind kind = game_actor(game, who) ? game_actor(game, who)->kind : THING_PLAYER;
    game_report(game, (Event){type, who, kind, position, .detail = (int)door->key});
}

int doors_slide_ticks(const Door *door) {
    return door->is_push_wall ? rules.push_wall_ticks : rules.door_slide_ticks;
}

/* Gives a push wall, and all that touch it in turn, the next secret's number. */
static void number_secret(Game *game, int first, int *queue) {
    const Level *level = game->level;
    const int sides[] = {-1, 1, -level_stride(level), level_stride(level)};
    int count = 0;
    game->door_secrets[queue[count++] = first] = ++game->secret_count;
    for (int index = 0; index < count; index++) {
        const Door *door = &level->doors[queue[index]];
        for (int side = 0; side < COUNT_OF(sides); side++) {
            const Cell *next = level_cell(level, door->column, door->row) + sides[side];
            if (cell_is_push_wall(level, next) && game->door_secrets[next->door] == 0)
                game->door_secrets[queue[count++] = next->door] = game->secret_count;
        }
    }
}

void doors_start(Game *game) {
    int count = game->level->door_count;
    game->door_openings = ARENA_NEW(&game->arena, float, count);
    game->previous_door_openings = ARENA_NEW(&game->arena, float, count);
    game->door_states = ARENA_NEW(&game->arena, DoorState, count);
    game->door_secrets = ARENA_NEW(&game->arena, int, count);
    int *queue = ARENA_NEW(&game->arena, int, count);
    for (int index = 0; index < count; index++)
        if (game->level->doors[index].is_push_wall && game->door_secrets[index] == 0)
            number_secret(game, index, queue);
}

static bool refuse(Game *game, EventType type, int index, int who) {
    if (who == ID_PLAYER && player_count_refusal(&game->player)) report(game, type, index, who);
    return false;
}

bool doors_open(Game *game, int index, int who) {
    const Door *door = &game->level->doors[index];
    DoorState *state = &game->door_states[index];
    if (door->is_push_wall) return state->stay_ticks > 0;
    if (door->waits != SIGNAL_NONE)
        return game_has_fired(game, door->waits) || refuse(game, EVENT_GATE_SHUT, index, who);
    if (door->key != KEY_NONE && !(who == ID_PLAYER && game->player.keys[door->key]))
        return refuse(game, EVENT_DOOR_LOCKED, index, who);
    if (state->stay_ticks == 0) report(game, EVENT_DOOR_OPEN, index, who);
    state->stay_ticks = rules.door_stay_ticks;
    return true;
}

/* Sets a push wall going, with the rest of its secret. False if it is going already. */
static bool find_secret(Game *game, int index) {
    if (game->door_states[index].stay_ticks > 0) return false;
    game->player.secrets++;
    for (int other = 0; other < game->level->door_count; other++)
        if (game->door_secrets[other] == game->door_secrets[index])
            game->door_states[other].stay_ticks = rules.door_stay_ticks;
    return true;
}

void doors_use(Game *game, int index) {
    if (!game->level->doors[index].is_push_wall)
        doors_open(game, index, ID_PLAYER);
    else if (find_secret(game, index))
        report(game, EVENT_SECRET, index, ID_PLAYER);
}

void doors_fling_open(Game *game, int index) {
    const Door *door = &game->level->doors[index];
    if (door->is_push_wall) find_secret(game, index);
    game->door_states[index] = (DoorState){doors_slide_ticks(door), rules.door_stay_ticks};
    game->door_openings[index] = game->previous_door_openings[index] = 1;
}

/* Props do not count: one that stands beside a door would hold it open for ever. */
static bool is_occupied(const Game *game, int index) {
    Circle doorway = {center_of(&game->level->doors[index]), DOORWAY_RADIUS};
    BodySearch search = bodies_search(&game->bodies, doorway);
    for (int id; bodies_next(&search, &id);)
        if (id == ID_PLAYER || game_actor(game, id)) return true;
    return false;
}

static void slide(Game *game, int index) {
    DoorState *state = &game->door_states[index];
    if (state->stay_ticks == 0 && state->slid_ticks == 0) return;
    if (state->stay_ticks == 0 && is_occupied(game, index)) {
        report(game, EVENT_DOOR_OPEN, index, ID_NOBODY);
        state->stay_ticks = rules.door_stay_ticks;
    }
    if (state->stay_ticks == 0) {
        state->slid_ticks--;
    } else if (state->slid_ticks < rules.door_slide_ticks) {
        state->slid_ticks++;
    } else if (state->stay_ticks > 1 || !is_occupied(game, index)) {
        if (--state->stay_ticks == 0) report(game, EVENT_DOOR_CLOSE, index, ID_NOBODY);
    }
}

static void slide_for_good(Game *game, int index) {
    const Door *door = &game->level->doors[index];
    DoorState *state = &game->door_states[index];
    if (state->stay_ticks == 0 && !door->is_push_wall && game_has_fired(game, door->waits)) {
        report(game, EVENT_DOOR_OPEN, index, ID_NOBODY);
        state->stay_ticks = rules.door_stay_ticks;
    }
    if (state->stay_ticks > 0 && state->slid_ticks < doors_slide_ticks(door)) state->slid_ticks++;
}

void doors_tick(Game *game) {
    for (int index = 0; index < game->level->door_count; index++) {
        const Door *door = &game->level->doors[index];
        if (door->is_push_wall || door->waits != SIGNAL_NONE)
            slide_for_good(game, index);
        else
            slide(game, index);
        game->previous_door_openings[index] = game->door_openings[index];
        game->door_openings[index] =
            (float)game->door_states[index].slid_ticks / (float)doors_slide_ticks(door);
    }
}
