/* Each file of models ends with the recipes for its own sheets, and leaves the other rows empty. */
#pragma once

#include "bake/sprite/sheet.h"

extern const Recipe effect_recipes[SPRITE_COUNT];
extern const Recipe gunner_recipes[SPRITE_COUNT];
extern const Recipe pistol_recipes[SPRITE_COUNT];
extern const Recipe pickup_recipes[SPRITE_COUNT];
extern const Recipe store_recipes[SPRITE_COUNT];
extern const Recipe plant_recipes[SPRITE_COUNT];
extern const Recipe hound_recipes[SPRITE_COUNT];
extern const Recipe rover_recipes[SPRITE_COUNT];
extern const Recipe drone_recipes[SPRITE_COUNT];
extern const Recipe tank_recipes[SPRITE_COUNT];
extern const Recipe arm_recipes[SPRITE_COUNT];
extern const Recipe foreman_recipes[SPRITE_COUNT];
extern const Recipe scattergun_recipes[SPRITE_COUNT];
extern const Recipe riveter_recipes[SPRITE_COUNT];
extern const Recipe sling_recipes[SPRITE_COUNT];
