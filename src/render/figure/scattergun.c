/* The scattergun in the player's hands: a heavy kick, a curl of smoke, and a stroke of the pump. */
#include "render/figure/hand.h"
#include "render/figure/kinds.h"

#define PUMP_PUSH 0.13f
#define PUMP_SPIN 5.0f /* the whole gun tips up for the stroke */
#define PUMP_DROP 0.035f
#define SMOKE_SECONDS 0.7f
#define SMOKE_DRIFT ((Vec2){0.05f, 0.1f})
#define SMOKE_SIZE 0.26f
#define SMOKE_OPACITY 0.5f

/* Each from the shot. It strikes both ends in time with the two clacks in its sound. */
static const struct {
    float start, back, forward, home;
} pump_seconds = {0.26f, 0.38f, 0.41f, 0.52f};

static const Recoil recoil = {0.04f, 0.5f, .push = 0.17f, .spin = 15};
static const Flash flash = {{0.115f, 0.35f}, .size = 0.52f, 0.09f, {1.15f, 0.75f, 0.35f}};

static void add_smoke(const Hand *hand) {
    float age = hand->seconds / SMOKE_SECONDS;
    if (age >= 1) return;
    Finish finish = hand->finish;
    finish.opacity = SMOKE_OPACITY * (1 - age);
    int variant = hand->poser->game->player.shots % stock_sprites[SPRITE_SMOKE].frames;
    scene_add_held(hand->poser->scene, SPRITE_SMOKE, variant,
                   vec2_along(flash.muzzle, SMOKE_DRIFT, age), SMOKE_SIZE * sqrtf(age), 0, finish);
}

void figure_scattergun(const Poser *poser) {
    Hand hand = hand_hold(poser, &recoil);
    float stroke = smoothstep(pump_seconds.start, pump_seconds.back, hand.seconds) -
                   smoothstep(pump_seconds.forward, pump_seconds.home, hand.seconds);
    hand.spin += PUMP_SPIN * stroke;
    hand.shift.y -= PUMP_DROP * stroke;
    add_smoke(&hand);
    hand_add_flash(&hand, &flash);
    hand_add_part(hand_slid(hand, PUMP_PUSH * stroke), SPRITE_SCATTERGUN_PUMP, 0);
    hand_add_part(hand, SPRITE_SCATTERGUN, 0);
}
