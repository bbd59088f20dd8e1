/* A level, a game and a renderer, for tests that look at frames. */
#pragma once

#include "render/renderer.h"
#include "stock/sprites.h"

typedef struct {
    Arena arena;
    Level level;
    Game game;
    Renderer *renderer;
    Diagnostics diagnostics;
} Studio;

/* Takes over the level. With no loader in the options, the stock pictures are read. */
Studio *studio_open(Level level, RendererOptions options);
void studio_close(Studio *studio);

/* Plays some ticks, and lets the renderer see them. */
void studio_play(Studio *studio, int ticks, Command command);

/* The player's view with no weapon, at 90 degrees. */
View studio_view(const Studio *studio);

/* The frame lasts as long as the studio. */
Image studio_draw(Studio *studio, View view, int width, int height);

/* Where a point of the world belongs in the frame, by school trigonometry. */
Vec2 studio_project(View view, Image frame, Vec3 point);

/* For made-up pictures: a loader's answer for a glow mask that is not there, and a flat picture. */
#define NO_SUCH_PICTURE "no such picture"
Image picture_of_one_color(Arena *arena, int width, int height, uint32_t pixel);

/* The sheet that a path names, or NULL if it is not a sprite's. */
const SpriteSheet *sheet_at_path(const char *path);
