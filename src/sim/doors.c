#include "sim/doors.h"

#include "math/angle.h"
#include "world/cast.h"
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

/* Leaning on a locked door is one try, however long it lasts. */
static void refuse_player(Game *game, int index) {
    if (game->player.ticks_since_locked_door >= rules.door_notice_ticks)
        report(game, EVENT_DOOR_LOCKED, index, ID_PLAYER);
    game->player.ticks_since_locked_door = 0;
}

bool doors_open(Game *game, int index, int who) {
    DoorState *state = &game->door_states[index];
    Key key = game->level->doors[index].key;
    if (key != KEY_NONE && !(who == ID_PLAYER && game->player.keys[key])) {
        if (who == ID_PLAYER) refuse_player(game, index);
        return false;
    }
    if (state->stay_ticks == 0) report(game, EVENT_DOOR_OPEN, index, who);
    state->stay_ticks = rules.door_stay_ticks;
    return true;
}

void doors_fling_open(Game *game, int index) {
    game->door_states[index] = (DoorState){rules.door_slide_ticks, rules.door_stay_ticks};
    game->door_openings[index] = game->previous_door_openings[index] = 1;
}

void doors_use(Game *game) {
    const float glances[] = {0, -20, 20, -40, 40}; /* so that the aim need not be exact */
    const Player *player = &game->player;
    Vec3 eye = player_eye(player);
    for (int index = 0; index < COUNT_OF(glances); index++) {
        Vec3 end = vec3_along(eye, angle_aim(player->facing + glances[index], 0), rules.use_reach);
        Hit hit = cast_line(game->level, game->door_openings, eye, end);
        if (hit.kind != HIT_DOOR) continue;
        doors_open(game, hit.index, ID_PLAYER);
        return;
    }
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

void doors_tick(Game *game) {
    for (int index = 0; index < game->level->door_count; index++) {
        slide(game, index);
        game->previous_door_openings[index] = game->door_openings[index];
        game->door_openings[index] =
            (float)game->door_states[index].slid_ticks / (float)rules.door_slide_ticks;
    }
}
