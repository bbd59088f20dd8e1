#include "soak/soak.h"

#include "sim/bot.h"
#include "soak/faults.h"
#include "soak/frames.h"
#include "soak/rounds.h"
#include "support/testing.h"

#include <stdio.h>

/* Mean numbers of ticks. */
enum {
    FRAME_PERIOD = 100,
    SAVE_PERIOD = 900,
    BOT_SPELL = 750,
    MASHING_SPELL = 375,
    WHIM_SPELL = 25,
    AFTERMATH = 200
};

typedef struct {
    Stage *stage;
    Random random;
    Bot *bot;
    bool bot_plays;
    Command whim;
    SoakTally tally;
} Soak;

static bool one_in(Soak *soak, int count) { return random_below(&soak->random, count) == 0; }

static void change_bot(Soak *soak) {
    bot_destroy(soak->bot);
    soak->bot = bot_create(&soak->stage->game, (uint64_t)random_below(&soak->random, 1000));
}

/* Play goes on with the loaded game. */
static const char *save_and_load(Soak *soak) {
    Stage *stage = soak->stage;
    Game copy;
    const char *fault = fault_in_loading(&stage->game, &stage->level, &copy, &stage->arena);
    if (fault) return fault;
    fault = fault_in_copy(&stage->game, &copy, soak->whim);
    game_free(&stage->game);
    stage->game = copy;
    change_bot(soak);
    soak->tally.saves++;
    return fault;
}

/* At rest, at either end or anywhere between. */
static int8_t random_lean(Soak *soak) {
    if (one_in(soak, 2)) return 0;
    int lean = random_below(&soak->random, 4 * LEAN_FULL + 1) - 2 * LEAN_FULL;
    return (int8_t)clamp_int(lean, -LEAN_FULL, LEAN_FULL);
}

static void change_whim(Soak *soak) {
    Random *random = &soak->random;
    float sweep = one_in(soak, 8) ? 720 : 4;
    soak->whim.buttons = (uint8_t)random_below(random, 1 << BUTTON_COUNT);
    soak->whim.weapon = (uint8_t)random_below(random, WEAPON_COUNT + 1);
    soak->whim.lean.ahead = random_lean(soak);
    soak->whim.lean.aside = random_lean(soak);
    soak->whim.turn = random_between(random, -sweep, sweep);
    soak->whim.look = random_between(random, -sweep, sweep) / 4;
}

static Command next_command(Soak *soak) {
    if (one_in(soak, soak->bot_plays ? BOT_SPELL : MASHING_SPELL))
        soak->bot_plays = !soak->bot_plays;
    if (one_in(soak, WHIM_SPELL)) change_whim(soak);
    return soak->bot_plays ? bot_command(soak->bot, &soak->stage->game) : soak->whim;
}

static void restart(Soak *soak) {
    GameOptions *options = &soak->stage->game.options;
    *options = (GameOptions){.seed = (uint64_t)random_below(&soak->random, 1000)};
    options->skill = (Skill)random_below(&soak->random, SKILL_COUNT);
    options->god = !one_in(soak, 3);
    for (int weapon = 1; weapon < WEAPON_COUNT; weapon++) {
        options->kit.holds[weapon] = !one_in(soak, 3);
        options->kit.ammo[weapon] = random_below(&soak->random, 12);
    }
    stage_restart(soak->stage);
    change_bot(soak);
}

static void draw(Soak *soak) {
    frames_draw_oddly(soak->stage, &soak->random);
    soak->tally.frames++;
}

static const char *play_tick(Soak *soak) {
    const Game *game = &soak->stage->game;
    stage_tick(soak->stage, next_command(soak));
    soak->tally.ticks++;
    const char *fault = fault_in_game(game, &soak->stage->arena);
    if (!fault && one_in(soak, FRAME_PERIOD)) draw(soak);
    if (!fault && one_in(soak, SAVE_PERIOD)) fault = save_and_load(soak);
    if (!fault && game->outcome != OUTCOME_PLAYING && one_in(soak, AFTERMATH)) restart(soak);
    return fault;
}

static void enter(Soak *soak, Level level) {
    Diagnostics diagnostics = {0};
    if (soak->stage)
        stage_change_level(soak->stage, level, &diagnostics);
    else
        soak->stage = stage_open_level(level, (StageOptions){.home = "."}, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(soak->stage);
    restart(soak);
}

static void play_round(Soak *soak, int round, int last_tick) {
    fprintf(stderr, "round %d, after %d ticks\r", round, soak->tally.ticks);
    soak->random = (Random){random_scramble((uint64_t)round)};
    soak->bot_plays = one_in(soak, 2);
    change_whim(soak);
    enter(soak, round_level(round));
    last_tick = min_int(last_tick, soak->tally.ticks + round_ticks(round));
    const char *fault = NULL;
    while (!fault && soak->tally.ticks < last_tick) fault = play_tick(soak);
    soak->tally.rounds++;
    if (!fault) return;
    soak->tally.faults++;
    const Level *level = &soak->stage->level;
    fprintf(stderr, "\n%sround %d, tick %d of %s: %s\n", round_is_stock(round) ? "" : level->text,
            round, soak->stage->game.tick, level->path, fault);
}

SoakTally soak_run(int first_round, int ticks) {
    Soak soak = {0};
    for (int round = first_round; soak.tally.ticks < ticks; round++)
        play_round(&soak, round, ticks);
    fputc('\n', stderr);
    bot_destroy(soak.bot);
    stage_close(soak.stage);
    return soak.tally;
}
