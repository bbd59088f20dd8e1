/* The riveter in the player's hand. Its head turns one barrel for each shot, and glows with heat.
 */
#include "render/figure/hand.h"
#include "render/figure/kinds.h"

/* After a shot it would coast this far. That starts it at the pace of firing, so a burst is one
 * smooth spin. */
#define COAST_BARRELS 3.0f
#define COAST_SECONDS 0.6f
#define FIRST_GLOW 0.15f /* the heat at which it shows */
#define HAZE_SIZE 0.34f
#define SHUDDER 0.004f /* sideways, at full heat */

static const Recoil recoil = {0.02f, 0.16f, .push = 0.05f, .spin = 1.5f};
static const Flash flash = {{0.15f, 0.335f}, .size = 0.27f, 0.055f, {1.1f, 0.85f, 0.4f}};
static const Color haze = {0.55f, 0.22f, 0.04f};

static void add_head(Hand hand, float heat) {
    float barrels = COAST_BARRELS * (1 - fading(hand.seconds, COAST_SECONDS));
    int turn = (int)(barrels * RIVETER_TURNS + 0.5f) % RIVETER_TURNS;
    float glow = smoothstep(FIRST_GLOW, 1, heat);
    hand_add_part(hand, SPRITE_RIVETER_HEAD, turn);
    if (glow <= 0) return;
    hand.finish.opacity = glow;
    hand_add_part(hand, SPRITE_RIVETER_HEAD, RIVETER_TURNS + turn);
    hand_add_glow(&hand, SPRITE_HALO, flash.muzzle, HAZE_SIZE, color_scale(haze, glow));
}

void figure_riveter(const Poser *poser) {
    const Player *player = &poser->game->player;
    Hand hand = hand_hold(poser, &recoil);
    float heat = player_heat(player), side = player->shots % 2 ? 1 : -1;
    hand.shift.x += SHUDDER * side * heat * hand.push / recoil.push;
    hand_add_flash(&hand, &flash);
    add_head(hand, heat);
    hand_add_part(hand, SPRITE_RIVETER, 0);
}
