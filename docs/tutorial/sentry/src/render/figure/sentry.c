/* The sentry, put together from stock parts: a plinth, a ram and a lamp. */
#include "render/effect/palette.h"
#include "render/figure/kinds.h"
#include "render/figure/laser.h"

#define PLINTH_SCALE 0.7f
#define POST_WIDTH 0.13f
#define EYE_SIZE 0.35f

void figure_sentry(const Poser *poser, const Actor *actor) {
    Vec3 foot = actor->pose.position, head = actor->muzzle;
    Finish finish = poser_scorched(poser, actor, poser_body_finish(poser, actor, head));
    scene_add_shadow(poser->scene, foot, thing_types[actor->kind].radius);
    scene_add_part(poser->scene, SPRITE_ROBOT_PLINTH, 0, foot, QUATERNION_IDENTITY, PLINTH_SCALE,
                   finish);
    if (actor->state == STATE_DEAD) return;
    scene_add_limb(poser->scene, SPRITE_ROBOT_RAM, 0, foot, head, POST_WIDTH, finish);
    scene_add_part(poser->scene, SPRITE_LAMP, 0, head, QUATERNION_IDENTITY, 1, finish);
    if (actor->state == STATE_AIM) poser_add_halo(poser, head, EYE_SIZE, (Color)GLOW_HARM);
    if (actor->laser) laser_add(poser, actor, head);
}
