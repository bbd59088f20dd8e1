#include "bake/sprite/recipes.h"

const Recipe foreman_recipes[SPRITE_COUNT] = {{0}};
