#include "bake/sprite/recipes.h"

const Recipe sling_recipes[SPRITE_COUNT] = {{0}};
