#include "app/tour.h"

#include "app/live.h"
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

void tour_begin(Session *session, const char *path, int index) {
    Campaign campaign = {0};
    Arrival arrival = {0};
    bool listed = !campaign_is_meant(path) || campaign_read(path, &campaign, &arrival.findings);
    index = index < campaign.map_count ? index : 0;
    if (listed && read_map(campaign.maps ? campaign.maps[index] : path, &arrival)) {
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
    /* No script could replay what follows, so the file keeps the attempt that is being left. */
    Recording *recording = &session->play.recording;
    const char *path = recording->path;
    recording_remark(recording, "a save was loaded here");
    recording_end(recording, &session->play.stage->game);
    recording->path = NULL;
    arrive(session, &arrival, tour, options);
    recording->path = path;
    if (campaign_path && !tour.campaign)
        session_tell(session, INK_HAZARD,
                     "This level's campaign cannot be read, so it plays alone");
}

void tour_go_on(Session *session) {
    if (!tour_has_next(&session->tour)) {
        session_show(session,
                     session->tour.campaign->ending_count > 0 ? SCREEN_ENDING : SCREEN_FINISHED);
        return;
    }
    Tour tour = tour_with(session->tour, &session->play);
    GameOptions options = session->play.stage->game.options;
    Arrival arrival = {0};
    tour.index = tour.next;
    options.kit = kit_of(&session->play.tally.player);
    if (read_map(tour.campaign->maps[tour.index], &arrival)) {
        arrive(session, &arrival, tour, options);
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
