/* The level from above, with north at the top. A small level is shown whole; a large one scrolls
 * with the player, and only the cells in sight are visited. */
#pragma once

#include "render/renderer.h"
#include "ui/canvas.h"

/* `box` is square. */
void minimap_draw(const Canvas *canvas, Box box, const Game *game, View view);
