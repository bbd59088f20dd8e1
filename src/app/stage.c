#include "app/stage.h"

#include "platform/image_file.h"
#include "ui/debug/debug_view.h"
#include "world/map_reader.h"

static bool try_font(Font *font, const char *path, Severity severity, Diagnostics *diagnostics) {
    const char *problem = font_load(font, path, image_file_read);
    if (problem)
        diagnostics_report(diagnostics, severity, (Place){.path = path}, "cannot use this font: %s",
                           problem);
    return !problem;
}

static bool load_font(Stage *stage, Diagnostics *diagnostics) {
    const char *own = asset_own_path(stage->folders, FONT_FILE, &stage->arena);
    const char *stock = arena_print(&stage->arena, "%s/%s", stage->folders.stock, FONT_FILE);
    return (own && try_font(&stage->font, own, SEVERITY_WARNING, diagnostics)) ||
           try_font(&stage->font, stock, SEVERITY_ERROR, diagnostics);
}

Stage *stage_open(StageOptions options, Diagnostics *diagnostics) {
    Level level;
    FileStamp stamp = file_stamp(options.map);
    if (!map_read_file(options.map, &level, diagnostics)) return NULL;
    Stage *stage = stage_open_level(level, options, diagnostics);
    if (!stage) return NULL;
    stage->map = arena_print(&stage->arena, "%s", options.map);
    stage->map_stamp = stamp;
    return stage;
}

static const char *own_assets(Level *level) {
    return arena_print(&level->arena, "%s/assets", level->folder);
}

Stage *stage_open_level(Level level, StageOptions options, Diagnostics *diagnostics) {
    Arena arena = {0};
    Stage *stage = ARENA_NEW(&arena, Stage, 1);
    *stage = (Stage){.arena = arena, .level = level};
    stage->folders = (AssetFolders){.own = own_assets(&stage->level),
                                    .stock = arena_print(&stage->arena, "%s/assets", options.home)};
    game_start(&stage->game, &stage->level, options.game);
    stage->brake = brake_create(options.workers, &stage->arena);
    RendererOptions drawing = {stage->folders, image_file_read, &stage->brake->workers,
                               options.plain_kernels};
    stage->renderer = renderer_create(&stage->level, drawing, diagnostics);
    if (load_font(stage, diagnostics)) return stage;
    stage_close(stage);
    return NULL;
}

void stage_close(Stage *stage) {
    if (!stage) return;
    font_free(&stage->font);
    renderer_destroy(stage->renderer);
    game_free(&stage->game);
    level_free(&stage->level);
    Arena arena = stage->arena;
    arena_free(&arena);
}

void stage_replace_level(Stage *stage, Level level) {
    level_free(&stage->level);
    stage->level = level;
    stage->folders.own = own_assets(&stage->level);
    stage_restart(stage);
}

void stage_change_level(Stage *stage, Level level, Diagnostics *diagnostics) {
    stage_replace_level(stage, level);
    renderer_change_level(stage->renderer, &stage->level, stage->folders, diagnostics);
}

void stage_restart(Stage *stage) {
    GameOptions options = stage->game.options;
    game_free(&stage->game);
    game_start(&stage->game, &stage->level, options);
    renderer_restart(stage->renderer);
    stage->hud = (Hud){0};
    stage->sway = (Sway){0};
}

void stage_tick(Stage *stage, Command command) {
    game_tick(&stage->game, command);
    renderer_observe(stage->renderer, &stage->game);
    hud_observe(&stage->hud, &stage->game);
    sway_observe(&stage->sway, &stage->game);
}

View stage_view(const Stage *stage, const Settings *settings, float blend) {
    View view = view_of_player(&stage->game, blend, settings->field_of_view);
    view.steady = !settings->flashes;
    return sway_apply(&stage->sway, settings, &stage->game, view);
}

static void draw_world(const Stage *stage, View view, Image frame) {
    renderer_draw(stage->renderer, &stage->game, view, lens_target(stage->lens, frame));
    lens_project(stage->lens, frame, &stage->brake->workers);
    if (stage->debug) debug_view_draw_world(&stage->font, frame, &stage->game, view);
}

void stage_draw(const Stage *stage, View view, Image frame) {
    draw_world(stage, view, frame);
    if (stage->debug) debug_view_draw_panel(&stage->font, frame, &stage->game, view);
}

static const char *name_binding(const void *settings, const char *action) {
    return action_hint_for_word(settings, action);
}

void stage_draw_with_hud(const Stage *stage, const Settings *settings, View view, Image frame) {
    draw_world(stage, view, frame);
    hud_draw(&stage->hud, &stage->font, frame, &stage->game, view, settings->flashes,
             (KeyNamer){name_binding, settings});
    if (stage->debug) debug_view_draw_panel(&stage->font, frame, &stage->game, view);
}
