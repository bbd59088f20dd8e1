#include "app/sway.h"

#include "math/angle.h"

#define BOB_DEPTH 0.016f    /* cells */
#define BOB_FULL_SPEED 5.0f /* cells a second */
#define BOB_FASTEST 0.003f  /* cells a tick, so that leaving the ground is no jolt */
#define SHAKE_DEGREES 1.1f
#define SHAKE_DECAY 0.055f /* each tick */
#define SHAKE_OF_HIT 0.65f
#define BLAST_REACH 7.0f /* cells */
/* Degrees of phase each tick. Rates that share no rhythm make a path that does not repeat. */
#define SHAKE_TURN_RATE 67.0f
#define SHAKE_PITCH_RATE 89.0f
#define RUMBLE_DECAY 0.06f /* each tick */
#define RUMBLE_OF_HIT ((Rumble){0.9f, 0.6f})
#define HARDEST_LANDING 80.0f /* tenths of a cell a second */

static const Rumble rumble_of_shot[WEAPON_COUNT] = {[WEAPON_PISTOL] = {0.15f, 0.45f},
                                                    [WEAPON_SCATTERGUN] = {0.8f, 0.7f},
                                                    [WEAPON_SLING] = {0.45f, 0.3f},
                                                    [WEAPON_RIVETER] = {0.25f, 0.4f}};

static float shake_of(const Event *event, const Player *player) {
    if (event->type == EVENT_HURT && event->who == ID_PLAYER) return SHAKE_OF_HIT;
    if (event->type != EVENT_EXPLOSION) return 0;
    return 1 - vec3_distance(event->position, player->position) / BLAST_REACH;
}

static Rumble rumble_of(const Event *event, const Player *player) {
    if (event->type == EVENT_EXPLOSION) return (Rumble){shake_of(event, player), 0};
    if (event->who != ID_PLAYER) return (Rumble){0};
    switch (event->type) {
    case EVENT_FIRE: return rumble_of_shot[player->weapon];
    case EVENT_HURT: return RUMBLE_OF_HIT;
    case EVENT_LAND: return (Rumble){min_float((float)event->amount / HARDEST_LANDING, 1), 0};
    default: return (Rumble){0};
    }
}

static Rumble next_rumble(Rumble last, const Game *game) {
    Rumble rumble = {approach(last.heavy, 0, RUMBLE_DECAY), approach(last.light, 0, RUMBLE_DECAY)};
    for (int index = 0; index < game->event_count; index++) {
        Rumble felt = rumble_of(&game->events[index], &game->player);
        rumble = (Rumble){max_float(rumble.heavy, felt.heavy), max_float(rumble.light, felt.light)};
    }
    return rumble;
}

void sway_observe(Sway *sway, const Game *game) {
    const Player *player = &game->player;
    float pace = min_float(vec2_length(vec3_plan(player->velocity)) / BOB_FULL_SPEED, 1);
    float footfall = (1 + angle_cosine(360 * player->stride)) / 2; /* 1 as a foot comes down */
    sway->previous_dip = sway->dip;
    sway->dip =
        approach(sway->dip, player->on_ground ? BOB_DEPTH * pace * footfall : 0, BOB_FASTEST);
    sway->rumble = next_rumble(sway->rumble, game);
    sway->previous_shake = sway->shake;
    sway->shake = approach(sway->shake, 0, SHAKE_DECAY);
    for (int index = 0; index < game->event_count; index++)
        sway->shake = max_float(sway->shake, shake_of(&game->events[index], player));
}

View sway_apply(const Sway *sway, const Settings *settings, const Game *game, View view) {
    if (settings->head_bob) view.eye.z -= lerp(sway->previous_dip, sway->dip, view.blend);
    if (!settings->shake) return view;
    float degrees = SHAKE_DEGREES * square(lerp(sway->previous_shake, sway->shake, view.blend));
    float time = (float)(game->tick % 360) + view.blend;
    view.facing += degrees * angle_sine(time * SHAKE_TURN_RATE);
    view.pitch += degrees * angle_sine(time * SHAKE_PITCH_RATE);
    return view;
}
