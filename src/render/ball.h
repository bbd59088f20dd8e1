/* A sphere in a scene. Its outline is the ring where the tangent cone from the eye touches it, so a
 * round picture laid in that ring's plane covers just what the sphere would: a circle in the middle
 * of the frame, and an ellipse toward its edges.
 *
 * It is sorted by the length of the tangents, since all that is in front of a sphere is nearer than
 * that, and all that it hides is further. */
#pragma once

#include "math/tangent.h"
#include "render/scene.h"

#define BALL_BAKED_RADIUS 0.5f /* of the ball in the middle of a square sheet */

/* The cone's apex is the eye. */
void ball_add(Scene *scene, SpriteId sprite, TangentCone cone, Finish finish);
