#include "render/renderer.h"

#include "render/effect/effects.h"
#include "render/figures.h"
#include "render/light/bake.h"
#include "render/light/flicker.h"
#include "render/strip.h"

#include <assert.h>

enum {
    TICKS_PER_TEXTURE_FRAME = 6,
    CARDS_FOR_EFFECTS = 4096,
    CARDS_PER_THING = 64,
    MOST_CARDS = 65536
};

struct Renderer {
    Arena arena, level_arena;
    RendererOptions options;
    const Kernels *kernels;
    Art art;
    Lightmap lightmap;
    Level *moving_level; /* if it has lifts: a copy, with them between the last two ticks */
    Scene scene;
    Effects *effects;
    float *door_openings; /* blended between the last two ticks */
    StripScratch scratch[WORKERS_MAX];
};

static Renderer *create_empty(RendererOptions options) {
    Arena arena = {0};
    Renderer *renderer = ARENA_NEW(&arena, Renderer, 1);
    renderer->options = options;
    renderer->kernels = options.plain_kernels ? &kernels_plain : kernels_fastest();
    for (int worker = 0; worker < workers_count(options.workers); worker++)
        renderer->scratch[worker] = strip_scratch_create(&arena, RENDER_MAX_SIDE, MOST_CARDS);
    renderer->arena = arena;
    return renderer;
}

Renderer *renderer_create(const Level *level, RendererOptions options, Diagnostics *diagnostics) {
    Renderer *renderer = create_empty(options);
    renderer_change_level(renderer, level, options.folders, diagnostics);
    return renderer;
}

Renderer *renderer_create_twin(const Renderer *first, Workers *workers) {
    RendererOptions options = first->options;
    options.workers = workers;
    Renderer *twin = create_empty(options);
    art_borrow(&twin->art, &first->art);
    return twin;
}

static Level *copy_with_lifts_down(const Level *level, Arena *arena) {
    Level *copy = level_copy_ground(level, arena);
    for (const Lift *lift = level->lifts; lift < level->lifts + level->lift_count; lift++)
        lift_set_height(copy, lift, lift_lowest(lift));
    return copy;
}

void renderer_change_level(Renderer *renderer, const Level *level, AssetFolders folders,
                           Diagnostics *diagnostics) {
    Arena *arena = &renderer->level_arena;
    Workers *workers = renderer->options.workers;
    arena_free(arena);
    lightmap_free(&renderer->lightmap);
    art_load(&renderer->art, level, folders, renderer->options.load_image, workers, diagnostics);
    renderer->moving_level = level->lift_count > 0 ? copy_with_lifts_down(level, arena) : NULL;
    if (renderer->moving_level) level = renderer->moving_level;
    lightmap_lay_out(&renderer->lightmap, level);
    lightmap_bake(&renderer->lightmap, level, workers);
    int things = level->thing_count + (level->is_arena ? WAVES_PLACES : 0);
    int cards = min_int(CARDS_FOR_EFFECTS + CARDS_PER_THING * things, MOST_CARDS);
    renderer->scene = (Scene){.level = level,
                              .art = &renderer->art,
                              .lightmap = &renderer->lightmap,
                              .deck = deck_create(arena, cards)};
    renderer->effects = effects_create(arena, level);
    renderer->door_openings = ARENA_NEW(arena, float, level->door_count);
}

bool renderer_pictures_changed(const Renderer *renderer) { return art_has_changed(&renderer->art); }

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    art_free(&renderer->art);
    lightmap_free(&renderer->lightmap);
    arena_free(&renderer->level_arena);
    Arena arena = renderer->arena;
    arena_free(&arena);
}

void renderer_observe(Renderer *renderer, const Game *game) {
    effects_observe(renderer->effects, game);
}

void renderer_restart(Renderer *renderer) { effects_clear(renderer->effects); }

static void place_doors_and_lifts(Renderer *renderer, const Game *game, float blend) {
    const Level *level = game->level;
    for (int door = 0; door < level->door_count; door++)
        renderer->door_openings[door] =
            lerp(game->previous_door_openings[door], game->door_openings[door], blend);
    for (int index = 0; index < level->lift_count; index++) {
        const Lift *lift = &level->lifts[index];
        lift_set_height(renderer->moving_level, lift,
                        lift_height(lift, &game->lifts[index], blend));
    }
}

/* Moving light goes in first, so that it falls on the bodies. */
static void compose_scene(Renderer *renderer, const Game *game, View view, Image frame) {
    Scene *scene = &renderer->scene;
    float seconds = ((float)game->tick + view.blend) / TICKS_PER_SECOND;
    place_doors_and_lifts(renderer, game, view.blend);
    scene_begin(scene,
                camera_create(view.eye, view.facing, view.pitch, view.field_of_view, frame.width,
                              frame.height),
                view.steady);
    flicker_apply(&renderer->lightmap, &scene->camera, seconds, view.steady);
    effects_add(renderer->effects, scene, game, view.blend);
    if (view.weapon) figures_add_weapon(scene, game, view.blend);
    figures_add(scene, game, view.blend);
    deck_sort(&scene->deck);
}

void renderer_draw(Renderer *renderer, const Game *game, View view, Image frame) {
    assert(frame.width <= RENDER_MAX_SIDE && frame.height <= RENDER_MAX_SIDE);
    if (frame.width <= 0 || frame.height <= 0) return;
    compose_scene(renderer, game, view, frame);
    StripJob job = {.scene = &renderer->scene,
                    .door_openings = renderer->door_openings,
                    .kernels = renderer->kernels,
                    .animation_frame = game->tick / TICKS_PER_TEXTURE_FRAME,
                    .frame = frame,
                    .scratch = renderer->scratch};
    workers_run(renderer->options.workers, strip_draw, &job,
                (frame.width + STRIP_WIDTH - 1) / STRIP_WIDTH);
}

View view_of_player(const Game *game, float blend, float field_of_view) {
    const Player *player = &game->player;
    Vec2 plan = vec3_plan(vec3_lerp(player->previous_position, player->position, blend));
    return (View){.eye = vec3_at(plan, lerp(player->previous_eye_z, player->eye_z, blend)),
                  .facing = player->facing,
                  .pitch = player->pitch,
                  .field_of_view = field_of_view,
                  .blend = blend,
                  .weapon = true};
}
