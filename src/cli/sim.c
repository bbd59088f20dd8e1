#include "app/recording.h"
#include "app/report.h"
#include "cli/commands.h"
#include "sim/script/json_trace.h"
#include "world/map_reader.h"

/* False if the recording could not be written. */
static bool simulate(const Arguments *arguments, const Level *level, const Script *script) {
    bool tracing = arguments->given[OPTION_TRACE];
    Recording recording = {.path = arguments->record, .level = script->level};
    recording_begin(&recording, script->options);
    if (recording.failed) return false;
    Game game;
    game_start(&game, level, script->options);
    Driver driver = driver_start(arguments, script, &game);
    while (driver_plays_on(&driver, &game) && !ferror(stdout)) {
        Command command = driver_command(&driver, &game);
        recording_add(&recording, command);
        game_tick(&game, command);
        if (tracing) json_trace_write(&game, stdout);
    }
    if (!tracing) json_trace_write(&game, stdout);
    recording_end(&recording, &game);
    bot_destroy(driver.bot);
    game_free(&game);
    return !recording.failed;
}

Status command_sim(const Arguments *arguments) {
    Script script;
    if (!command_may_write(arguments, OPTION_RECORD, arguments->record)) return STATUS_USAGE;
    if (!command_read_script(arguments, &script)) return STATUS_FAILED;
    if (arguments->given[OPTION_RUNS]) return command_playtest(arguments, &script);
    Campaign campaign;
    const char *map = command_choose_map(arguments->files[0], &script, &campaign);
    Diagnostics diagnostics = {0};
    Level level;
    bool read = map && map_read_file(map, &level, &diagnostics);
    report_findings(&diagnostics);
    bool played = read && simulate(arguments, &level, &script);
    if (read) level_free(&level);
    campaign_free(&campaign);
    script_free(&script);
    return played ? STATUS_OK : STATUS_FAILED;
}
