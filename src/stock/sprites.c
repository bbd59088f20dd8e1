#include "stock/sprites.h"

const SpriteSheet stock_sprites[SPRITE_COUNT] = {
#define SHEET(id, ...) [id] = {__VA_ARGS__},
#include "stock/sheets/all.inc"
#undef SHEET
};
