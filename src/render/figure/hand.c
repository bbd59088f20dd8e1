#include "render/figure/hand.h"

#include "math/angle.h"
#include "sim/rules.h"

#define WRIST ((Vec2){0.42f, 0})          /* which it turns about */
#define VANISHING ((Vec2){-0.19f, 0.52f}) /* where the line of every barrel ends in the picture */
#define SWAY ((Vec2){0.016f, 0.012f})
#define LIFT 0.02f /* less than the sheets reach below the frame, even in a kick */
#define BREATH 0.002f
#define BREATH_SECONDS 3.6f
#define LOWERED_DROP 0.45f
#define LOWERED_SPIN (-18.0f)
#define DEATH_DROP 1.6f /* for each cell that the eye has sunk */
#define LEAST_LIGHT 0.22f
#define HALO_SIZE 2.4f /* times the star's */
#define HALO_STRENGTH 0.6f
#define STAR_SPIN 47.0f  /* from one shot to the next */
#define LIGHT_AHEAD 0.2f /* within the player's radius, so never inside a wall */
#define LIGHT_PER_SIZE 2.5f
#define LIGHT_RANGE 3.0f

static Vec2 sway_of(const Poser *poser) {
    const Player *player = &poser->game->player;
    float pace = min_float(vec2_length(vec3_plan(player->velocity)) / rules.walk_speed, 1);
    Vec2 swing = angle_direction(180 * player->stride);
    float breath = BREATH * poser_wave(poser, BREATH_SECONDS, 0);
    return vec2(SWAY.x * pace * swing.x, breath - SWAY.y * pace * square(swing.x));
}

/* 0 ready .. 1 out of sight */
static float lowering_of(const Poser *poser) {
    const Player *player = &poser->game->player;
    float ticks =
        lerp((float)player->previous_lowered_ticks, (float)player->lowered_ticks, poser->blend);
    return square(ticks / (float)rules.lower_ticks);
}

Hand hand_hold(const Poser *poser, const Recoil *recoil) {
    const Player *player = &poser->game->player;
    Vec3 eye = scene_eye(poser->scene);
    float seconds = poser_seconds(poser, player->ticks_since_shot), lowered = lowering_of(poser);
    float kick =
        smoothstep(0, recoil->peak_seconds, seconds) * fading(seconds, recoil->over_seconds);
    Hand hand = {poser,
                 seconds,
                 sway_of(poser),
                 recoil->push * kick,
                 recoil->spin * kick + LOWERED_SPIN * lowered,
                 poser_lit(poser, eye)};
    hand.shift.y += LIFT - LOWERED_DROP * lowered;
    if (player->health <= 0)
        hand.shift.y -= DEATH_DROP * max_float(player->position.z + PLAYER_EYE_HEIGHT - eye.z, 0);
    hand.finish.light = color_lerp(hand.finish.light, color_grey(1), LEAST_LIGHT);
    return hand;
}

/* What comes nearer along a line grows away from that line's vanishing point. So a flat picture
 * can slide along the barrel, with no frames baked for it. */
Vec2 hand_point(const Hand *hand, Vec2 place) {
    Vec2 from_wrist = vec2_subtract(vec2_lerp(VANISHING, place, 1 + hand->push), WRIST);
    return vec2_add(vec2_add(WRIST, hand->shift),
                    vec2_rotate(from_wrist, angle_direction(-hand->spin)));
}

void hand_add_part(Hand hand, SpriteId sprite, int frame) {
    scene_add_held(hand.poser->scene, sprite, frame,
                   hand_point(&hand, vec2(held_origins[sprite], 0)), 1 + hand.push, hand.spin,
                   hand.finish);
}

void hand_add_glow(const Hand *hand, SpriteId sprite, Vec2 place, float size, Color color) {
    scene_add_held(hand->poser->scene, sprite, 0, hand_point(hand, place), size, 0,
                   scene_shining(color));
}

void hand_add_flash(Hand *hand, const Flash *flash) {
    float strength = 1 - hand->seconds / flash->seconds;
    if (strength <= 0) return;
    Scene *scene = hand->poser->scene;
    const Player *player = &hand->poser->game->player;
    float size = flash->size * sqrtf(strength), spin = STAR_SPIN * (float)player->shots;
    Vec3 ahead = vec3_along(scene_eye(scene), angle_aim(player->facing, 0), LIGHT_AHEAD);
    scene_add_light(scene, ahead, color_scale(flash->color, size * LIGHT_PER_SIZE), LIGHT_RANGE);
    hand->finish.light = color_add(hand->finish.light, color_scale(flash->color, strength / 2));

    Vec2 place = hand_point(hand, flash->muzzle);
    int variant = player->shots % stock_sprites[SPRITE_FLASH].frames;
    hand_add_glow(hand, SPRITE_HALO, flash->muzzle, size * HALO_SIZE,
                  color_scale(flash->color, HALO_STRENGTH));
    scene_add_held(scene, SPRITE_FLASH, variant, place, size, spin, scene_shining(flash->color));
    scene_add_held(scene, SPRITE_FLASH, variant, place, size / 2, spin,
                   scene_shining(color_grey(1)));
}
