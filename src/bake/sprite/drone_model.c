#include "bake/sprite/recipes.h"

const Recipe drone_recipes[SPRITE_COUNT] = {{0}};
