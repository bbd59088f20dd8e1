#include "stock/sprites.h"

const SpriteSheet stock_sprites[SPRITE_COUNT] = {
    [SPRITE_SHADOW] = {"shadow", 1, 1, 1, 1, 1, 0.5f},
    [SPRITE_HALO] = {"halo", 1, 1, 1, 1, 1, 0.5f},
    [SPRITE_BEAM] = {"beam", 1, 1, 1, 1, 1, 0.5f},
    [SPRITE_SPARK] = {"spark", 1, 1, 1, 1, 1, 0.5f},
    [SPRITE_SMOKE] = {"smoke", 1, 1, 4, 1, 1, 0.5f},
    [SPRITE_FIREBALL] = {"fireball", 1, 1, 10, 1, 1, 0.5f},
    [SPRITE_FLASH] = {"flash", 1, 1, 3, 1, 1, 0.5f},
    [SPRITE_SCORCH] = {"scorch", 1, 1, 3, 1, 1, 0.5f},
    [SPRITE_DEBRIS] = {"debris", 1, 1, 4, 1, 1, 0.5f},
    [SPRITE_RING] = {"ring", 1, 1, 1, 1, 1, 0.5f},
};
