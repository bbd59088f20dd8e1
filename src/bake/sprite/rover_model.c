#include "bake/sprite/recipes.h"

const Recipe rover_recipes[SPRITE_COUNT] = {{0}};
