/* The automap: all that has been seen, drawn large over the running game, with a key to its signs
 * and how the level stands. It fits what has been seen, or follows the player if that is too much.
 */
#pragma once

#include "ui/font.h"
#include "ui/minimap.h"

/* Where the level lies in `box`. */
Chart automap_chart(const Canvas *canvas, Box box, const Level *level, const Explored *explored,
                    Vec2 player);

void automap_draw(const Canvas *canvas, const Font *font, const Game *game,
                  const Explored *explored, View view);
