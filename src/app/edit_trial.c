#include "app/edit_trial.h"

#include "platform/clock.h"
#include "sim/placement.h"
#include "ui/shapes.h"
#include "world/map_reader.h"

#include <string.h>

#define REMINDER_WIDTH 190.0f
#define RESULT_HEIGHT 90.0f
#define RESULT_SIZE 22.0f

/* The editor has already shown whatever the reader has to say. */
static bool set_stage(Trial *trial, const Document *document) {
    Diagnostics diagnostics = {0};
    const char *text = document_text(document);
    Level level;
    bool readable =
        map_read_text(document_home(document), text, strlen(text), &level, &diagnostics);
    if (readable && trial->stage)
        stage_change_level(trial->stage, level, &diagnostics);
    else if (readable)
        trial->stage = stage_open_level(level, trial->options, &diagnostics);
    diagnostics_free(&diagnostics);
    return readable && trial->stage;
}

static void draw_reminder(const Widgets *widgets, float top, const char *key) {
    Box reminder = {(widgets->canvas.width - REMINDER_WIDTH) / 2, top, REMINDER_WIDTH,
                    WIDGET_HEIGHT};
    shape_panel(&widgets->canvas, reminder, WIDGET_CHAMFER, INK_PANEL);
    box_cut_left(&reminder, WIDGET_GAP);
    widget_key_hint(widgets, &reminder, key, "back to the editor");
}

static void draw_result(const Widgets *widgets, const Remark *result) {
    const Canvas *canvas = &widgets->canvas;
    Box band = {0, (canvas->height - RESULT_HEIGHT) / 2, canvas->width, RESULT_HEIGHT};
    canvas_fill(canvas, band, INK_NIGHT);
    widget_text(widgets, band, result->text, theme_heading(RESULT_SIZE, result->ink, ALIGN_CENTER));
    draw_reminder(widgets, band.y + band.height + WIDGET_PADDING, "Enter");
}

/* `result` is NULL while the play goes on. */
static void show(const Play *play, const Remark *result, Window *window) {
    Image frame = window_frame(window);
    if (!frame.pixels) return;
    stage_draw_with_hud(play->stage, &default_settings, play_view(play, &default_settings), frame);
    Widgets widgets = {.font = &play->stage->font, .canvas = canvas_of(frame)};
    draw_reminder(&widgets, WIDGET_PADDING, "Esc");
    if (result) draw_result(&widgets, result);
    window_present(window);
}

static bool wants_out(const InputEvents *events) {
    return events->pressed[CONTROL_ESCAPE] || events->quit;
}

static void run(Play *play, Speaker *speaker, Window *window, Input *input) {
    double last = clock_seconds(), due = last;
    for (input_poll(input);
         !wants_out(&input->events) && !input->events.focus_lost && !play_is_over(play);
         input_poll(input)) {
        double now = clock_seconds();
        play_advance(play, &default_settings, input, now - last, speaker);
        last = now;
        show(play, NULL, window);
        speaker_update(speaker);
        due = fmax(due + window_frame_seconds(window), clock_seconds());
        clock_sleep_until(due);
    }
}

/* The end comes while the hands are still playing, and their next click must not build a wall. */
static void hold_result(const Play *play, const Remark *result, Speaker *speaker, Window *window,
                        Input *input) {
    const InputEvents *events = &input->events;
    show(play, result, window);
    while (!wants_out(events) && !events->pressed[CONTROL_ENTER] &&
           !events->pressed[CONTROL_KEYPAD_ENTER]) {
        speaker_update(speaker);
        input_wait(window_frame_seconds(window));
        input_poll(input);
        if (events->window_changed) show(play, result, window);
    }
}

static void tell_outcome(Editor *editor, const Play *play) {
    Outcome outcome = play->stage->game.outcome;
    double seconds = (double)play->tally.ticks / TICKS_PER_SECOND;
    if (outcome == OUTCOME_WON)
        editor_remark(editor, INK_GREEN, "Cleared in %.1f seconds, with %d health left", seconds,
                      play->tally.player.health);
    if (outcome == OUTCOME_DEAD)
        editor_remark(editor, INK_DANGER, "You died after %.1f seconds", seconds);
}

void trial_play(Trial *trial, Editor *editor, Window *window, Input *input) {
    Viewpoint camera = editor->preview.camera;
    editor_yield_workers(editor);
    if (!set_stage(trial, editor->document)) return;
    Play play = {.stage = trial->stage};
    if (editor->wish == WISH_PLAY_HERE)
        placement_put_player(&play.stage->game,
                             (Stance){camera.place, camera.facing, camera.pitch});
    window_capture_mouse(true);
    show(&play, NULL, window); /* before the sound, which can take a while to start */
    if (!trial->speaker) trial->speaker = speaker_open(play.stage->folders, stderr);
    speaker_start_level(trial->speaker, play.stage->level.music, play.stage->level.ambience);
    input->held[CONTROL_MOUSE_LEFT] = false; /* the click on "Play" must not fire a shot */
    run(&play, trial->speaker, window, input);
    speaker_start_level(trial->speaker, NULL, NULL);
    window_capture_mouse(false);
    tell_outcome(editor, &play);
    if (play.stage->game.outcome != OUTCOME_PLAYING)
        hold_result(&play, &editor->remark, trial->speaker, window, input);
}

void trial_close(Trial *trial) {
    if (trial->speaker) speaker_close(trial->speaker);
    stage_close(trial->stage);
}
