/* The commands, and what several of them share. docs/commands.md is their manual. */
#pragma once

#include "app/stage.h"
#include "cli/options.h"
#include "lab/lab.h"
#include "sim/bot.h"
#include "sim/script/script.h"
#include "world/campaign.h"

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_USAGE } Status;

Status command_play(const Arguments *arguments);
Status command_check(const Arguments *arguments);
Status command_shot(const Arguments *arguments);
Status command_sim(const Arguments *arguments);
Status command_bench(const Arguments *arguments);
Status command_import(const Arguments *arguments);
Status command_edit(const Arguments *arguments);
Status command_lab(const Arguments *arguments);

/* `lab` in a window: the game, opened on a lab that it takes over, or else on the list of lessons.
 */
Status command_play_lessons(const Arguments *arguments, const char *campaign, Lab *lab);

/* `sim` with --runs. */
Status command_playtest(const Arguments *arguments, const Script *script);

/* These print what they find wrong, and then return false or NULL. */

/* Reads --script, and lays --seed, --skill and --god over its options. With none it is empty. */
bool command_read_script(const Arguments *arguments, Script *script);

/* The path itself, or if that is a campaign, its first map or the one that the script names.
 * Whatever the result, free the campaign. */
const char *command_choose_map(const char *path, const Script *script, Campaign *campaign);

Stage *command_open_stage(const char *map, GameOptions game, Workers *workers, bool plain_kernels);

/* Refuses to write `path` for an option if that would destroy a map, or the script being read. */
bool command_may_write(const Arguments *arguments, OptionId option, const char *path);

/* Who plays when there is no window: the bot if there is one, or else the script. */
typedef struct {
    const Script *script;
    Bot *bot; /* the caller destroys it */
    int last_tick;
} Driver;

/* As --ticks and --bot ask. */
Driver driver_start(const Arguments *arguments, const Script *script, const Game *game);
bool driver_plays_on(const Driver *driver, const Game *game);
Command driver_command(const Driver *driver, const Game *game);
