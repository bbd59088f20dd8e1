#include "app/tour.h"

#include "app/reload/live.h"
#include "app/report.h"
#include "ui/theme.h"
#include "world/map_reader.h"

Tour tour_with(Tour tour, const Play *play) {
    tour.levels++;
    tour.ticks += play->tally.ticks;
    tour.kills += play->tally.player.kills;
    tour.machines += play->stage->game.foe_count;
    tour.shots += play->tally.player.shots;
    tour.hits += play->tally.player.hits;
    tour.secrets += play->tally.player.secrets;
    tour.all_secrets += play->stage->game.secret_count;
    return tour;
}

/* A map that has been read, and is ready for the stage. */
typedef struct {
    const char *map; /* NULL if there is no file to follow */
    FileStamp stamp;
    Level level;
    Diagnostics findings;
} Arrival;

static bool read_map(const char *map, Arrival *arrival) {
    arrival->map = map;
    arrival->stamp = file_stamp(map);
    return map_read_file(map, &arrival->level, &arrival->findings);
}

static void arrive(Session *session, Arrival *arrival, Tour tour, GameOptions options) {
    Play *play = &session->play;
    Stage *stage = play->stage;
    session_note_run(session);
    recording_end(&play->recording, &stage->game);
    demo_stop(&session->demo);
    live_leave(session);
    stage->game.options = options;
    stage_change_level(stage, arrival->level, &arrival->findings);
    report_findings(&arrival->findings);
    stage->map = arrival->map ? arena_print(&stage->arena, "%s", arrival->map) : NULL;
    stage->map_stamp = arrival->stamp;
    play->script = NULL; /* it was made for the level just left */
    play->recording.level = tour.campaign ? tour.index + 1 : 0;
    session->tour = tour;
    session_restart(session);
    live_start(session);
    shelf_free(&session->shelf);
}

/* For a level that is entered from its start. */
static void welcome(Session *session) {
    const Tour *tour = &session->tour;
    if (!tour->campaign) return;
    session_note_reached(session, tour->index);
    saves_autosave(session);
    if (tour->campaign->acts[tour->index]) session_show(session, SCREEN_ACT);
}

/* Takes it over. NULL for one that is zeroed. */
static const Campaign *keep_campaign(Session *session, Campaign campaign) {
    campaign_free(&session->campaign);
    session->campaign = campaign;
    return campaign.map_count > 0 ? &session->campaign : NULL;
}

static void refuse(Session *session, Diagnostics *findings) {
    live_show(&session->refusal,
              (Notice){"WHAT IS WRONG", NULL, INK_DANGER, .seconds_left = INFINITY}, findings);
    if (session->screen == SCREEN_PLAYING) session_show(session, SCREEN_PAUSED);
    if (session->screen != SCREEN_REFUSED) session_open(session, SCREEN_REFUSED);
}

/* For a level whose start is not to be recorded: the file keeps the attempt that is being left. */
static void arrive_unrecorded(Session *session, Arrival *arrival, Tour tour, GameOptions options) {
    Recording *recording = &session->play.recording;
    const char *path = recording->path;
    recording_end(recording, &session->play.stage->game);
    recording->path = NULL;
    arrive(session, arrival, tour, options);
    recording->path = path;
}

static Tour tour_onward(const Session *session) {
    Tour tour = tour_with(session->tour, &session->play);
    tour.index = tour.next;
    return tour;
}

static GameOptions options_onward(const Play *play) {
    GameOptions options = play->stage->game.options;
    options.kit = kit_of(&play->tally.player);
    return options;
}

void tour_keep_win(Session *session) {
    const Play *play = &session->play;
    if (session_is_at_title(session) || play->script || !tour_has_next(&session->tour) ||
        play->stage->game.outcome != OUTCOME_WON)
        return;
    Tour tour = tour_onward(session);
    Arrival arrival = {0};
    if (map_read_file(tour.campaign->maps[tour.index], &arrival.level, &arrival.findings)) {
        arrive_unrecorded(session, &arrival, tour, options_onward(play));
        session_note_reached(session, tour.index);
        saves_autosave(session);
    } else {
        diagnostics_free(&arrival.findings);
    }
}

void tour_begin(Session *session, const char *path, int index) {
    Campaign campaign = {0};
    Arrival arrival = {0};
    bool listed = !campaign_is_meant(path) || campaign_read(path, &campaign, &arrival.findings);
    index = index < campaign.map_count ? index : 0;
    if (listed && read_map(campaign.maps ? campaign.maps[index] : path, &arrival)) {
        tour_keep_win(session);
        arrive(session, &arrival, (Tour){keep_campaign(session, campaign), .index = index},
               session->options);
        welcome(session);
    } else {
        refuse(session, &arrival.findings);
        campaign_free(&campaign);
    }
}

void tour_resume(Session *session, Level level, const char *campaign_path, Tour tour,
                 GameOptions options) {
    Campaign campaign = {0};
    Arrival arrival = {.level = level};
    if (campaign_path) campaign_read(campaign_path, &campaign, &arrival.findings);
    if (tour.index >= campaign.map_count) campaign_free(&campaign);
    tour.campaign = keep_campaign(session, campaign);
    /* No script could replay what follows. */
    bool was_recording = recording_is_open(&session->play.recording);
    recording_remark(&session->play.recording, "a save was loaded here");
    arrive_unrecorded(session, &arrival, tour, options);
    const char *remark = was_recording ? ". The recording ends here" : "";
    if (campaign_path && !tour.campaign)
        session_tell(session, INK_HAZARD,
                     "This level's campaign cannot be read, so it plays alone%s", remark);
    else
        session_tell(session, was_recording ? INK_HAZARD : INK_GREEN, "Loaded%s", remark);
}

void tour_go_on(Session *session) {
    if (!tour_has_next(&session->tour)) {
        session_show(session,
                     session->tour.campaign->ending_count > 0 ? SCREEN_ENDING : SCREEN_FINISHED);
        return;
    }
    Tour tour = tour_onward(session);
    Arrival arrival = {0};
    if (read_map(tour.campaign->maps[tour.index], &arrival)) {
        arrive(session, &arrival, tour, options_onward(&session->play));
        welcome(session);
    } else {
        live_show(&session->file_notice,
                  (Notice){"THIS MAP HAS ERRORS", NULL, INK_DANGER, .seconds_left = INFINITY},
                  &arrival.findings);
        session_show(session, SCREEN_BLOCKED);
    }
}

void tour_skip(Session *session) {
    notice_clear(&session->file_notice);
    session->tour.next++;
    tour_go_on(session);
}
