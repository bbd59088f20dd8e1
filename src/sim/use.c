#include "sim/use.h"

#include "math/angle.h"
#include "sim/doors.h"
#include "sim/player_control.h"
#include "sim/signals.h"
#include "world/cast.h"

#define WIDEST_GLANCE 40.0f /* so that the aim need not be exact */

static int door_in_front(const Game *game) {
    const float glances[] = {0, -0.5f, 0.5f, -1, 1};
    const Player *player = &game->player;
    Vec3 eye = player_eye(player);
    for (int index = 0; index < COUNT_OF(glances); index++) {
        Vec3 aim = angle_aim(player->facing + glances[index] * WIDEST_GLANCE, 0);
        Hit hit = cast_line(game->level, game->door_openings, eye,
                            vec3_along(eye, aim, PLAYER_USE_REACH));
        if (hit.kind == HIT_DOOR) return hit.index;
    }
    return -1;
}

static Vec3 handle_of(const Item *item) {
    return vec3_along(item->position, VEC3_UP, PLAYER_EYE_HEIGHT);
}

static bool is_at_hand(const Game *game, const Item *item) {
    return fabsf(item->position.z - game->player.position.z) < PLAYER_PICKUP_HEIGHT &&
           cast_is_clear(game->level, game->door_openings, player_eye(&game->player),
                         handle_of(item));
}

/* Of several, the one that the player faces most nearly. */
static const Item *switch_in_front(const Game *game) {
    const Player *player = &game->player;
    const Item *best = NULL;
    float least_glance = WIDEST_GLANCE;
    BodySearch search =
        bodies_search(&game->bodies, (Circle){vec3_plan(player->position), PLAYER_USE_REACH});
    for (int id; bodies_next(&search, &id);) {
        const Item *item = game_item(game, id);
        if (!item || item->kind != THING_SWITCH || switch_state(game, item) == SWITCH_THROWN)
            continue;
        float bearing = angle_of(vec3_plan(vec3_subtract(item->position, player->position)));
        float glance = fabsf(angle_difference(player->facing, bearing));
        if (glance > least_glance || !is_at_hand(game, item)) continue;
        least_glance = glance;
        best = item;
    }
    return best;
}

/* A dead switch must not keep the player from the door beside it. */
UseTarget use_find_target(const Game *game) {
    const Item *item = switch_in_front(game);
    int door = item && switch_state(game, item) == SWITCH_READY ? -1 : door_in_front(game);
    return (UseTarget){door < 0 ? item : NULL, door};
}

static void throw_switch(Game *game, const Item *item) {
    bool is_dead = switch_state(game, item) == SWITCH_DEAD;
    Event event = {EVENT_THROW, ID_PLAYER, THING_SWITCH, handle_of(item), .detail = is_dead};
    if (!is_dead || player_count_refusal(&game->player)) game_report(game, event);
    if (!is_dead) signals_finish_thing(game, item->thing);
}

void use_press(Game *game) {
    UseTarget target = use_find_target(game);
    if (target.item) throw_switch(game, target.item);
    if (target.door >= 0) doors_use(game, target.door);
}
