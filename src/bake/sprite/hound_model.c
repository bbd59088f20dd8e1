#include "bake/sprite/recipes.h"

const Recipe hound_recipes[SPRITE_COUNT] = {{0}};
