/* Showing where a bolt will go. A course runs at about the height of the eye, from where any curve
 * looks straight, so it is also drawn on the ground beneath, where its shape can be read. What the
 * pillar hides is shown through it, more faintly. */
#pragma once

#include "render/scene.h"
#include "sim/game.h"

/* The player's shots start at the eye, but are shown leaving the weapon: this is the point shown
 * for a distance along the course. It is the true one by the time that the course curves or ends.
 */
Vec3 courses_from_weapon(const Course *course, float distance);

/* Sliding a point along its line of sight leaves it where it was on the screen. This is the share
 * of its distance at which it comes in front of the course's pillar; 1 if that does not hide it. */
float courses_share_in_front(const Course *course, Vec3 eye, Vec3 point);

/* The courses that rovers are announcing, those of wrapping bolts, and the sling's preview. */
void courses_add(Scene *scene, const Game *game, float blend);
