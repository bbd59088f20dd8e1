#include "app/app.h"

#include "app/live.h"
#include "app/report.h"
#include "platform/clock.h"

#define STILL_FRAME_SECONDS 0.03 /* a still screen wakes this often, for music and saved files */

static void show_frame(App *app) {
    if (app->session->drawn) return;
    Image frame = window_frame(app->window);
    if (!frame.pixels) return;
    session_draw(app->session, frame);
    window_present(app->window);
}

static void update_mouse_capture(App *app) {
    bool wanted = app->session->screen == SCREEN_PLAYING && !app->session->play.script;
    if (wanted == app->mouse_captured) return;
    window_capture_mouse(wanted);
    app->mouse_captured = wanted;
    app->input.held[CONTROL_MOUSE_LEFT] = false; /* the click on "Resume" must not fire a shot */
}

bool app_open(App *app, Session *session, int width, int height, bool fullscreen) {
    *app = (App){.session = session};
    WindowOptions options = {"Tangent", width, height, RENDER_MAX_SIDE, fullscreen};
    const char *problem = window_open(options, &app->window);
    if (problem) {
        report_error("cannot open a window: %s. The commands shot, sim, check and bench need none",
                     problem);
        return false;
    }
    recording_begin(&session->play.recording, session->play.stage->game.options);
    if (session->play.recording.failed) {
        window_close(app->window);
        return false;
    }
    update_mouse_capture(app);
    show_frame(app); /* before the sound, which can take a while to start */
    session_start_sound(session, speaker_open(session->play.stage->folders, stderr));
    live_start(session);
    app->frame_time = app->due_time = clock_seconds();
    return true;
}

bool app_frame(App *app) {
    Session *session = app->session;
    double now = clock_seconds();
    input_poll(&app->input);
    if (app->input.events.fullscreen_chord ||
        action_pressed(&session->settings, &app->input, ACTION_FULLSCREEN))
        window_toggle_fullscreen(app->window);
    if (action_pressed(&session->settings, &app->input, ACTION_DEBUG_VIEW))
        session_toggle_debug(session);
    session_update(session, &app->input, now - app->frame_time);
    app->frame_time = now;
    if (session->ended) return false;
    update_mouse_capture(app);
    show_frame(app);
    speaker_update(session->speaker);
    return true;
}

void app_rest(App *app) {
    /* Counting from when the frame was due keeps the rate true although sleep is inexact. Time
     * lost to a slow frame is not made up. */
    app->due_time = fmax(app->due_time + window_frame_seconds(app->window), clock_seconds());
    clock_sleep_until(app->due_time);
    if (!session_is_moving(app->session)) input_wait(STILL_FRAME_SECONDS);
}

void app_close(App *app) {
    recording_end(&app->session->play.recording, &app->session->play.stage->game);
    speaker_close(app->session->speaker);
    window_close(app->window);
    live_stop(app->session); /* last, since it may have to wait */
}
