#include "bake/texture/bake_textures.h"

#include "bake/texture/recipe.h"
#include "bake/texture/sky.h"

typedef struct {
    const Recipe *recipe;
    Image picture, glow; /* strips of frames */
} Job;

static Image frame_of(Image strip, int frame) {
    return (Image){image_at(strip, 0, frame * TILE), TILE, TILE, strip.stride};
}

static void bake_frame(void *context, int frame, int worker) {
    (void)worker;
    const Job *job = context;
    const Recipe *recipe = job->recipe;
    Arena arena = {0};
    Relief *relief = ARENA_NEW(&arena, Relief, 1);
    relief->random = (Random){recipe->texture};
    relief->phase = (float)frame / (float)recipe->frames;
    recipe->build(relief);
    Finish finish = {recipe->mount, recipe->age, .seed = 10 * (int)recipe->texture};
    finish_relief(relief, finish, frame_of(job->picture, frame), frame_of(job->glow, frame));
    arena_free(&arena);
}

static bool has_light(Image glow) {
    for (int index = 0; index < glow.width * glow.height; index++)
        if (glow.pixels[index] & 0xffffff) return true;
    return false;
}

static void bake_texture(const Output *output, const Recipe *recipe) {
    Arena arena = {0};
    const char *name = stock_textures[recipe->texture].name;
    const char *path = arena_print(&arena, "textures/%s.png", name);
    if (output_wants(output, path)) {
        Job job = {recipe, image_create(&arena, TILE, TILE * recipe->frames),
                   image_create(&arena, TILE, TILE * recipe->frames)};
        output_in_parallel(bake_frame, &job, recipe->frames);
        output_write_png(output, path, job.picture, PNG_COLOR);
        if (has_light(job.glow))
            output_write_png(output, arena_print(&arena, "textures/%s.glow.png", name), job.glow,
                             PNG_GREY);
    }
    arena_free(&arena);
}

void bake_textures(const Output *output) {
    static const Recipe *const families[] = {
        recipes_yard_walls, recipes_yard_ground, recipes_foundry_walls, recipes_foundry_floors,
        recipes_core_walls, recipes_core_floors, recipes_signs,
    };
    for (int family = 0; family < COUNT_OF(families); family++)
        for (const Recipe *recipe = families[family]; recipe->build; recipe++)
            bake_texture(output, recipe);
    sky_bake(output);
}
