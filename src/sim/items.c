#include "sim/items.h"

#include "sim/damage.h"
#include "sim/pickup.h"
#include "sim/senses.h"
#include "sim/signals.h"
#include "world/cast.h"

void items_add(Game *game, const Thing *thing) {
    int index = game->item_count++;
    game->items[index] = (Item){thing->kind,
                                thing->position,
                                thing->facing,
                                thing,
                                .health = rules.barrel_health,
                                .fuse_ticks = rules.barrel_fuse_ticks,
                                .previous_position = thing->position};
    if (thing_types[thing->kind].radius > 0)
        bodies_place(&game->bodies, game_item_id(game, index), thing->kind, thing->position);
}

void items_restock(Game *game, int index) {
    Item *item = &game->items[index];
    Circle room = {vec3_plan(item->position), thing_types[item->kind].radius};
    if (!item->gone || (room.radius > 0 && !bodies_are_clear(&game->bodies, room))) return;
    item->gone = false;
    item->health = rules.barrel_health;
    item->fuse_ticks = rules.barrel_fuse_ticks;
    if (room.radius > 0)
        bodies_place(&game->bodies, game_item_id(game, index), item->kind, item->position);
    game_report(game, (Event){EVENT_SUPPLY, ID_NOBODY, item->kind, .position = item->position});
}

static Vec3 top_of(const Item *item) {
    return vec3_along(item->position, VEC3_UP, thing_types[item->kind].height);
}

static bool is_in_reach(const Game *game, const Item *item) {
    Vec3 offset = vec3_subtract(item->position, game->player.position);
    return vec2_length(vec3_plan(offset)) < PLAYER_PICKUP_REACH &&
           fabsf(offset.z) < PLAYER_PICKUP_HEIGHT &&
           cast_is_clear(game->level, game->door_openings, player_eye(&game->player), top_of(item));
}

static void offer(Game *game, Item *item) {
    if (game->outcome != OUTCOME_PLAYING || !is_in_reach(game, item)) return;
    bool again = pickup_is_held(&game->player, item->kind);
    /* One that sends a signal is taken even if it is of no use, or full health could bar the way.
     */
    item->gone = pickup_give(&game->player, item->kind) || item->thing->sends != SIGNAL_NONE;
    if (!item->gone) return;
    game_report(game, (Event){EVENT_PICKUP, ID_PLAYER, item->kind, .position = item->position,
                              .detail = again});
    signals_finish_thing(game, item->thing);
}

static void burst(Game *game, int index) {
    Item *item = &game->items[index];
    Vec3 center = vec3_lerp(item->position, top_of(item), 0.5f);
    item->gone = true;
    bodies_remove(&game->bodies, game_item_id(game, index));
    game_report(game, (Event){EVENT_EXPLOSION, ID_NOBODY, item->kind, .position = center});
    damage_blast(game, top_of(item));
    senses_make_noise(game, item->position);
}

/* One barrel bursts in a tick and the rest wait their turn: a heap goes up as a ripple, and a tick
 * has a known most of events. */
void items_tick(Game *game) {
    int due = -1;
    for (int index = 0; index < game->item_count; index++) {
        Item *item = &game->items[index];
        if (item->gone) continue;
        if (thing_types[item->kind].role == ROLE_PICKUP) offer(game, item);
        if (item->kind != THING_BARREL || item->health > 0) continue;
        if (item->fuse_ticks > 0)
            item->fuse_ticks--;
        else if (due < 0)
            due = index;
    }
    if (due >= 0) burst(game, due);
}
