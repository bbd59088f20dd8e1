/* The debug view: what the machines know, drawn over the picture. The nearest few are shown in
 * full; the rest have only their state. It reads the game,
 * changes nothing and allocates nothing. */
#pragma once

#include "render/renderer.h"
#include "ui/font.h"

/* Lines and labels in the world, to go under the HUD. */
void debug_view_draw_world(const Font *font, Image frame, const Game *game, View view);

/* A larger minimap and the key to the colours, to go over it. */
void debug_view_draw_panel(const Font *font, Image frame, const Game *game, View view);
