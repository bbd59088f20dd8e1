#include "app/demo.h"

#include "app/home.h"
#include "app/play.h"
#include "platform/errand.h"
#include "ui/theme.h"
#include "world/campaign.h"
#include "world/map_reader.h"

#define LONGEST_FRAME_SECONDS 0.1
enum {
    FADE_TICKS = TICKS_PER_SECOND * 2 / 3,
    STILL_TICKS = TICKS_PER_SECOND * 3 / 2, /* before the bot sets off */
    SHOWING_TICKS = 45 * TICKS_PER_SECOND,
};

void demo_stop(Demo *demo) {
    task_finish(&demo->loading);
    bot_destroy(demo->bot);
    *demo = (Demo){.showings = demo->showings};
}

/* The second half of the campaign stays a surprise. The first half goes backward, since its later
 * levels have the wider views. */
static int level_of(int showing, const Campaign *campaign) {
    int shown = max_int(campaign->map_count / 2, 1);
    return (shown - showing % shown) % shown;
}

static bool read_level(int showing, const char *home, Level *level, Diagnostics *diagnostics) {
    Arena arena = {0};
    Campaign campaign;
    bool read = campaign_read(home_campaign(home, &arena), &campaign, diagnostics) &&
                map_read_file(campaign.maps[level_of(showing, &campaign)], level, diagnostics);
    campaign_free(&campaign);
    arena_free(&arena);
    return read;
}

/* On the task's thread. */
static void load_scenery(void *context) {
    Stage *stage = context;
    Diagnostics unheeded = {0};
    renderer_change_level(stage->renderer, &stage->level, stage->folders, &unheeded);
    diagnostics_free(&unheeded);
}

void demo_start(Demo *demo, Stage *stage, const char *home) {
    Diagnostics unheeded = {0}; /* they are told to whoever plays the level */
    Level level;
    demo_stop(demo);
    demo->showings++;
    stage->game.options = GAME_DEFAULT_OPTIONS;
    stage->map = NULL;
    if (!read_level(demo->showings, home, &level, &unheeded)) {
        level = stage->level;
        stage->level.arena = (Arena){0}; /* it is handed over again, and so must not be freed */
    }
    diagnostics_free(&unheeded);
    stage_replace_level(stage, level);
    task_start(&demo->loading, errand_threads, load_scenery, stage);
}

static void tick(Demo *demo, Stage *stage) {
    stage_tick(stage, demo->next);
    if (++demo->ticks >= STILL_TICKS) demo->next = bot_command(demo->bot, &stage->game);
    /* The first level is on the stage only because it loads at once. It is too cramped to watch for
     * long. */
    bool has_opened = demo->showings == 0 && stage->game.player.kills > 0;
    if (stage->game.outcome == OUTCOME_PLAYING && !has_opened) return;
    demo->next = (Command){0};
    demo->last_tick = min_int(demo->last_tick, demo->ticks + FADE_TICKS);
}

void demo_advance(Demo *demo, Stage *stage, double seconds) {
    if (task_is_done(&demo->loading)) task_finish(&demo->loading);
    if (demo_is_loading(demo)) return;
    if (!demo->bot) {
        demo->bot = bot_create(&stage->game, (uint64_t)demo->showings + 1);
        demo->last_tick = SHOWING_TICKS;
    }
    demo->owed_ticks += fmin(seconds, LONGEST_FRAME_SECONDS) * TICKS_PER_SECOND;
    while (demo->owed_ticks >= 1) {
        tick(demo, stage);
        demo->owed_ticks -= 1;
    }
}

bool demo_is_over(const Demo *demo) { return demo->bot && demo->ticks >= demo->last_tick; }

/* The very first frame is not dark. */
static float darkness(const Demo *demo) {
    int shown = demo->showings > 0 ? demo->ticks : FADE_TICKS;
    int left = demo->bot ? demo->last_tick - demo->ticks : FADE_TICKS;
    return 1 - (float)min_int(shown, left) / FADE_TICKS;
}

void demo_draw(const Demo *demo, const Stage *stage, const Settings *settings, Image frame) {
    Canvas canvas = canvas_of(frame);
    Box all = {0, 0, canvas.width, canvas.height};
    if (demo_is_loading(demo)) {
        canvas_fill(&canvas, all, INK_NIGHT);
        return;
    }
    View view = stage_view(stage, settings, (float)demo->owed_ticks);
    stage_draw(stage, play_view_ahead(view, demo->next, view.blend), frame);
    if (darkness(demo) > 0) canvas_fill(&canvas, all, ink_faded(INK_NIGHT, darkness(demo)));
}
