/* The pixels under everything else in a plan. Each is its cell's texture, faint, plus a wash of
 * colour. Walls get hardly any, so they are darker than every floor whatever their textures; a
 * floor's wash is lighter the higher it is, cool under a roof and warm under the sky. */
#pragma once

#include "ui/plan.h"

#define PLAN_CONTOUR_INTERVAL 0.25f /* cells of height */

/* The columns and rows of the level that the canvas's clip shows. */
PixelBox ground_cells_shown(const Plan *plan, const Canvas *canvas);

/* Writes every pixel in the canvas's clip. */
void ground_paint(const Plan *plan, const Canvas *canvas);

/* The colours of a floor and of a wall whose texture is this colour. `rise` is from the
 * height at which the player starts. */
Ink ground_floor_ink(uint32_t texel, float rise, bool sky);
Ink ground_wall_ink(uint32_t texel);
