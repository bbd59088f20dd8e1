/* The sling in the player's hand. A shot throws its ring of light, and a new one winds up. */
#include "render/figure/hand.h"
#include "render/figure/kinds.h"

#define HOOP ((Vec2){0.225f, 0.283f})
#define RING_SCALE 1.43f
#define RING_TURN_TICKS 50
#define WIND_UP_DEGREES 900.0f
#define GROW_START 0.15f /* seconds from the shot */
#define GROW_END 0.65f
#define HALO_SIZE 0.3f
#define HALO_STRENGTH 0.3f
#define WAVE_SECONDS 0.22f
#define WAVE_SIZE 0.5f

static const Recoil recoil = {0.03f, 0.4f, .push = 0.1f, .spin = 3};
static const Flash flash = {{0.2f, 0.3f}, .size = 0.36f, 0.08f, {0.2f, 0.95f, 1.1f}};

static void add_ring(const Hand *hand) {
    const Poser *poser = hand->poser;
    float grown = smoothstep(GROW_START, GROW_END, hand->seconds);
    if (grown <= 0 || poser->game->player.ammo[WEAPON_SLING] == 0) return;
    float turns = ((float)(poser->game->tick % RING_TURN_TICKS) + poser->blend) / RING_TURN_TICKS;
    hand_add_glow(hand, SPRITE_HALO, HOOP, HALO_SIZE,
                  color_scale(flash.color, HALO_STRENGTH * grown));
    scene_add_held(poser->scene, SPRITE_SLING_RING, 0, hand_point(hand, HOOP),
                   RING_SCALE * grown * (1 + hand->push), 360 * turns + WIND_UP_DEGREES * grown,
                   hand->finish);
}

static void add_wave(const Hand *hand) {
    float strength = fading(hand->seconds, WAVE_SECONDS);
    if (strength > 0)
        hand_add_glow(hand, SPRITE_RING, HOOP, WAVE_SIZE * (1 - strength / 2),
                      color_scale(flash.color, strength));
}

void figure_sling(const Poser *poser) {
    Hand hand = hand_hold(poser, &recoil);
    hand_add_flash(&hand, &flash);
    add_wave(&hand);
    add_ring(&hand);
    hand_add_part(hand, SPRITE_SLING, 0);
}
