/* A small level of a lesson's own, with a game on it and the game's renderer to look at it. */
#pragma once

#include "render/renderer.h"
#include "ui/canvas.h"

typedef struct {
    RendererOptions options;
    Level level;
    Game game;          /* the lesson may tick it, or move what is in it */
    Renderer *renderer; /* NULL until it is first drawn */
} Diorama;

/* Starts a game on a map's text, which must have no error. The diorama is zeroed, or was loaded
 * before, and must then stay where it is. */
void diorama_load(Diorama *diorama, const RendererOptions *options, const char *map);
void diorama_free(Diorama *diorama);

/* The view's field of view is that of a 16:9 picture, as in the game. */
void diorama_draw(Diorama *diorama, const Canvas *canvas, Box box, View view);
