/* What the game's events leave in the air and on the walls: sparks, smoke, debris, scorch marks,
 * the shots in flight, and the courses of those to come. */
#pragma once

#include "render/scene.h"
#include "sim/game.h"

typedef struct Effects Effects;

Effects *effects_create(Arena *arena, const Level *level);
void effects_clear(Effects *effects);

/* Once after each tick. */
void effects_observe(Effects *effects, const Game *game);

void effects_add(const Effects *effects, Scene *scene, const Game *game, float blend);
