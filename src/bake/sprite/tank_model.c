#include "bake/sprite/recipes.h"

const Recipe tank_recipes[SPRITE_COUNT] = {{0}};
