#include "bake/sprite/recipes.h"

const Recipe scattergun_recipes[SPRITE_COUNT] = {{0}};
