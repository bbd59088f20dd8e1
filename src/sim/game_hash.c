/* Whatever can change a later tick goes into the hash. What is only kept for the picture need not.
 */
#include "sim/machine.h"

static void hash_ints(Hash *hash, const int *numbers, int count) {
    for (int index = 0; index < count; index++) hash_int(hash, numbers[index]);
}

static void hash_weapons(Hash *hash, const Player *player) {
    const int numbers[] = {(int)player->weapon,      (int)player->next_weapon,
                           (int)player->last_weapon, player->lowered_ticks,
                           player->reload_ticks,     player->heat,
                           player->asked_number};
    hash_ints(hash, numbers, COUNT_OF(numbers));
    hash_ints(hash, player->ammo, WEAPON_COUNT);
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) hash_int(hash, player->holds[weapon]);
}

static void hash_player(Hash *hash, const Player *player) {
    hash_vec3(hash, player->position);
    hash_vec3(hash, player->velocity);
    hash_vec3(hash, vec3(player->eye_z, player->eye_lag, player->stride));
    hash_vec2(hash, vec2(player->facing, player->facing_rest));
    hash_vec2(hash, vec2(player->pitch, player->pitch_rest));
    const int numbers[] = {
        player->on_ground,        player->health, player->armour,
        player->ticks_since_shot, player->shots,  player->hits,
        player->ticks_since_bump, player->kills,  player->ticks_since_locked_door};
    hash_ints(hash, numbers, COUNT_OF(numbers));
    for (int key = 0; key < KEY_COUNT; key++) hash_int(hash, player->keys[key]);
    hash_weapons(hash, player);
}

static void hash_actor(Hash *hash, const Actor *actor) {
    const Pose *pose = &actor->pose;
    const int numbers[] = {(int)actor->kind,   (int)actor->state,         actor->state_ticks,
                           actor->health,      actor->ticks_since_hurt,   actor->senses.awake,
                           actor->senses.sees, actor->senses.ticks_unseen};
    hash_ints(hash, numbers, COUNT_OF(numbers));
    hash_vec3(hash, actor->senses.last_known);
    hash_vec3(hash, actor->aim);
    hash_vec3(hash, pose->position);
    hash_vec3(hash, vec3(pose->tilt.x, pose->tilt.y, pose->tilt.z));
    hash_vec2(hash, vec2(pose->facing, pose->step_lag));
    hash_vec3(hash, vec3(pose->bank, pose->stride, pose->gallop));
    for (int foot = 0; foot < actor->foot_count; foot++) hash_vec3(hash, pose->feet[foot].position);
    if (actor->waits != SIGNAL_NONE) hash_int(hash, actor->dormant);
    const MachineType *type = machine_type(actor->kind);
    if (type->hash) type->hash(actor, hash);
}

static void hash_course(Hash *hash, const Course *course) {
    hash_vec3(hash, course->from);
    hash_vec3(hash, course->direction);
    hash_int(hash, course->wraps);
    if (!course->wraps) return;
    hash_int(hash, (int)course->side);
    hash_vec3(hash, vec3_at(course->circle.center, course->circle.radius));
    hash_vec3(hash, vec3(course->arc_start, course->arc_end, course->length));
}

static void hash_bolt(Hash *hash, const Bolt *bolt) {
    const int numbers[] = {bolt->id, bolt->owner, bolt->damage, bolt->ticks_left};
    hash_ints(hash, numbers, COUNT_OF(numbers));
    hash_vec3(hash, bolt->position);
    hash_vec2(hash, vec2(bolt->speed, bolt->flown));
    hash_course(hash, &bolt->course);
}

static void hash_item(Hash *hash, const Item *item) {
    const int numbers[] = {item->gone, item->health, item->fuse_ticks};
    hash_ints(hash, numbers, COUNT_OF(numbers));
    hash_vec3(hash, item->position);
}

/* Signals follow from their senders, and messages change nothing. */
static void hash_mechanisms(Hash *hash, const Game *game) {
    const Level *level = game->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_SWITCH || thing->kind == THING_TRIGGER)
            hash_int(hash, game_is_done(game, thing));
    for (int index = 0; index < level->lift_count; index++) {
        const LiftState *lift = &game->lifts[index];
        const int numbers[] = {lift->position, lift->heading, lift->aboard_ticks,
                               lift->has_carried};
        hash_ints(hash, numbers, COUNT_OF(numbers));
    }
}

static void hash_waves(Hash *hash, const Game *game) {
    const Waves *waves = &game->waves;
    const int numbers[] = {waves->number,        waves->breather_ticks,       waves->budget,
                           waves->pause_ticks,   waves->idle_ticks,           waves->inbound_ticks,
                           waves->inbound_place, waves->inbound_spawn,        game->score.points,
                           game->score.chain,    game->score.ticks_since_kill};
    hash_ints(hash, numbers, COUNT_OF(numbers));
    for (int index = 0; index < game->actor_count; index++)
        hash_int(hash, game->actors[index].absent);
}

uint64_t game_hash(const Game *game) {
    Hash hash = {0};
    const int numbers[] = {game->tick,    (int)game->outcome,   (int)game->options.skill,
                           game->next_id, game->planner.budget, game->planner.next_id};
    hash_ints(&hash, numbers, COUNT_OF(numbers));
    hash_bits(&hash, game->random.counter);
    hash_player(&hash, &game->player);
    for (int index = 0; index < game->actor_count; index++) hash_actor(&hash, &game->actors[index]);
    for (int index = 0; index < game->bolt_count; index++) hash_bolt(&hash, &game->bolts[index]);
    for (int index = 0; index < game->item_count; index++) hash_item(&hash, &game->items[index]);
    for (int index = 0; index < game->level->door_count; index++) {
        hash_int(&hash, game->door_states[index].slid_ticks);
        hash_int(&hash, game->door_states[index].stay_ticks);
    }
    hash_mechanisms(&hash, game);
    if (game->level->is_arena) hash_waves(&hash, game);
    return hash.value;
}
