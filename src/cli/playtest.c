/* `sim --bot --runs N`: the bot plays each level on many seeds, and a table says how it fared. */
#include "app/report.h"
#include "cli/commands.h"
#include "world/map_reader.h"
#include "world/plural.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum {
    MEASURE_SECONDS,
    MEASURE_DAMAGE,
    MEASURE_HEALTH,
    MEASURE_SHELLS,
    MEASURE_RIVETS,
    MEASURE_CHARGES,
    MEASURE_KILLS,
    MEASURE_WAVE,
    MEASURE_SCORE,
    MEASURE_COUNT
} Measure;

typedef struct {
    uint64_t seed;
    Outcome outcome;
    Vec2 end;
    BotTrouble trouble;
    int foes;
    int measures[MEASURE_COUNT];
} Run;

/* With what armour took. */
static int damage_taken(const Game *game, int armour_before) {
    int damage = max_int(armour_before - game->player.armour, 0);
    for (const Event *event = game->events; event < game->events + game->event_count; event++)
        if (event->type == EVENT_HURT && event->who == ID_PLAYER) damage += event->amount;
    return damage;
}

static Run play(const Arguments *arguments, const Level *level, const Script *script) {
    Game game;
    game_start(&game, level, script->options);
    const Player *player = &game.player;
    Driver driver = driver_start(arguments, script, &game);
    int damage = 0;
    while (driver_plays_on(&driver, &game)) {
        int armour = player->armour;
        game_tick(&game, driver_command(&driver, &game));
        damage += damage_taken(&game, armour);
    }
    Run run = {script->options.seed,
               game.outcome,
               vec3_plan(player->position),
               bot_trouble(driver.bot),
               game.foe_count,
               {game.tick / TICKS_PER_SECOND, damage, player->health,
                player->ammo[WEAPON_SCATTERGUN], player->ammo[WEAPON_RIVETER],
                player->ammo[WEAPON_SLING], player->kills, game.waves.number, game.score.points}};
    bot_destroy(driver.bot);
    game_free(&game);
    return run;
}

static int compare_ints(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

static int count_outcome(const Run *runs, int count, Outcome outcome) {
    int total = 0;
    for (int index = 0; index < count; index++) total += runs[index].outcome == outcome;
    return total;
}

/* Of the wins, or of all the runs if there was none. */
static int median(const Run *runs, int count, Measure measure) {
    bool any_won = count_outcome(runs, count, OUTCOME_WON) > 0;
    int values[MOST_RUNS], taken = 0;
    for (int index = 0; index < count; index++)
        if (!any_won || runs[index].outcome == OUTCOME_WON)
            values[taken++] = runs[index].measures[measure];
    qsort(values, (size_t)taken, sizeof *values, compare_ints);
    return values[taken / 2];
}

static void print_time(int seconds) { printf(" %3d:%02d", seconds / 60, seconds % 60); }

static void print_row(const Run *runs, int count, const Level *level, const char *map) {
    printf("%4d %4d %7d", count_outcome(runs, count, OUTCOME_WON),
           count_outcome(runs, count, OUTCOME_DEAD), count_outcome(runs, count, OUTCOME_PLAYING));
    print_time(median(runs, count, MEASURE_SECONDS));
    if (level->par_seconds > 0)
        print_time(level->par_seconds);
    else
        printf(" %6s", "-");
    for (Measure measure = MEASURE_DAMAGE; measure < MEASURE_KILLS; measure++)
        printf(" %7d", median(runs, count, measure));
    if (level->is_arena)
        printf(" %7d ", median(runs, count, MEASURE_KILLS));
    else
        printf(" %3d/%-3d ", median(runs, count, MEASURE_KILLS), runs->foes);
    diagnostics_print_text(map, stdout);
    putchar('\n');
}

static void print_loss(const Run *run) {
    static const char *const troubles[] = {[TROUBLE_NONE] = "ran out of time",
                                           [TROUBLE_STUCK] = "gave up; it was last stuck",
                                           [TROUBLE_LOST] = "gave up; it found no way on"};
    bool died = run->outcome == OUTCOME_DEAD;
    Vec2 place = died || run->trouble.kind == TROUBLE_NONE ? run->end : run->trouble.place;
    printf("       seed %" PRIu64 ": %s at %.1f,%.1f", run->seed,
           died ? "died" : troubles[run->trouble.kind], (double)place.x, (double)place.y);
    if (died) printf(" after %d s", run->measures[MEASURE_SECONDS]);
    putchar('\n');
}

static void print_range(const Run *runs, int count, const char *name, Measure measure) {
    int least = runs->measures[measure], most = least;
    for (int index = 1; index < count; index++) {
        least = min_int(least, runs[index].measures[measure]);
        most = max_int(most, runs[index].measures[measure]);
    }
    printf("       %s: %d, from %d to %d\n", name, median(runs, count, measure), least, most);
}

/* Every run in an arena is lost, so what matters is how far it got. */
static void print_details(const Run *runs, int count, bool is_arena) {
    for (int index = 0; index < count && !is_arena; index++)
        if (runs[index].outcome != OUTCOME_WON) print_loss(&runs[index]);
    if (!is_arena) return;
    print_range(runs, count, "seconds", MEASURE_SECONDS);
    print_range(runs, count, "wave", MEASURE_WAVE);
    print_range(runs, count, "score", MEASURE_SCORE);
}

static bool test_map(const Arguments *arguments, const char *map, Script script) {
    Diagnostics diagnostics = {0};
    Level level;
    map_read_file(map, &level, &diagnostics);
    if (!report_findings(&diagnostics)) return false;
    Run runs[MOST_RUNS] = {0};
    int count = arguments->runs;
    for (int index = 0; index < count; index++, script.options.seed++)
        runs[index] = play(arguments, &level, &script);
    print_row(runs, count, &level, map);
    bool is_arena = level.is_arena;
    print_details(runs, count, is_arena);
    fflush(stdout);
    level_free(&level);
    if (is_arena) return true;
    int wins = count_outcome(runs, count, OUTCOME_WON);
    if (2 * wins <= count)
        report_error("the bot won %s on only %d of %d seed%s", map, wins, count,
                     plural_ending(count));
    return 2 * wins > count;
}

static bool test_path(const Arguments *arguments, const char *path, const Script *script) {
    if (!campaign_is_meant(path)) return test_map(arguments, path, *script);
    Campaign campaign = {0};
    bool passed = command_choose_map(path, script, &campaign);
    for (int index = 0; index < campaign.map_count; index++)
        passed &= test_map(arguments, campaign.maps[index], *script);
    campaign_free(&campaign);
    return passed;
}

Status command_playtest(const Arguments *arguments, const Script *script) {
    bool passed = true;
    puts(" won died gave up   time    par  damage  health  shells  rivets charges   kills level");
    for (int index = 0; index < arguments->file_count; index++)
        passed &= test_path(arguments, arguments->files[index], script);
    return passed ? STATUS_OK : STATUS_FAILED;
}
