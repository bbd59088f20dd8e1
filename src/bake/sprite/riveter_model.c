#include "bake/sprite/recipes.h"

const Recipe riveter_recipes[SPRITE_COUNT] = {{0}};
