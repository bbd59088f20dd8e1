/* The pistol in the player's hand. Its slide flies back with each shot. */
#include "render/figure/hand.h"
#include "render/figure/kinds.h"

#define SLIDE_PUSH 0.055f
#define SLIDE_BACK_SECONDS 0.06f /* from the shot */
#define SLIDE_HOME_SECONDS 0.15f

static const Recoil recoil = {0.035f, 0.3f, .push = 0.04f, .spin = 8};
static const Flash flash = {{0.19f, 0.315f}, .size = 0.32f, 0.075f, {0.35f, 0.9f, 1.1f}};

void figure_pistol(const Poser *poser) {
    Hand hand = hand_hold(poser, &recoil);
    float slide = 1 - smoothstep(SLIDE_BACK_SECONDS, SLIDE_HOME_SECONDS, hand.seconds);
    hand_add_flash(&hand, &flash);
    hand_add_part(hand, SPRITE_PISTOL, 0);
    hand_add_part(hand_slid(hand, SLIDE_PUSH * slide), SPRITE_PISTOL_SLIDE, 0);
}
