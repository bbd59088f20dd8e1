#include "app/session.h"

#include "app/live.h"
#include "app/screens.h"
#include "math/angle.h"
#include "ui/theme.h"

#define TITLE_MUSIC "title"
/* Behind the title the view swings to and fro: a full turn would face the wall at the player's
 * back. */
#define TITLE_SWING_DEGREES 30.0f
#define TITLE_SWING_SECONDS 60.0
/* Notices keep clear of the HUD: below the level's name, and above the gauges. */
#define NOTICES_WITH_HUD ((Box){THEME_MARGIN, 118, 580, 480})
#define NOTICES_WITHOUT_HUD ((Box){THEME_MARGIN, THEME_MARGIN, 580, 600})

void session_show(Session *session, Screen screen) {
    session->screen = screen;
    session->selected = 0;
    session->screen_seconds = 0;
    session->drawn = false;
    speaker_pause(session->speaker, screen == SCREEN_PAUSED || screen == SCREEN_WATCHING);
}

void session_start_sound(Session *session, Speaker *speaker) {
    const Level *level = &session->play.stage->level;
    session->speaker = speaker;
    if (session->screen == SCREEN_TITLE)
        speaker_start_level(speaker, TITLE_MUSIC, NULL);
    else
        speaker_start_level(speaker, level->music, level->ambience);
}

void session_restart(Session *session) {
    tour_stay(&session->tour);
    play_restart(&session->play);
    session_show(session, SCREEN_PLAYING);
    session_start_sound(session, session->speaker);
}

void session_resume(Session *session) { session_show(session, SCREEN_PLAYING); }
void session_quit(Session *session) { session->ended = true; }

void session_toggle_debug(Session *session) {
    session->play.stage->debug = !session->play.stage->debug;
    session->drawn = false;
}

static Screen screen_after_play(const Session *session) {
    if (session->play.stage->game.outcome == OUTCOME_DEAD) return SCREEN_DEAD;
    if (!session->tour.campaign) return SCREEN_WON;
    return tour_has_next(&session->tour) ? SCREEN_ONWARD : SCREEN_FINISHED;
}

static void update_play(Session *session, const Input *input, double seconds) {
    Play *play = &session->play;
    if (input->events.focus_lost || action_pressed(&session->settings, input, ACTION_PAUSE)) {
        session_show(session, SCREEN_PAUSED);
        return;
    }
    play_advance(play, &session->settings, input, seconds, session->speaker);
    if (play_is_over(play)) session_show(session, screen_after_play(session));
}

/* Menus answer to fixed keys, so that no choice of bindings can lock a player out of them. */
static MenuInput menu_input_of(const Input *input, Vec2 canvas_size) {
    const bool *pressed = input->events.pressed;
    return (MenuInput){
        .step = (pressed[CONTROL_DOWN] || pressed[CONTROL_S]) -
                (pressed[CONTROL_UP] || pressed[CONTROL_W]),
        .confirm =
            pressed[CONTROL_ENTER] || pressed[CONTROL_KEYPAD_ENTER] || pressed[CONTROL_SPACE],
        .back = pressed[CONTROL_ESCAPE],
        .pointer = vec2(input->pointer_x * canvas_size.x, input->pointer_y * canvas_size.y),
        .pointer_moved = input->events.pointer_moved,
        .click = pressed[CONTROL_MOUSE_LEFT],
    };
}

static void update_menu(Session *session, const Input *input) {
    const ScreenType *type = &screen_types[session->screen];
    MenuInput menu_input = menu_input_of(input, session->canvas_size);
    Page page = screen_page(session);
    int before = session->selected;
    int picked =
        menu_update(page_menu(&page, session->canvas_size), menu_input, &session->selected);
    Choice *choice = picked != MENU_NOTHING ? type->items[picked].choice : NULL;
    if (menu_input.back) choice = type->back;
    if (choice) {
        choice(session);
        speaker_play(session->speaker, SOUND_MENU_SELECT);
    } else if (session->selected != before) {
        session->drawn = false;
        speaker_play(session->speaker, SOUND_MENU_MOVE);
    }
}

static void update_watching(Session *session, const Input *input) {
    MenuInput asked = menu_input_of(input, session->canvas_size);
    if (asked.confirm || asked.click) session_resume(session);
    if (asked.back) session_show(session, SCREEN_PAUSED);
}

void session_update(Session *session, const Input *input, double seconds) {
    session->screen_seconds += seconds;
    if (input->events.window_changed || session_is_moving(session)) session->drawn = false;
    if (session->screen == SCREEN_PLAYING)
        update_play(session, input, seconds);
    else if (session->screen == SCREEN_WATCHING)
        update_watching(session, input);
    else
        update_menu(session, input);
    live_update(session, seconds);
    if (input->events.quit) session_quit(session);
}

bool session_is_moving(const Session *session) {
    return session->screen == SCREEN_PLAYING || session->screen == SCREEN_TITLE;
}

static void draw_notices(const Session *session, const Canvas *canvas, Box area) {
    const Font *font = &session->play.stage->font;
    area = notice_draw(&session->file_notice, canvas, font, area);
    /* Errors come first: the verdict is on the level as it was before them. */
    if (session->file_notice.findings.errors == 0)
        notice_draw(&session->verdict_notice, canvas, font, area);
}

/* Errors take the place of the page's table. */
static void draw_page(const Session *session, const Canvas *canvas) {
    const Font *font = &session->play.stage->font;
    bool has_errors = session->file_notice.findings.errors > 0;
    Page page = screen_page(session);
    if (has_errors) page.row_count = 0;
    page_draw(&page, session->selected, canvas, font);
    if (has_errors) draw_notices(session, canvas, page_side(session->canvas_size));
}

static void draw_backdrop(const Session *session, View view, Image frame) {
    if (session->screen == SCREEN_TITLE)
        view.facing -=
            TITLE_SWING_DEGREES *
            angle_sine(360 * (float)fmod(session->screen_seconds / TITLE_SWING_SECONDS, 1));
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
                           "Click to play on, or Esc for the menu");
    } else {
        draw_backdrop(session, view, frame);
        draw_page(session, &canvas);
    }
}
