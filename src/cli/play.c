#include "app/app.h"
#include "cli/commands.h"
#include "platform/threads.h"

static Status run_window(const Arguments *arguments, Stage *stage, const Script *script) {
    Session session = {
        .settings = default_settings,
        .play = {.stage = stage, .script = script, .recording.path = arguments->record},
        .screen = arguments->file_count > 0 || script ? SCREEN_PLAYING : SCREEN_TITLE,
    };
    session.settings.field_of_view = arguments->field_of_view;
    App app;
    if (!app_open(&app, &session, arguments->size.width, arguments->size.height,
                  arguments->given[OPTION_FULLSCREEN]))
        return STATUS_FAILED;
    while (app_frame(&app)) app_rest(&app);
    app_close(&app);
    return session.play.recording.failed ? STATUS_FAILED : STATUS_OK;
}

Status command_play(const Arguments *arguments) {
    Script script;
    if (!command_may_write(arguments, OPTION_RECORD, arguments->record)) return STATUS_USAGE;
    if (!command_read_script(arguments, &script)) return STATUS_FAILED;
    Workers *workers = threads_start(0);
    const char *map = arguments->file_count > 0 ? arguments->files[0] : NULL;
    Stage *stage = command_open_stage(map, script.options, workers, false);
    Status status =
        stage ? run_window(arguments, stage, arguments->script ? &script : NULL) : STATUS_FAILED;
    stage_close(stage);
    threads_stop(workers);
    script_free(&script);
    return status;
}
