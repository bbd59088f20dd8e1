#include "app/session.h"

#include "app/screens.h"
#include "math/angle.h"

#define TITLE_MUSIC "title"
/* Behind the title the view swings to and fro: a full turn would face the wall at the player's
 * back. */
#define TITLE_SWING_DEGREES 30.0f
#define TITLE_SWING_SECONDS 60.0

static void show(Session *session, Screen screen) {
    session->screen = screen;
    session->selected = 0;
    session->screen_seconds = 0;
    session->drawn = false;
    speaker_pause(session->speaker, screen == SCREEN_PAUSED);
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
    play_restart(&session->play);
    show(session, SCREEN_PLAYING);
    session_start_sound(session, session->speaker);
}

void session_resume(Session *session) { show(session, SCREEN_PLAYING); }
void session_quit(Session *session) { session->ended = true; }

void session_toggle_debug(Session *session) {
    session->play.stage->debug = !session->play.stage->debug;
    session->drawn = false;
}

static void update_play(Session *session, const Input *input, double seconds) {
    Play *play = &session->play;
    if (input->events.focus_lost || action_pressed(&session->settings, input, ACTION_PAUSE)) {
        show(session, SCREEN_PAUSED);
        return;
    }
    play_advance(play, &session->settings, input, seconds, session->speaker);
    if (play_is_over(play))
        show(session, play->stage->game.outcome == OUTCOME_WON ? SCREEN_WON : SCREEN_DEAD);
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

void session_update(Session *session, const Input *input, double seconds) {
    session->screen_seconds += seconds;
    if (input->events.window_changed || session_is_moving(session)) session->drawn = false;
    if (session->screen == SCREEN_PLAYING)
        update_play(session, input, seconds);
    else
        update_menu(session, input);
    if (input->events.quit) session_quit(session);
}

bool session_is_moving(const Session *session) {
    return session->screen == SCREEN_PLAYING || session->screen == SCREEN_TITLE;
}

void session_draw(Session *session, Image frame) {
    const Stage *stage = session->play.stage;
    Canvas canvas = canvas_of(frame);
    View view = play_view(&session->play, &session->settings);
    session->canvas_size = vec2(canvas.width, canvas.height);
    session->drawn = true;
    if (session->screen == SCREEN_PLAYING) {
        stage_draw_with_hud(stage, &session->settings, view, frame);
        return;
    }
    if (session->screen == SCREEN_TITLE)
        view.facing -=
            TITLE_SWING_DEGREES *
            angle_sine(360 * (float)fmod(session->screen_seconds / TITLE_SWING_SECONDS, 1));
    view.weapon = false;
    stage_draw(stage, view, frame);
    Page page = screen_page(session);
    page_draw(&page, session->selected, &canvas, &stage->font);
}
