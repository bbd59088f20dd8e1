/* The pistol in the player's hand. */
#include "render/figure/hand.h"
#include "render/figure/kinds.h"

#define MUZZLE ((Vec2){-0.19f, 0.335f})
#define FLASH_SIZE 0.36f
enum { SLIDE_HOME, SLIDE_BACK, SLIDE_RETURNING };

/* Each from the shot. */
static const struct {
    float flash, slide_back, slide_home, kick_peak, kick_over;
} seconds_to = {0.075f, 0.07f, 0.12f, 0.035f, 0.3f};

static const Color flash_color = {0.35f, 0.9f, 1.1f};

void figure_pistol(const Stage *stage) {
    float seconds = stage_seconds(stage, stage->game->player.ticks_since_shot);
    float flash = max_float(1 - seconds / seconds_to.flash, 0);
    Hand hand = hand_hold(stage, smoothstep(0, seconds_to.kick_peak, seconds) *
                                     fading(seconds, seconds_to.kick_over));
    int frame = seconds < seconds_to.slide_back   ? SLIDE_BACK
                : seconds < seconds_to.slide_home ? SLIDE_RETURNING
                                                  : SLIDE_HOME;
    if (flash > 0) hand_add_flash(stage, hand, MUZZLE, FLASH_SIZE * sqrtf(flash), flash_color);
    hand.finish.light = color_add(hand.finish.light, color_scale(flash_color, flash / 2));
    scene_add_held(stage->scene, SPRITE_PISTOL, frame, hand.place, 1, hand.spin, hand.finish);
}
