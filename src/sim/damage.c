#include "sim/damage.h"

#include "sim/machine.h"
#include "sim/senses.h"
#include "world/cast.h"

static void report(Game *game, Event event) {
    event.position = body_middle(&game->bodies.list[event.who]);
    game_report(game, event);
}

static void hurt_player(Game *game, int amount, Vec3 source, Hurt hurt) {
    if (game->outcome != OUTCOME_PLAYING) return;
    amount = amount * waves_damage_percent(&game->waves) / 100;
    amount = max_int(amount * rules.skills[game->options.skill].damage / 100, 1);
    int absorbed = min_int(amount * rules.armour_share / 100, game->player.armour);
    game->player.armour -= absorbed;
    amount -= absorbed;
    game->player.health = max_int(game->player.health - amount, game->options.god ? 1 : 0);
    report(game, (Event){EVENT_HURT, ID_PLAYER, THING_PLAYER, .direction = source, .amount = amount,
                         .detail = (int)hurt});
    if (game->player.health > 0) return;
    game->outcome = OUTCOME_DEAD;
    report(game, (Event){EVENT_DEATH, ID_PLAYER, THING_PLAYER, .direction = source});
}

static void hurt_machine(Game *game, Actor *actor, int amount, Vec3 source) {
    const MachineType *type = machine_type(actor->kind);
    if (type->absorb) amount = type->absorb(actor, amount, source);
    if (amount == 0 && actor->dormant) senses_alert(game, actor, game->player.position);
    if (amount == 0) return;
    actor->health = max_int(actor->health - amount, 0);
    report(game,
           (Event){EVENT_HURT, actor->id, actor->kind, .direction = source, .amount = amount});
    machine_take_hit(game, actor);
    if (actor->health > 0) return;
    game->player.kills++;
    report(game, (Event){EVENT_DEATH, actor->id, actor->kind, .direction = source});
    score_add_hit(game, actor, MERIT_KILL);
}

void damage_body(Game *game, int id, int amount, Vec3 source) {
    if (id == ID_PLAYER) {
        hurt_player(game, amount, source, HURT_BY_BLOW);
    } else if (game_actor(game, id)) {
        hurt_machine(game, game_actor(game, id), amount, source);
    } else {
        Item *item = game_item(game, id);
        item->health = max_int(item->health - amount, 0);
    }
}

void damage_burn(Game *game, int amount) {
    hurt_player(game, amount, vec3(0, 0, -1), HURT_BY_BURN);
}

void damage_blast(Game *game, Vec3 center) {
    BodySearch search =
        bodies_search(&game->bodies, (Circle){vec3_plan(center), rules.blast_radius});
    for (int id; bodies_next(&search, &id);) {
        const Body *body = &game->bodies.list[id];
        Vec3 middle = body_middle(body), source = vec3_subtract(center, middle);
        float nearness = 1 - max_float(vec3_length(source) - body->radius, 0) / rules.blast_radius;
        int amount = (int)((float)rules.blast_damage * nearness);
        if (amount <= 0 || !cast_is_clear(game->level, game->door_openings, center, middle))
            continue;
        damage_body(game, id, amount, vec3_normalize(source));
        if (game_actor(game, id)) score_add_hit(game, game_actor(game, id), MERIT_BARREL);
    }
}
