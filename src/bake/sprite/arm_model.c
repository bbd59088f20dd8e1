#include "bake/sprite/recipes.h"

const Recipe arm_recipes[SPRITE_COUNT] = {{0}};
