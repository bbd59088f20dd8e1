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
    return tour;
}

/* `tour` is how things will stand if its next map can be entered. */
static void enter(Session *session, Tour tour, Kit kit) {
    Play *play = &session->play;
    const char *map = tour.campaign->maps[tour.next];
    FileStamp stamp = file_stamp(map);
    Diagnostics findings = {0};
    Level level;
    if (!map_read_file(map, &level, &findings)) {
        live_show(&session->file_notice,
                  (Notice){"THIS MAP HAS ERRORS", NULL, INK_DANGER, .seconds_left = INFINITY},
                  &findings);
        session_show(session, SCREEN_BLOCKED);
        return;
    }
    live_leave(session);
    stage_change_level(play->stage, level, &findings);
    report_findings(&findings);
    play->stage->map = map;
    play->stage->map_stamp = stamp;
    play->stage->game.options.kit = kit;
    play->script = NULL; /* it was made for the level just left */
    tour.index = tour.next;
    play->recording.level = tour.index + 1;
    session->tour = tour;
    session_restart(session);
    live_start(session);
}

void tour_go_on(Session *session) {
    const Play *play = &session->play;
    if (session->tour.starts_over)
        enter(session, (Tour){session->tour.campaign, .next = session->tour.next}, (Kit){0});
    else
        enter(session, tour_with(session->tour, play), kit_of(&play->tally.player));
}

void tour_skip(Session *session) {
    notice_clear(&session->file_notice);
    session->tour.next++;
    if (tour_has_next(&session->tour))
        tour_go_on(session);
    else
        session_show(session, SCREEN_FINISHED);
}

void tour_start_over(Session *session) {
    session->tour.next = 0;
    session->tour.starts_over = true;
    tour_go_on(session);
}
