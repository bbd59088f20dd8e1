#include "app/report.h"
#include "cli/commands.h"
#include "sim/trace.h"
#include "world/map_reader.h"

static void simulate(const Arguments *arguments, const Level *level, const Script *script) {
    bool tracing = arguments->given[OPTION_TRACE];
    Game game;
    game_start(&game, level, script->options);
    while (command_plays_on(arguments, script, &game) && !ferror(stdout)) {
        game_tick(&game, script_command(script, game.tick));
        if (tracing) trace_write(&game, stdout);
    }
    if (!tracing) trace_write(&game, stdout);
    game_free(&game);
}

Status command_sim(const Arguments *arguments) {
    Script script;
    if (!command_read_script(arguments, &script)) return STATUS_FAILED;
    Campaign campaign;
    const char *map = command_choose_map(arguments->files[0], &script, &campaign);
    Diagnostics diagnostics = {0};
    Level level;
    bool read = map && map_read_file(map, &level, &diagnostics);
    report_findings(&diagnostics);
    if (read) {
        simulate(arguments, &level, &script);
        level_free(&level);
    }
    campaign_free(&campaign);
    script_free(&script);
    return read ? STATUS_OK : STATUS_FAILED;
}
