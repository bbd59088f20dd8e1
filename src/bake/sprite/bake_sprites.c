#include "bake/sprite/bake_sprites.h"

#include "bake/sprite/recipes.h"

static const Recipe *const books[] = {
    effect_recipes, gunner_recipes,  pistol_recipes,     pickup_recipes,  store_recipes,
    plant_recipes,  hound_recipes,   rover_recipes,      drone_recipes,   tank_recipes,
    arm_recipes,    foreman_recipes, scattergun_recipes, riveter_recipes, sling_recipes};

void bake_sprites(const Output *output) {
    for (int book = 0; book < COUNT_OF(books); book++)
        for (int id = 0; id < SPRITE_COUNT; id++)
            if (books[book][id].resolution > 0)
                sheet_bake(output, &stock_sprites[id], &books[book][id]);
}
