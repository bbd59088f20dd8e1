/* How any weapon is carried: it swings with the player's steps, kicks, goes down when it is
 * changed, and sinks in death.
 *
 * Places are where things lie at rest, in heights of the frame from the middle of its bottom edge.
 * Parts cover each other in the order in which they are added, so add the farthest first. */
#pragma once

#include "render/figure/poser.h"

typedef struct {
    float peak_seconds, over_seconds; /* from the shot */
    float push;                       /* toward the eye: the share by which it looks larger */
    float spin;                       /* degrees of muzzle climb */
} Recoil;

typedef struct {
    Vec2 muzzle;
    float size, seconds;
    Color color;
} Flash;

typedef struct {
    const Poser *poser;
    float seconds; /* since the last shot */
    Vec2 shift;
    float push, spin;
    Finish finish;
} Hand;

Hand hand_hold(const Poser *poser, const Recoil *recoil);

/* Where a place has moved to. */
Vec2 hand_point(const Hand *hand, Vec2 place);

/* The same hand for a part that has slid back along the barrel, and so looks larger by `push`. */
static inline Hand hand_slid(Hand hand, float push) {
    hand.push += push;
    return hand;
}

void hand_add_part(Hand hand, SpriteId sprite, int frame);

/* A picture of pure light, centred on a place. */
void hand_add_glow(const Hand *hand, SpriteId sprite, Vec2 place, float size, Color color);

/* Just after a shot: a star at the muzzle, and its glare on the level and the weapon. */
void hand_add_flash(Hand *hand, const Flash *flash);
