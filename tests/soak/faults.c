#include "soak/faults.h"

#include "sim/save.h"
#include "world/ground.h"

#include <string.h>

#define GROUND_SLACK 0.01f

static float sum_of(Vec3 vector) { return vector.x + vector.y + vector.z; }

static float sum_of_actor(const Actor *actor) {
    const Pose *pose = &actor->pose;
    float sum = sum_of(pose->position) + pose->facing + pose->step_lag + pose->bank + pose->stride +
                sum_of(quaternion_rotate(pose->tilt, VEC3_UP)) + sum_of(actor->muzzle) +
                sum_of(actor->aim) + actor->laser_length;
    for (int foot = 0; foot < actor->foot_count; foot++) sum += sum_of(pose->feet[foot].position);
    return sum;
}

/* One NaN or infinity spoils a sum. The rest of the state is checked by loading a save. */
static const char *number_fault(const Game *game) {
    const Player *player = &game->player;
    float sum = sum_of(player->position) + sum_of(player->velocity) + player->eye_z +
                player->facing + player->pitch;
    for (int index = 0; index < game->actor_count; index++)
        sum += sum_of_actor(&game->actors[index]);
    for (int index = 0; index < game->item_count; index++)
        sum += sum_of(game->items[index].position);
    for (int index = 0; index < game->bolt_count; index++)
        sum += sum_of(game->bolts[index].position) + sum_of(game->bolts[index].velocity);
    for (int index = 0; index < game->event_count; index++)
        sum += sum_of(game->events[index].position) + sum_of(game->events[index].direction);
    return isfinite(sum) ? NULL : "a number is not finite";
}

static bool share_a_cell(Vec3 first, Vec3 second) {
    return floorf(first.x) == floorf(second.x) && floorf(first.y) == floorf(second.y);
}

/* What the map put in a wall may stay in that one. The grid's far edges belong to the walls round
 * it. */
static const char *place_fault(const Level *level, Vec3 place, Vec3 start) {
    Vec2 plan = vec3_plan(place);
    if (level_cell_at(level, plan)->kind != CELL_WALL)
        return place.z < ground_height(level, plan) - GROUND_SLACK ? "under the ground" : NULL;
    if (share_a_cell(place, start)) return NULL;
    bool on_grid =
        plan.x >= 0 && plan.y >= 0 && plan.x < (float)level->width && plan.y < (float)level->height;
    return on_grid ? "in a wall" : "off the grid";
}

static const char *body_fault(const Game *game, ThingKind kind, Vec3 place, Vec3 start,
                              Arena *arena) {
    const char *fault = place_fault(game->level, place, start);
    if (!fault) return NULL;
    return arena_print(arena, "the %s at %g %g %g is %s", thing_types[kind].name, (double)place.x,
                       (double)place.y, (double)place.z, fault);
}

const char *fault_in_game(const Game *game, Arena *arena) {
    const char *fault = number_fault(game);
    if (!fault)
        fault = body_fault(game, THING_PLAYER, game->player.position, game->level->start, arena);
    for (const Actor *actor = game->actors; !fault && actor < game->actors + game->actor_count;
         actor++)
        if (!actor->absent)
            fault = body_fault(game, actor->kind, actor->pose.position,
                               game->level->things[actor->thing_index].position, arena);
    for (const Item *item = game->items; !fault && item < game->items + game->item_count; item++)
        if (!item->gone)
            fault = body_fault(game, item->kind, item->position, item->thing->position, arena);
    return fault;
}

const char *fault_in_loading(const Game *game, const Level *level, Game *copy, Arena *arena) {
    static const RecordKind kind = {"save", SAVE_VERSION, SAVE_MAX_BYTES, NULL};
    Record written = record_create(&kind), read = record_create(&kind);
    save_put_game(&written, game);
    const char *text = record_print(&written);
    bool loaded = record_parse(&read, text, strlen(text)) == RECORD_SOUND &&
                  save_get_game(&read, level, copy);
    const char *fault = loaded ? NULL : arena_print(arena, "a save does not load: %s", read.fault);
    record_free(&written);
    record_free(&read);
    return fault;
}

const char *fault_in_copy(Game *game, Game *copy, Command command) {
    for (int tick = 0; tick < TICKS_PER_SECOND && game_hash(game) == game_hash(copy); tick++) {
        game_tick(game, command);
        game_tick(copy, command);
    }
    return game_hash(game) == game_hash(copy) ? NULL : "a loaded game plays differently";
}
