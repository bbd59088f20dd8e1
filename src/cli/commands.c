#include "cli/commands.h"

#include "app/home.h"
#include "app/report.h"
#include "base/folder.h"
#include "platform/files.h"

bool command_read_script(const Arguments *arguments, Script *script) {
    Diagnostics diagnostics = {0};
    *script = (Script){.options = GAME_DEFAULT_OPTIONS};
    if (arguments->script) script_read_file(arguments->script, script, &diagnostics);
    if (arguments->given[OPTION_SEED]) script->options.seed = arguments->seed;
    if (arguments->given[OPTION_SKILL]) script->options.skill = arguments->skill;
    if (arguments->given[OPTION_GOD]) script->options.god = true;
    return report_findings(&diagnostics);
}

const char *command_choose_map(const char *path, const Script *script, Campaign *campaign) {
    *campaign = (Campaign){0};
    if (!campaign_is_meant(path)) return path;
    Diagnostics diagnostics = {0};
    campaign_read(path, campaign, &diagnostics);
    if (!report_findings(&diagnostics)) return NULL;
    if (script->level <= campaign->map_count) return campaign->maps[max_int(script->level - 1, 0)];
    report_error("the script is for level %d, but %s ends at level %d", script->level, path,
                 campaign->map_count);
    return NULL;
}

Stage *command_open_stage(const char *map, GameOptions game, Workers *workers, bool plain_kernels) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Stage *stage = NULL;
    const char *home = home_find(&arena);
    if (home)
        stage = stage_open((StageOptions){map, home, game, workers, plain_kernels}, &diagnostics);
    report_findings(&diagnostics);
    arena_free(&arena);
    return stage;
}

static const char *what_is_at(const Arguments *arguments, const char *path) {
    if (arguments->file_count > 0 && files_are_same(path, arguments->files[0])) return "the map";
    if (files_are_same(path, arguments->script)) return "the script that is being read";
    if (file_is_plain(path) && campaign_is_meant(path)) return "a campaign's list";
    /* As in `tangent --record level.map`, where the recording's name was forgotten. */
    return names_equal(path_ending(path), ".map") && file_exists(path) ? "a map" : NULL;
}

bool command_may_write(const Arguments *arguments, OptionId option, const char *path) {
    const char *victim = path ? what_is_at(arguments, path) : NULL;
    if (victim)
        report_error("%s %s would overwrite %s; give it another name", options[option].name, path,
                     victim);
    return !victim;
}

Driver driver_start(const Arguments *arguments, const Script *script, const Game *game) {
    Driver driver = {script, .last_tick = script->ticks};
    if (arguments->given[OPTION_BOT]) {
        driver.bot = bot_create(game, game->options.seed);
        driver.last_tick = BOT_PATIENCE_TICKS;
    }
    if (arguments->given[OPTION_TICKS]) driver.last_tick = arguments->ticks;
    return driver;
}

bool driver_plays_on(const Driver *driver, const Game *game) {
    return game->tick < driver->last_tick && game->outcome == OUTCOME_PLAYING;
}

Command driver_command(const Driver *driver, const Game *game) {
    return driver->bot ? bot_command(driver->bot, game)
                       : script_command(driver->script, game->tick);
}
