#include "stock/sprites.h"

const SpriteSheet stock_sprites[SPRITE_COUNT] = {
#define SHEET(id, ...) [id] = {__VA_ARGS__},
#include "stock/sheets/all.inc"
#undef SHEET
};

const float held_origins[SPRITE_COUNT] = {
    [SPRITE_PISTOL] = 0.43f,          [SPRITE_PISTOL_SLIDE] = 0.3f, [SPRITE_SCATTERGUN] = 0.38f,
    [SPRITE_SCATTERGUN_PUMP] = 0.15f, [SPRITE_RIVETER] = 0.41f,     [SPRITE_RIVETER_HEAD] = 0.252f,
    [SPRITE_SLING] = 0.37f,
};
