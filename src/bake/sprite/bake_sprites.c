#include "bake/sprite/bake_sprites.h"

#include "bake/sprite/effects.h"
#include "stock/sprites.h"

typedef struct {
    EffectPainter *paint;
    int width, height;
} Recipe;

static const Recipe recipes[SPRITE_COUNT] = {
    [SPRITE_SHADOW] = {effect_shadow, 64, 64}, [SPRITE_HALO] = {effect_halo, 128, 128},
    [SPRITE_BEAM] = {effect_beam, 32, 32},     [SPRITE_SPARK] = {effect_spark, 16, 64},
    [SPRITE_SMOKE] = {effect_smoke, 96, 96},   [SPRITE_FIREBALL] = {effect_fireball, 128, 128},
    [SPRITE_FLASH] = {effect_flash, 128, 128}, [SPRITE_SCORCH] = {effect_scorch, 64, 64},
    [SPRITE_DEBRIS] = {effect_debris, 32, 32}, [SPRITE_RING] = {effect_ring, 128, 128},
};

void bake_sprites(const Output *output) {
    for (int id = 0; id < SPRITE_COUNT; id++) {
        Arena arena = {0};
        Recipe r = recipes[id];
        const SpriteSheet *sheet = &stock_sprites[id];
        const char *name = arena_print(&arena, "sprites/%s.png", sheet->name);
        Image image = image_create(&arena, r.width, r.height * sheet->frames);
        Image glow = image_create(&arena, r.width, r.height * sheet->frames);
        bool glows = false;
        for (int y = 0; y < image.height && output_wants(output, name); y++)
            for (int x = 0; x < image.width; x++) {
                Sample s = r.paint(vec2((float)(2 * x + 1) / (float)r.width - 1,
                                        1 - (float)(2 * (y % r.height) + 1) / (float)r.height),
                                   y / r.height);
                uint32_t alpha = color_channel_to_byte(s.alpha);
                *image_at(image, x, y) = alpha ? alpha << 24 | color_to_hex(s.color) : 0;
                *image_at(glow, x, y) = color_to_hex(color_grey(s.glow));
                glows |= s.glow > 0 && id == SPRITE_FIREBALL;
            }
        if (output_wants(output, name)) output_write_png(output, name, image, PNG_COLOR_ALPHA);
        name = arena_print(&arena, "sprites/%s.glow.png", sheet->name);
        if (glows) output_write_png(output, name, glow, PNG_GREY);
        arena_free(&arena);
    }
}
