#include "stock/sprites.h"

const SpriteSheet stock_sprites[SPRITE_COUNT] = {
    [SPRITE_SHADOW] = {"shadow", 1, 1, 1, 1, 1, 0.5f},
};
