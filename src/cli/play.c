#include "app/app.h"
#include "app/home.h"
#include "app/screens/screen.h"
#include "app/settings/settings_file.h"
#include "cli/commands.h"
#include "platform/threads.h"

static Settings settings_for_run(const Arguments *arguments, Store *store) {
    Settings settings = settings_load(store);
    if (arguments->given[OPTION_FOV]) settings.field_of_view = arguments->field_of_view;
    if (arguments->given[OPTION_SIZE]) {
        settings.window_mode = WINDOW_MODE_WINDOWED;
        settings.window_width = arguments->size.width;
        settings.window_height = arguments->size.height;
    }
    if (arguments->given[OPTION_FULLSCREEN]) settings.window_mode = WINDOW_MODE_FULLSCREEN;
    return settings;
}

static Status run_window(const Arguments *arguments, Stage *stage, const Script *script, Tour tour,
                         Lab *lab) {
    Store store;
    store_open(&store);
    Session session = {
        .settings = settings_for_run(arguments, &store),
        .store = &store,
        .play = {.stage = stage,
                 .script = script,
                 .recording = {arguments->record, .level = tour.campaign ? tour.index + 1 : 0}},
        .tour = tour,
        .screen = arguments->file_count > 0 || script ? SCREEN_PLAYING : SCREEN_TITLE,
    };
    if (lab) {
        screen_begin_lessons(&session, *lab);
        *lab = (Lab){0};
    }
    App app;
    bool opened = app_open(&app, &session, arguments->given[OPTION_SIZE]);
    if (opened) {
        while (app_frame(&app)) app_rest(&app);
        app_close(&app);
    }
    lab_close(&session.lab);
    store_close(&store);
    return opened && !session.play.recording.failed ? STATUS_OK : STATUS_FAILED;
}

static Status play_path(const Arguments *arguments, const char *path, const Script *script,
                        Lab *lab) {
    Campaign campaign;
    const char *map = command_choose_map(path, script, &campaign);
    int index = max_int(script->level - 1, 0);
    Tour tour = {campaign.map_count > 0 ? &campaign : NULL, .index = index, .next = index + 1};
    Workers *workers = threads_start(0);
    Stage *stage = map ? command_open_stage(map, script->options, workers, false) : NULL;
    Status status = stage
                        ? run_window(arguments, stage, arguments->script ? script : NULL, tour, lab)
                        : STATUS_FAILED;
    stage_close(stage);
    threads_stop(workers);
    campaign_free(&campaign);
    return status;
}

static const char *path_to_play(const Arguments *arguments, Arena *arena) {
    if (arguments->file_count > 0) return arguments->files[0];
    const char *home = home_find(arena);
    return home ? home_campaign(home, arena) : NULL;
}

Status command_play(const Arguments *arguments) {
    Script script;
    if (!command_may_write(arguments, OPTION_RECORD, arguments->record)) return STATUS_USAGE;
    if (!command_read_script(arguments, &script)) return STATUS_FAILED;
    Arena arena = {0};
    const char *path = path_to_play(arguments, &arena);
    Status status = path ? play_path(arguments, path, &script, NULL) : STATUS_FAILED;
    arena_free(&arena);
    script_free(&script);
    return status;
}

Status command_play_lessons(const Arguments *arguments, const char *campaign, Lab *lab) {
    return play_path(arguments, campaign, &(Script){.options = GAME_DEFAULT_OPTIONS}, lab);
}
