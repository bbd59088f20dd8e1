#include "app/reload/live.h"

#include "base/folder.h"
#include "ui/theme.h"

#define GLANCE_SECONDS 1.5f
#define LISTEN_SECONDS 0.25
#define READING_SECONDS 7.0f
#define VERDICT_SECONDS 10.0f /* of play: it waits out a pause */

void live_start(Session *session) {
    Stage *stage = session->play.stage;
    if (!stage->map || !file_is_plain(stage->map)) return; /* a pipe can be read only once */
    reload_start(&session->reload, stage);
    verdict_ask(&session->verdict, stage->map);
}

void live_leave(Session *session) {
    reload_stop(&session->reload);
    verdict_ask(&session->verdict, NULL);
    notice_clear(&session->file_notice);
    notice_clear(&session->verdict_notice);
}

void live_stop(Session *session) {
    live_leave(session);
    verdict_stop(&session->verdict);
}

void live_show(Notice *notice, Notice wording, Diagnostics *findings) {
    diagnostics_print(findings, stderr);
    notice_clear(notice);
    *notice = wording;
    notice->findings = *findings;
    *findings = (Diagnostics){0};
}

static void tell_of_success(Session *session, const char *remark) {
    Diagnostics *findings = &session->reload.job.findings;
    bool clean = findings->count == 0;
    live_show(&session->file_notice,
              (Notice){clean ? "RELOADED" : "RELOADED, WITH WARNINGS", remark,
                       clean ? INK_GREEN : INK_HAZARD,
                       .seconds_left = clean && !remark ? GLANCE_SECONDS : READING_SECONDS},
              findings);
}

static void take_level(Session *session) {
    Play *play = &session->play;
    bool recorded = recording_is_open(&play->recording) && !play->script;
    tell_of_success(session, recorded ? "the recording ends here" : NULL);
    PlayMark mark = play_interrupt(play);
    reload_apply(&session->reload);
    demo_stop(&session->demo);
    if (!session_is_at_title(session)) play_carry_on(play, mark);
    tour_stay(&session->tour);
    notice_clear(&session->verdict_notice);
    verdict_ask(&session->verdict, play->stage->map);
    session_start_sound(session, session->speaker);
}

/* A menu would hide the level from an author who is looking over from their editor. */
static void take_news(Session *session, ReloadNews news) {
    Reload *reload = &session->reload;
    bool in_menu = session->screen != SCREEN_PLAYING && !session_is_at_title(session);
    if (news == RELOAD_BROKEN)
        live_show(&session->file_notice,
                  (Notice){"NOT RELOADED", "this is the last good level", INK_DANGER,
                           .seconds_left = INFINITY},
                  &reload->job.findings);
    if (news == RELOAD_PICTURES && !reload->is_broken) tell_of_success(session, NULL);
    if (news == RELOAD_LEVEL)
        take_level(session);
    else
        reload_apply(reload);
    if (news == RELOAD_LEVEL ? in_menu
                             : news != RELOAD_DISTANCE && session->screen == SCREEN_PAUSED)
        session_show(session, SCREEN_WATCHING);
    session->drawn = false;
}

static void update_verdict(Session *session) {
    Diagnostics reasons = {0};
    if (!verdict_update(&session->verdict, &reasons)) return;
    live_show(
        &session->verdict_notice,
        (Notice){"THIS LEVEL CANNOT BE WON", NULL, INK_HAZARD, .seconds_left = VERDICT_SECONDS},
        &reasons);
    session->drawn = false;
}

/* This also serves when a campaign moves to a map in another folder. */
static void update_sounds(Session *session, double seconds) {
    AssetFolders folders = session->play.stage->folders;
    session->seconds_to_listen -= seconds;
    if (session->seconds_to_listen > 0) return;
    session->seconds_to_listen = LISTEN_SECONDS;
    if (!speaker_is_stale(session->speaker, folders)) return;
    speaker_close(session->speaker);
    session_start_sound(session, speaker_open(folders, stderr));
}

void live_update(Session *session, double seconds) {
    if (notice_age(&session->file_notice, (float)seconds)) session->drawn = false;
    if (session->screen == SCREEN_PLAYING) notice_age(&session->verdict_notice, (float)seconds);
    ReloadNews news = reload_update(&session->reload, seconds);
    if (news != RELOAD_NOTHING) take_news(session, news);
    update_verdict(session);
    update_sounds(session, seconds);
}
