#include "app/rig.h"

#include "app/settings/settings_file.h"
#include "platform/clock.h"
#include "platform/gamepad.h"
#include "ui/theme.h"

#include <stdarg.h>
#include <string.h>

#define SAVE_DELAY_SECONDS 0.6 /* so that dragging a slider or a corner is one write */

__attribute__((format(printf, 3, 4))) static void tell(Rig *rig, Ink ink, const char *format, ...) {
    rig->news.ink = ink;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rig->news.text, sizeof rig->news.text, format, arguments);
    va_end(arguments);
}

void rig_open(Rig *rig, Window *window, Store *store, Settings *settings) {
    window_measure(window, &settings->window_width, &settings->window_height);
    window_set_vsync(window, settings->vsync);
    *rig = (Rig){window, store, settings, .applied = *settings, .saved = *settings};
    rig->frame_time = rig->due_time = clock_seconds();
}

/* After a failure the changes are kept, to be tried again with the next, or at the end. */
static void save(Rig *rig) {
    if (!rig->is_guest && settings_differ(&rig->saved, rig->settings) &&
        settings_save_changes(rig->store, &rig->saved, rig->settings))
        rig->saved = *rig->settings;
    rig->save_time = 0;
}

void rig_close(Rig *rig) {
    save(rig);
    screenshot_free(&rig->screenshot);
    lens_free(&rig->lens);
}

static void collect_screenshot(Rig *rig) {
    Screenshot *shot = &rig->screenshot;
    if (!task_is_done(&shot->task)) return;
    task_finish(&shot->task);
    if (shot->failure)
        tell(rig, INK_DANGER, "Cannot write a screenshot in %s: %s.", shot->folder,
             strerror(shot->failure));
    else
        tell(rig, INK_TEXT, "Screenshot saved as %s", shot->path);
}

/* The calendar counts in whole seconds, and so may be one ahead. */
static double begin_frame(Rig *rig) {
    double now = clock_seconds(), seconds = now - rig->frame_time;
    time_t date = time(NULL);
    if (rig->frame_date) seconds = fmax(seconds, difftime(date, rig->frame_date) - 1);
    rig->frame_time = now;
    rig->frame_date = date;
    return seconds;
}

double rig_listen(Rig *rig, const Input *input, Speaker *speaker) {
    double seconds = begin_frame(rig);
    rig->news = (Toast){0};
    rig->settings->pad = input->pad.look;
    if (rig->settings->frame_time)
        frame_meter_add(&rig->meter, (FrameSample){(float)seconds, rig->work_seconds});
    if (input->events.pad_added) tell(rig, INK_TEXT, "Controller connected.");
    if (input->events.pad_lost) tell(rig, INK_HAZARD, "The controller was unplugged.");
    SpeakerNews sound = speaker_watch(speaker, seconds);
    if (sound == SPEAKER_LOST)
        tell(rig, INK_HAZARD, "The sound device has gone. Sound returns when there is one.");
    if (sound == SPEAKER_FOUND) tell(rig, INK_TEXT, "Sound device connected.");
    collect_screenshot(rig);
    return seconds;
}

void rig_heed_keys(Rig *rig, const Input *input) {
    Settings *settings = rig->settings;
    if (input->events.fullscreen_chord || action_pressed(settings, input, ACTION_FULLSCREEN))
        settings->window_mode =
            window_is_fullscreen(rig->window) ? WINDOW_MODE_WINDOWED : WINDOW_MODE_FULLSCREEN;
    if (action_pressed(settings, input, ACTION_FRAME_TIME))
        settings->frame_time = !settings->frame_time;
    if (!action_pressed(settings, input, ACTION_SCREENSHOT)) return;
    rig->wants_screenshot = rig->store->folder;
    if (!rig->store->folder) tell(rig, INK_DANGER, "There is no folder to keep a screenshot in.");
}

/* The desktop may change the window too, and the settings then follow it. */
static void apply_to_window(Rig *rig) {
    Settings *settings = rig->settings;
    bool fullscreen = settings->window_mode == WINDOW_MODE_FULLSCREEN;
    if (settings->vsync != rig->applied.vsync) window_set_vsync(rig->window, settings->vsync);
    if (settings->window_mode != rig->applied.window_mode &&
        fullscreen != window_is_fullscreen(rig->window))
        window_toggle_fullscreen(rig->window);
    settings->window_mode =
        window_is_fullscreen(rig->window) ? WINDOW_MODE_FULLSCREEN : WINDOW_MODE_WINDOWED;
    if (!rig->forgets_size)
        window_measure(rig->window, &settings->window_width, &settings->window_height);
}

/* A change of strength is felt at once, as a sample. */
static void apply_rumble(Rig *rig, const Pad *pad, Rumble felt) {
    float strength = rig->settings->rumble / FULL_PERCENT;
    bool rumbling = pad->look.in_hand && strength > 0 && felt.heavy + felt.light > 0;
    if (rig->settings->rumble != rig->applied.rumble)
        gamepad_rumble(pad, strength, strength);
    else if (rumbling)
        gamepad_rumble(pad, felt.heavy * strength, felt.light * strength);
    else if (rig->rumbling)
        gamepad_rumble(pad, 0, 0);
    rig->rumbling = rumbling;
}

void rig_apply(Rig *rig, const Input *input, Speaker *speaker, Rumble felt) {
    const Settings *settings = rig->settings;
    float master = settings->master_volume / (FULL_PERCENT * FULL_PERCENT);
    speaker_set_volumes(
        speaker, (Volumes){master * settings->effects_volume, master * settings->music_volume});
    apply_to_window(rig);
    apply_rumble(rig, &input->pad, felt);
    if (settings_differ(settings, &rig->applied))
        rig->save_time = rig->frame_time + SAVE_DELAY_SECONDS;
    rig->applied = *settings;
    if (rig->save_time > 0 && rig->frame_time >= rig->save_time) save(rig);
}

bool rig_wants_frame(const Rig *rig) {
    return rig->wants_screenshot || rig->settings->frame_time || rig->meter_is_up;
}

Image rig_frame(Rig *rig, Stage *stage) {
    Image frame = window_frame(rig->window);
    if (frame.pixels) lens_focus(&rig->lens, rig->settings, frame);
    stage->lens = &rig->lens;
    return frame;
}

/* One that is asked for while the last is being written waits its turn. */
static void take_screenshot(Rig *rig, Image frame) {
    if (!rig->wants_screenshot || !task_is_idle(&rig->screenshot.task)) return;
    rig->wants_screenshot = false;
    screenshot_take(&rig->screenshot, frame, rig->store->folder);
}

void rig_present(Rig *rig, Image frame, const Font *font) {
    Canvas canvas = canvas_of(frame);
    rig->meter_is_up = rig->settings->frame_time;
    if (rig->meter_is_up) frame_meter_draw(&rig->meter, &canvas, font);
    take_screenshot(rig, frame);
    rig->work_seconds = (float)(clock_seconds() - rig->frame_time);
    window_present(rig->window);
}

void rig_rest(Rig *rig) {
    int cap = rig->settings->frame_cap;
    double seconds = cap == FRAME_CAP_DISPLAY ? window_frame_seconds(rig->window) : 1.0 / cap;
    /* Counting from when the frame was due keeps the rate true although sleep is inexact. Time
     * lost to a slow frame is not made up. */
    rig->due_time = fmax(rig->due_time + seconds, clock_seconds());
    clock_sleep_until(rig->due_time);
}
