#include "sim/bolts.h"

#include "sim/shot.h"

#include <assert.h>

void bolts_launch(Game *game, const Actor *actor, float speed, int damage, Aim aim) {
    assert(game->bolt_count < game->bolt_capacity);
    game->bolts[game->bolt_count++] = (Bolt){.id = game->next_id++,
                                             .owner = actor->id,
                                             .position = actor->muzzle,
                                             .previous_position = actor->muzzle,
                                             .velocity = vec3_scale(actor->aim, speed),
                                             .damage = damage,
                                             .ticks_left = BOLT_LIFE_TICKS};
    game_report(game, (Event){EVENT_FIRE, actor->id, actor->kind, actor->muzzle, actor->aim,
                              .detail = (int)aim});
}

/* False once its flight is over. */
static bool fly(Game *game, Bolt *bolt) {
    bolt->previous_position = bolt->position;
    bolt->position = vec3_along(bolt->position, bolt->velocity, SECONDS_PER_TICK);
    Strike strike =
        shot_sweep(game, bolt->owner, bolt->previous_position, bolt->position, BOLT_RADIUS);
    if (!strike_happened(strike)) return --bolt->ticks_left > 0;
    shot_land(game, bolt->owner, strike, vec3_normalize(bolt->velocity), bolt->damage);
    return false;
}

void bolts_tick(Game *game) {
    int flying = 0;
    for (int index = 0; index < game->bolt_count; index++)
        if (fly(game, &game->bolts[index])) game->bolts[flying++] = game->bolts[index];
    game->bolt_count = flying;
}
