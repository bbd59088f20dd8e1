#include "app/session.h"

#include "app/menu_input.h"
#include "app/reload/live.h"
#include "app/screens/screen.h"
#include "base/folder.h"
#include "ui/theme.h"

#include <assert.h>
#include <stdarg.h>

#define TITLE_MUSIC "title"
/* Behind the ending the view drifts round, and lifts. */
#define DRIFT_DEGREES_PER_SECOND 4.0f
#define DRIFT_PITCH 8.0f
#define DRIFT_EASE_SECONDS 6.0f
#define LONGEST_STEP_SECONDS 0.2 /* so that a stall skips nothing that a screen shows in turn */
/* Notices keep clear of the HUD: below the level's name, and above the gauges. */
#define NOTICES_WITH_HUD ((Box){THEME_MARGIN, 118, 580, 480})
#define NOTICES_WITHOUT_HUD ((Box){THEME_MARGIN, THEME_MARGIN, 580, 600})
enum { TICKS_WORTH_ASKING = 10 * TICKS_PER_SECOND };

static void come_to(Session *session, Visit visit) {
    session->screen = visit.screen;
    session->cursor = visit.cursor;
    session->question = (Question){0};
    session->screen_seconds = 0;
    session->drawn = false;
}

static void enter(Session *session, Screen screen) {
    come_to(session, (Visit){.screen = screen});
    if (screen_types[screen]->enter) screen_types[screen]->enter(session);
}

void session_show(Session *session, Screen screen) {
    session->trail_length = 0;
    speaker_pause(session->speaker, screen == SCREEN_PAUSED || screen == SCREEN_WATCHING);
    enter(session, screen);
}

void session_open(Session *session, Screen screen) {
    assert(session->trail_length < SESSION_MOST_VISITS);
    session->trail[session->trail_length++] = (Visit){session->screen, session->cursor};
    enter(session, screen);
}

void session_back(Session *session) {
    if (session->trail_length > 0) come_to(session, session->trail[--session->trail_length]);
}

bool session_is_at_title(const Session *session) {
    return (session->trail_length > 0 ? session->trail[0].screen : session->screen) == SCREEN_TITLE;
}

void session_ask(Session *session, const char *yes, Choice *if_yes, const char *format, ...) {
    session->question = (Question){.yes = yes};
    session->if_yes = if_yes;
    session->drawn = false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->question.text, sizeof session->question.text, format, arguments);
    va_end(arguments);
}

void session_give_up(Session *session, const char *label, Choice *choice) {
    const Play *play = &session->play;
    int unsaved = play->stage->game.tick - play->saved_tick;
    if (session_is_at_title(session) || play->script || unsaved < TICKS_WORTH_ASKING ||
        play->stage->game.outcome != OUTCOME_PLAYING) {
        choice(session);
        return;
    }
    if (session->screen == SCREEN_PLAYING || session->screen == SCREEN_WATCHING)
        session_show(session, SCREEN_PAUSED);
    session_ask(session, label, choice,
                "You have played for %s since the last save. That progress will be lost.",
                clock_face(unsaved).text);
}

void session_tell(Session *session, Ink ink, const char *format, ...) {
    session->toast = (Toast){.ink = ink};
    session->drawn = false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->toast.text, sizeof session->toast.text, format, arguments);
    va_end(arguments);
}

void session_start_sound(Session *session, Speaker *speaker) {
    const Level *level = &session->play.stage->level;
    session->speaker = speaker;
    if (session_is_at_title(session) || session->screen == SCREEN_ENDING)
        speaker_start_level(speaker, TITLE_MUSIC, NULL);
    else
        speaker_start_level(speaker, level->music, level->ambience);
}

static bool is_ranked(const Session *session) {
    const Play *play = &session->play;
    return !play->script && !play->stage->game.options.god && !play->is_edited;
}

void session_note_reached(Session *session, int index) {
    const Campaign *campaign = session->tour.campaign;
    if (is_ranked(session))
        progress_reach(&session->progress,
                       level_key(campaign, campaign->maps[index], session->home));
}

Feats session_note_run(Session *session) {
    const Game *game = &session->play.stage->game;
    if (!game->level->is_arena || !is_ranked(session) || session_is_at_title(session))
        return (Feats){0};
    return progress_end_run(&session->progress, level_key(NULL, game->level->path, session->home),
                            game->options.skill, (BestRun){game->score.points, game->waves.number});
}

void session_begin(Session *session) {
    Stage *stage = session->play.stage;
    session->home = path_folder(stage->folders.stock, &stage->arena);
    session->options = stage->game.options;
    session->options.kit = (Kit){0};
    progress_open(&session->progress, session->store);
    saves_start(session);
}

void session_end(Session *session) {
    saves_stop(session);
    demo_stop(&session->demo);
    shelf_free(&session->shelf);
    lab_close(&session->lab);
    progress_close(&session->progress);
    campaign_free(&session->campaign);
    notice_clear(&session->refusal);
}

void session_leave(Session *session) {
    session_note_run(session);
    tour_keep_win(session);
    recording_end(&session->play.recording, &session->play.stage->game);
    live_leave(session);
    session->play.script = NULL;
    demo_start(&session->demo, session->play.stage, session->home);
    session_show(session, SCREEN_TITLE);
    session_start_sound(session, session->speaker);
}

void session_restart(Session *session) {
    session_note_run(session);
    tour_stay(&session->tour);
    play_restart(&session->play);
    session_show(session, SCREEN_PLAYING);
    session_start_sound(session, session->speaker);
}

void session_resume(Session *session) { session_show(session, SCREEN_PLAYING); }

void session_quit(Session *session) {
    session_note_run(session);
    tour_keep_win(session);
    session->ended = true;
}

void session_toggle_debug(Session *session) {
    session->play.stage->debug = !session->play.stage->debug;
    session->drawn = false;
}

static Screen screen_after_play(const Session *session) {
    if (session->play.stage->game.outcome == OUTCOME_DEAD) return SCREEN_DEAD;
    if (!session->tour.campaign) return SCREEN_WON;
    bool has_more = tour_has_next(&session->tour) || session->tour.campaign->ending_count > 0;
    return has_more ? SCREEN_ONWARD : SCREEN_FINISHED;
}

static void finish_play(Session *session) {
    const Game *game = &session->play.stage->game;
    const Tally *tally = &session->play.tally;
    session->feats = (Feats){0};
    session->key = level_key(game->level->is_arena ? NULL : session->tour.campaign,
                             game->level->path, session->home);
    if (game->outcome == OUTCOME_WON && is_ranked(session)) {
        Best best = {tally->ticks, tally->player.kills, tally->player.secrets};
        session->feats = progress_win(&session->progress, session->key, game->options.skill, best);
        if (tour_has_next(&session->tour)) session_note_reached(session, session->tour.next);
    }
    if (game->level->is_arena) session->feats = session_note_run(session);
    session_show(session, screen_after_play(session));
}

static void update_play(Session *session, const Input *input, double seconds) {
    Play *play = &session->play;
    if (play_is_unattended(play, input, seconds) ||
        action_pressed(&session->settings, input, ACTION_PAUSE)) {
        session_show(session, SCREEN_PAUSED);
        return;
    }
    Hud *hud = &play->stage->hud;
    if (action_pressed(&session->settings, input, ACTION_MAP)) hud->shows_map = !hud->shows_map;
    play_advance(play, &session->settings, input, seconds, session->speaker);
    if (play_is_over(play)) finish_play(session);
}

static void update_watching(Session *session, const Input *input) {
    MenuInput asked = menu_input_of(input, session->canvas_size);
    if (asked.confirm || asked.click) session_resume(session);
    if (asked.back) session_show(session, SCREEN_PAUSED);
}

/* The bot's play is not recorded. */
static void update_demo(Session *session, double seconds) {
    Stage *stage = session->play.stage;
    recording_end(&session->play.recording, &stage->game);
    demo_advance(&session->demo, stage, seconds);
    if (!demo_is_over(&session->demo)) return;
    live_leave(session);
    demo_start(&session->demo, stage, session->home);
}

static void play_dropped(Session *session) { tour_begin(session, session->dropped_path, 0); }

static void take_drop(Session *session, const char *path) {
    snprintf(session->dropped_path, sizeof session->dropped_path, "%s", path);
    session_give_up(session, "PLAY THE MAP", play_dropped);
}

static void tell_news(Session *session) {
    const char *news = *session->toast.text ? NULL : store_next_news(session->store);
    if (news) session_tell(session, INK_HAZARD, "%s", news);
}

void session_update(Session *session, const Input *input, double seconds) {
    if (input->events.window_changed || session_is_moving(session)) session->drawn = false;
    session->screen_seconds += fmin(seconds, LONGEST_STEP_SECONDS);
    saves_update(session, input);
    if (session->screen == SCREEN_PLAYING)
        update_play(session, input, seconds);
    else if (session->screen == SCREEN_WATCHING)
        update_watching(session, input);
    else
        screen_update(session, input, seconds);
    if (*input->events.dropped_path) take_drop(session, input->events.dropped_path);
    if (session_is_at_title(session) && !screen_types[session->screen]->is_opaque)
        update_demo(session, seconds);
    tell_news(session);
    if (toast_age(&session->toast, (float)seconds)) session->drawn = false;
    live_update(session, seconds);
    if (input->events.quit) session_quit(session);
}

bool session_is_moving(const Session *session) {
    return session->screen == SCREEN_PLAYING || session_is_at_title(session) ||
           session->screen_seconds < screen_types[session->screen]->moving_seconds;
}

void session_name(const Session *session, char *name, size_t size) {
    const char *screen = screen_types[session->screen]->heading;
    const char *level = session_is_at_title(session) ? NULL : session->play.stage->level.name;
    snprintf(name, size, "%s%s%s%sTangent", screen ? screen : "", screen ? " - " : "",
             level ? level : "", level ? " - " : "");
}

static void draw_notices(const Session *session, const Canvas *canvas, Box area) {
    const Font *font = &session->play.stage->font;
    area = notice_draw(&session->file_notice, canvas, font, area);
    /* Errors come first: the verdict is on the level as it was before them. */
    if (session->file_notice.findings.errors == 0)
        notice_draw(&session->verdict_notice, canvas, font, area);
}

static void draw_backdrop(const Session *session, View view, Image frame) {
    if (session_is_at_title(session)) {
        demo_draw(&session->demo, session->play.stage, &session->settings, frame);
        return;
    }
    if (session->screen == SCREEN_ENDING) {
        float seconds = (float)session->screen_seconds;
        view.facing = fmodf(view.facing + DRIFT_DEGREES_PER_SECOND * seconds, 360);
        view.pitch += (DRIFT_PITCH - view.pitch) * seconds / (seconds + DRIFT_EASE_SECONDS);
    }
    view.weapon = false;
    stage_draw(session->play.stage, view, frame);
}

void session_draw(Session *session, Image frame) {
    const Stage *stage = session->play.stage;
    Canvas canvas = canvas_of(frame);
    View view = play_view(&session->play, &session->settings);
    session->canvas_size = vec2(canvas.width, canvas.height);
    session->drawn = true;
    if (session->screen == SCREEN_PLAYING) {
        stage_draw_with_hud(stage, &session->settings, view, frame);
        draw_notices(session, &canvas, NOTICES_WITH_HUD);
    } else if (session->screen == SCREEN_WATCHING) {
        draw_backdrop(session, view, frame);
        draw_notices(session, &canvas, NOTICES_WITHOUT_HUD);
        notice_draw_prompt(&canvas, &stage->font, "PAUSED",
                           session->settings.pad.in_hand
                               ? "Confirm to play on, or go back for the menu"
                               : "Click to play on, or Esc for the menu");
    } else {
        if (!screen_types[session->screen]->is_opaque) draw_backdrop(session, view, frame);
        screen_draw(session, &canvas);
        if (session->file_notice.findings.errors > 0 && !screen_types[session->screen]->describe)
            draw_notices(session, &canvas, page_side(session->canvas_size));
    }
    question_draw(&session->question, &canvas, &stage->font);
    toast_draw(&session->toast,
               session->screen == SCREEN_PLAYING ? TOAST_OVER_PLAY : TOAST_OVER_MENU, &canvas,
               &stage->font);
}
