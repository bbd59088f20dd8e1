#include "app/app.h"

#include "app/menu_input.h"
#include "app/reload/live.h"
#include "app/report.h"
#include "platform/clock.h"
#include "platform/gamepad.h"

#define STILL_FRAME_SECONDS 0.03 /* a still screen wakes this often, for music and saved files */
enum { WINDOW_NAME_BYTES = 256 };

static void show_frame(App *app) {
    Stage *stage = app->session->play.stage;
    if (app->session->drawn && !rig_wants_frame(&app->rig)) return;
    Image frame = rig_frame(&app->rig, stage);
    if (!frame.pixels) return;
    session_draw(app->session, frame);
    rig_present(&app->rig, frame, &stage->font);
}

static void name_window(App *app) {
    char name[WINDOW_NAME_BYTES];
    session_name(app->session, name, sizeof name);
    window_set_title(app->rig.window, name);
}

static bool person_plays(const Session *session) {
    return session->screen == SCREEN_PLAYING && !session->play.script;
}

/* What is still held means nothing on the other side: the click on "Resume" must not fire a shot,
 * nor the key that was walking run through a menu. */
static void update_mouse_capture(App *app) {
    bool wanted = person_plays(app->session);
    if (wanted == app->mouse_captured) return;
    window_capture_mouse(wanted);
    app->mouse_captured = wanted;
    app->input.held[CONTROL_MOUSE_LEFT] = app->input.held[CONTROL_PAD_A] =
        app->input.held[CONTROL_PAD_B] = false;
    app->input.repeating = CONTROL_NONE;
}

static WindowOptions window_of(const Settings *settings, bool exact) {
    return (WindowOptions){"Tangent",
                           settings->window_width,
                           settings->window_height,
                           RENDER_MAX_SIDE,
                           settings->window_mode == WINDOW_MODE_FULLSCREEN,
                           .fit = !exact};
}

bool app_open(App *app, Session *session, bool exact) {
    *app = (App){.session = session};
    Window *window = NULL;
    const char *problem = window_open(window_of(&session->settings, exact), &window);
    if (problem) {
        report_error("cannot open a window: %s. The commands shot, sim, check and bench need none",
                     problem);
        return false;
    }
    recording_begin(&session->play.recording, session->play.stage->game.options);
    if (session->play.recording.failed) {
        window_close(window);
        return false;
    }
    session_begin(session);
    rig_open(&app->rig, window, session->store, &session->settings);
    app->rig.forgets_size = exact;
    update_mouse_capture(app);
    show_frame(app); /* before the autosave and the sound, which can take a while */
    saves_autosave(session);
    session_start_sound(session, speaker_open(session->play.stage->folders, stderr));
    live_start(session);
    gamepad_start();
    app->rig.frame_time = clock_seconds();
    return true;
}

/* These work on every screen, but not with a control that the screen has a use for. */
static void heed_keys(App *app) {
    Session *session = app->session;
    if (session->screen == SCREEN_BINDINGS && session->rebinding.seconds_left > 0) return;
    Input input = session->screen == SCREEN_PLAYING ? app->input : menu_input_remainder(app->input);
    rig_heed_keys(&app->rig, &input);
    if (action_pressed(&session->settings, &input, ACTION_DEBUG_VIEW))
        session_toggle_debug(session);
}

/* Prompts name the controls of whichever device is in hand. */
static double begin_frame(App *app) {
    Session *session = app->session;
    bool had_pad = session->settings.pad.in_hand;
    input_poll(&app->input);
    double seconds = rig_listen(&app->rig, &app->input, session->speaker);
    if (session->settings.pad.in_hand != had_pad) {
        window_show_pointer(had_pad);
        session->drawn = false;
    }
    heed_keys(app);
    if (app->rig.wants_screenshot) session->toast = (Toast){0}; /* such as that of the last one */
    if (*app->rig.news.text) session_tell(session, app->rig.news.ink, "%s", app->rig.news.text);
    return seconds;
}

bool app_frame(App *app) {
    Session *session = app->session;
    double seconds = begin_frame(app);
    session_update(session, &app->input, seconds);
    if (session->ended) return false;
    rig_apply(&app->rig, &app->input, session->speaker,
              person_plays(session) ? session->play.stage->sway.rumble : (Rumble){0});
    update_mouse_capture(app);
    show_frame(app);
    name_window(app);
    speaker_update(session->speaker);
    return true;
}

void app_rest(App *app) {
    rig_rest(&app->rig);
    if (!session_is_moving(app->session) && !app->session->settings.frame_time)
        input_wait(STILL_FRAME_SECONDS);
}

void app_close(App *app) {
    recording_end(&app->session->play.recording, &app->session->play.stage->game);
    speaker_close(app->session->speaker);
    rig_close(&app->rig);
    gamepad_stop();
    window_close(app->rig.window);
    session_end(app->session);
    live_stop(app->session); /* last, since it may have to wait */
}
