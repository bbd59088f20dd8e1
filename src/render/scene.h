/* Everything in a frame that is not the level itself: bodies, props, sparks, shadows, moving light.
 * Figures add their parts here in any order; the renderer sorts them and clips each pixel against
 * the level's depth.
 *
 * All of it is made of cards: flat pictures placed in the world. A part is a card that faces the
 * eye, a limb is one that turns about its own length, and a decal is cast onto what lies there. */
#pragma once

#include "math/color.h"
#include "math/quaternion.h"
#include "stock/sprites.h"

#include <stdbool.h>

typedef struct Scene Scene;

/* How a card is coloured: texel * light + flash, laid over the picture by its opacity. */
typedef struct {
    Color light; /* glowing texels take at least full light */
    Color flash; /* added, as when a machine is hit */
    float opacity;
    float outage;  /* 0 .. 1: how far its glowing texels have gone out */
    bool additive; /* pure light: it brightens what is behind it and hides nothing */
    bool blurry;   /* it has no sharp edge, so it may be drawn coarsely */
} Finish;

/* Solid, under the light that falls at a point. Ask once for a whole body. */
Finish scene_lit(const Scene *scene, Vec3 point);

/* Pure light of a colour. */
Finish scene_shining(Color color);

Vec3 scene_eye(const Scene *scene);

/* Whether the player has asked for light that does not flash. */
bool scene_is_steady(const Scene *scene);

/* False if nothing within `radius` of the point can be in the picture: skip posing it. */
bool scene_may_show(const Scene *scene, Vec3 point, float radius);

/* A baked model with its origin at `position`. The picture is the one baked from nearest to where
 * the eye is, and it leans along the model's up axis. `scale` 1 is the size it was baked at. */
void scene_add_part(Scene *scene, SpriteId sprite, int frame, Vec3 position, Quaternion rotation,
                    float scale, Finish finish);

/* A picture stretched from its foot at `from` to its top at `to`, turned about that line to face
 * the eye: a leg, a laser, a trail. */
void scene_add_limb(Scene *scene, SpriteId sprite, int frame, Vec3 from, Vec3 to, float width,
                    Finish finish);

/* A square that faces the eye, turned by `spin` degrees: a spark, a puff, a halo. */
void scene_add_puff(Scene *scene, SpriteId sprite, int frame, Vec3 center, float size, float spin,
                    Finish finish);

/* A picture fixed in the world, such as the side of a crate: its top left corner, and its edges. */
void scene_add_panel(Scene *scene, SpriteId sprite, int frame, Vec3 corner, Vec3 across, Vec3 down,
                     Finish finish);

/* A picture cast along -normal onto whatever of the level lies there, however it curves. */
void scene_add_decal(Scene *scene, SpriteId sprite, int frame, Vec3 center, Vec3 normal, float size,
                     float spin, Finish finish);

/* A soft dark patch on the ground under a body whose lowest point is at `base`. */
void scene_add_shadow(Scene *scene, Vec3 base, float radius);

/* A picture held before the eye, in front of everything. x and y place its origin, in heights of
 * the frame from the middle of its bottom edge (y upward); `scale` is frame heights a cell. */
void scene_add_held(Scene *scene, SpriteId sprite, int frame, Vec2 place, float scale, float spin,
                    Finish finish);

/* Light for this frame only. It falls on the level, and on bodies lit after this call. */
void scene_add_light(Scene *scene, Vec3 position, Color color, float range);
