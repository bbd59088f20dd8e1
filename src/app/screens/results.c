/* After a level: its tally, which counts up row by row, and the ways on. */
#include "app/menu_input.h"
#include "app/screens/screen.h"
#include "ui/theme.h"

#define LEAD_SECONDS 0.3
#define ROW_SECONDS 0.55
#define CLICK_SECONDS 0.06
#define COUNTING_SECONDS (LEAD_SECONDS + MOST_COUNTED_ROWS * ROW_SECONDS)
#define NEW_BEST "NEW BEST"
enum { MOST_COUNTED_ROWS = 5, PERCENT = 100 };

/* How far the page's next row has counted, from 0 to 1. */
static float counted(const Page *page, double seconds) {
    return clamp_float((float)((seconds - LEAD_SECONDS) / ROW_SECONDS) - (float)page->row_count, 0,
                       1);
}

static int part_of(int number, float share) {
    return share < 1 ? (int)((float)number * share) : number;
}

static void add_share(Page *page, double seconds, const char *name, int found, int all,
                      bool is_best) {
    if (all == 0) return;
    float done = counted(page, seconds);
    PageRow *row = page_add_row(page, name, done > 0 ? "%d / %d" : " ", part_of(found, done), all);
    row->share = done * (float)found / (float)all;
    if (done >= 1) row->badge = is_best ? NEW_BEST : found >= all ? "ALL" : NULL;
}

static void add_scores(Page *page, double seconds, Tour sum, Feats feats) {
    add_share(page, seconds, "Machines", sum.kills, sum.machines, feats.kills);
    add_share(page, seconds, "Secrets", sum.secrets, sum.all_secrets, feats.secrets);
    if (sum.shots == 0) return;
    float done = counted(page, seconds), accuracy = (float)sum.hits / (float)sum.shots;
    page_add_row(page, "Accuracy", done > 0 ? "%d%%" : " ",
                 part_of(PERCENT * sum.hits / sum.shots, done))
        ->share = done * accuracy;
}

static PageRow *add_time(Page *page, double seconds, const char *name, int ticks,
                         const char *badge) {
    float done = counted(page, seconds);
    PageRow *row =
        page_add_row(page, name, "%s", done > 0 ? clock_face(part_of(ticks, done)).text : "");
    if (done >= 1) row->badge = badge;
    return row;
}

static void add_tally_at(Page *page, const Session *session, double seconds) {
    Tour sum = tour_with((Tour){0}, &session->play);
    int par = session->play.stage->level.par_seconds;
    bool has_par = par > 0 && session->screen != SCREEN_DEAD;
    page->table_title = "SHIFT REPORT";
    page->is_tally = true;
    add_scores(page, seconds, sum, session->feats);
    add_time(page, seconds, "Time", sum.ticks, session->feats.time ? NEW_BEST : NULL);
    if (has_par)
        add_time(page, seconds, "Par", par * TICKS_PER_SECOND,
                 sum.ticks / TICKS_PER_SECOND <= par ? "MADE IT" : NULL);
}

static void add_tally(Page *page, const Session *session) {
    add_tally_at(page, session, session->screen_seconds);
}

static void add_run(Page *page, const Session *session) {
    const Game *game = &session->play.stage->game;
    BestRun best = progress_best_run(&session->progress, session->key, game->options.skill);
    page->table_title = "SHIFT REPORT";
    page->is_tally = true;
    page_add_row(page, "Score", "%d", game->score.points)->badge =
        session->feats.score ? NEW_BEST : NULL;
    page_add_row(page, "Wave", "%d", game->waves.number)->badge =
        session->feats.wave ? NEW_BEST : NULL;
    page_add_row(page, "Machines", "%d", session->play.tally.player.kills);
    page_add_row(page, "Time", "%s", clock_face(session->play.tally.ticks).text);
    if (best.score > 0 && !session->feats.score) page_add_row(page, "Best score", "%d", best.score);
}

static void add_last_tally(Page *page, const Session *session) {
    if (session->play.stage->level.is_arena)
        add_run(page, session);
    else
        add_tally_at(page, session, COUNTING_SECONDS + 1);
}

static void add_final_tally(Page *page, const Session *session) {
    Tour sum = tour_with(session->tour, &session->play);
    page->caption = sum.campaign->name;
    page->table_title = "FINAL REPORT";
    page->is_tally = true;
    add_share(page, session->screen_seconds, "Levels", sum.levels, sum.campaign->map_count, false);
    add_scores(page, session->screen_seconds, sum, (Feats){0});
    add_time(page, session->screen_seconds, "Time", sum.ticks, NULL);
}

static bool passes_beat(double now, double seconds, double beat) {
    return now > LEAD_SECONDS && floor((now - LEAD_SECONDS) / beat) >
                                     fmax(floor((now - seconds - LEAD_SECONDS) / beat), 0);
}

/* While it counts, a press only ends the counting. */
static bool update_count(Session *session, const Input *input, double seconds) {
    double now = session->screen_seconds;
    if (now >= COUNTING_SECONDS) return false;
    Page page = {0};
    screen_types[session->screen]->add_table(&page, session);
    double end = LEAD_SECONDS + page.row_count * ROW_SECONDS;
    MenuInput asked = menu_input_of(input, session->canvas_size);
    bool skips = asked.confirm || asked.click || asked.back;
    if (skips || asked.step || now >= end) session->screen_seconds = COUNTING_SECONDS + 1;
    if (skips || passes_beat(now, seconds, ROW_SECONDS))
        speaker_play(session->speaker, SOUND_TALLY_TOTAL);
    else if (passes_beat(now, seconds, CLICK_SECONDS))
        speaker_play(session->speaker, SOUND_TALLY_TICK);
    return skips;
}

static bool has_next(const Session *session) { return tour_has_next(&session->tour); }
static bool is_last(const Session *session) { return !has_next(session); }

const ScreenType screen_dead = {
    .heading = "YOU DIED",
    .accent = INK_DANGER,
    .items = {{"LOAD LAST SAVE", saves_load_newest, saves_newest_is_here},
              {"RESTART", .choice = session_restart},
              {"LOAD", .choice = screen_open_load},
              {"QUIT TO TITLE", .choice = session_leave},
              {"QUIT", .choice = session_quit}},
    .add_table = add_last_tally};

const ScreenType screen_won = {.heading = "CLEARED",
                               .accent = INK_GREEN,
                               .moving_seconds = COUNTING_SECONDS,
                               .items = {{"PLAY AGAIN", .choice = session_restart},
                                         {"QUIT TO TITLE", .choice = session_leave},
                                         {"QUIT", .choice = session_quit}},
                               .add_table = add_tally,
                               .update = update_count};

const ScreenType screen_onward = {.heading = "CLEARED",
                                  .accent = INK_GREEN,
                                  .moving_seconds = COUNTING_SECONDS,
                                  .items = {{"NEXT LEVEL", tour_go_on, has_next},
                                            {"GO ON", tour_go_on, is_last},
                                            {"PLAY AGAIN", .choice = session_restart},
                                            {"QUIT TO TITLE", .choice = session_leave},
                                            {"QUIT", .choice = session_quit}},
                                  .add_table = add_tally,
                                  .update = update_count};

const ScreenType screen_blocked = {.heading = "BLOCKED",
                                   .caption = "The next map cannot be read.",
                                   .accent = INK_DANGER,
                                   .items = {{"TRY AGAIN", .choice = tour_go_on},
                                             {"SKIP IT", .choice = tour_skip},
                                             {"QUIT TO TITLE", .choice = session_leave},
                                             {"QUIT", .choice = session_quit}}};

const ScreenType screen_finished = {
    .heading = "THE END",
    .accent = INK_CYAN,
    .moving_seconds = COUNTING_SECONDS,
    .items = {{"BACK TO TITLE", .choice = session_leave}, {"QUIT", .choice = session_quit}},
    .add_table = add_final_tally,
    .update = update_count};
