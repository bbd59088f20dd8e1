#include "bake/sprite/bake_sprites.h"

#include "bake/sprite/models.h"
#include "bake/sprite/sheet.h"

static const Recipe recipes[SPRITE_COUNT] = {
    [SPRITE_SHADOW] = {.paint = effect_shadow, .resolution = 64},
    [SPRITE_HALO] = {.paint = effect_halo, .resolution = 128},
    [SPRITE_BEAM] = {.paint = effect_beam, .resolution = 32},
    [SPRITE_SPARK] = {.paint = effect_spark, .resolution = 48},
    [SPRITE_SMOKE] = {.paint = effect_smoke, .resolution = 96},
    [SPRITE_FIREBALL] = {.paint = effect_fireball, .resolution = 160},
    [SPRITE_FLASH] = {.paint = effect_flash, .resolution = 160},
    [SPRITE_SCORCH] = {.paint = effect_scorch, .resolution = 64},
    [SPRITE_DEBRIS] = {.paint = effect_debris, .resolution = 32},
    [SPRITE_RING] = {.paint = effect_ring, .resolution = 128},
    [SPRITE_GUNNER_HEAD] = {model_gunner_head, 600, .elevation = 0},
    [SPRITE_GUNNER_TORSO] = {model_gunner_torso, 540, .elevation = 3},
    [SPRITE_GUNNER_WAIST] = {model_gunner_waist, 480, .elevation = 6},
    [SPRITE_GUNNER_PELVIS] = {model_gunner_pelvis, 450, .elevation = 8},
    [SPRITE_GUNNER_THIGH] = {model_gunner_thigh, 520, .elevation = 0},
    [SPRITE_GUNNER_SHIN] = {model_gunner_shin, 520, .elevation = 0},
    [SPRITE_GUNNER_FOOT] = {model_gunner_foot, 420, .elevation = 14},
    [SPRITE_GUNNER_DEAD_HEAD] = {model_gunner_dead_head, 380, .elevation = 16},
    [SPRITE_GUNNER_DEAD_TORSO] = {model_gunner_dead_torso, 280, .elevation = 16},
    [SPRITE_PISTOL] = {model_pistol, 1200, .held = true},
    [SPRITE_HEALTH] = {model_health, 640, .elevation = 12},
    [SPRITE_KEY] = {model_key, 640, .elevation = 8},
    [SPRITE_BARREL] = {model_barrel, 480, .elevation = 10},
    [SPRITE_DRUM] = {model_drum, 480, .elevation = 10},
    [SPRITE_CRATE] = {model_crate, 480, .elevation = 0},
    [SPRITE_BOTTLES] = {model_bottles, 280, .elevation = 9},
    [SPRITE_CONE] = {model_cone, 480, .elevation = 14},
    [SPRITE_BOLLARD] = {model_bollard, 480, .elevation = 11},
    [SPRITE_TERMINAL] = {model_terminal, 300, .elevation = 8},
    [SPRITE_GENERATOR] = {model_generator, 280, .elevation = 10},
    [SPRITE_VALVE] = {model_valve, 300, .elevation = 9},
    [SPRITE_SCRAP] = {model_scrap, 300, .elevation = 18},
    [SPRITE_LAMP] = {model_lamp, 560, .elevation = -12},
    [SPRITE_POLE] = {model_pole, 400, .elevation = 0},
    [SPRITE_MAST_FOOT] = {model_mast_foot, 420, .elevation = 11},
};

void bake_sprites(const Output *output) {
    for (int id = 0; id < SPRITE_COUNT; id++) sheet_bake(output, &stock_sprites[id], &recipes[id]);
}
