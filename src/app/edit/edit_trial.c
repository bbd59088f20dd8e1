#include "app/edit/edit_trial.h"

#include "app/rig.h"
#include "app/settings/settings_file.h"
#include "platform/clock.h"
#include "platform/gamepad.h"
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

/* One trial, from its first frame to its last. */
typedef struct {
    Play play;
    Settings settings;
    Rig rig;
    Toast toast;
    Speaker *speaker;
    Input *input;
} Attempt;

/* `result` is NULL while the play goes on. */
static void show(Attempt *attempt, const Remark *result) {
    Stage *stage = attempt->play.stage;
    Image frame = rig_frame(&attempt->rig, stage);
    if (!frame.pixels) return;
    stage_draw_with_hud(stage, &attempt->settings, play_view(&attempt->play, &attempt->settings),
                        frame);
    Widgets widgets = {.font = &stage->font, .canvas = canvas_of(frame)};
    draw_reminder(&widgets, WIDGET_PADDING, action_hint(&attempt->settings, ACTION_PAUSE));
    if (result)
        draw_result(&widgets, result);
    else
        toast_draw(&attempt->toast, TOAST_OVER_PLAY, &widgets.canvas, &stage->font);
    rig_present(&attempt->rig, frame, &stage->font);
}

static bool wants_out(const Attempt *attempt) {
    return action_pressed(&attempt->settings, attempt->input, ACTION_PAUSE) ||
           attempt->input->events.quit;
}

static void run_frame(Attempt *attempt, double seconds) {
    Rig *rig = &attempt->rig;
    rig_heed_keys(rig, attempt->input);
    toast_age(&attempt->toast, (float)seconds);
    if (*rig->news.text) attempt->toast = rig->news;
    play_advance(&attempt->play, &attempt->settings, attempt->input, seconds, attempt->speaker);
    rig_apply(rig, attempt->input, attempt->speaker, attempt->play.stage->sway.rumble);
    show(attempt, NULL);
    speaker_update(attempt->speaker);
    rig_rest(rig);
}

static void run(Attempt *attempt) {
    attempt->rig.frame_time = clock_seconds();
    while (!play_is_over(&attempt->play)) {
        input_poll(attempt->input);
        double seconds = rig_listen(&attempt->rig, attempt->input, attempt->speaker);
        if (wants_out(attempt) || play_is_unattended(&attempt->play, attempt->input, seconds))
            return;
        run_frame(attempt, seconds);
    }
}

/* The end comes while the hands are still playing, and their next click must not build a wall. */
static void hold_result(Attempt *attempt, const Remark *result) {
    const InputEvents *events = &attempt->input->events;
    show(attempt, result);
    while (!wants_out(attempt) && !events->pressed[CONTROL_ENTER] &&
           !events->pressed[CONTROL_KEYPAD_ENTER]) {
        speaker_update(attempt->speaker);
        input_wait(window_frame_seconds(attempt->rig.window));
        input_poll(attempt->input);
        if (events->window_changed) show(attempt, result);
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

/* The settings are read each time, since a game that runs beside the editor may have changed them.
 * Sound and controllers can take a while to start, so a picture comes first. */
static void begin(Attempt *attempt, Trial *trial, Window *window) {
    Stage *stage = attempt->play.stage;
    if (!trial->speaker) store_open(&trial->store);
    attempt->settings = settings_load(&trial->store);
    rig_open(&attempt->rig, window, &trial->store, &attempt->settings);
    attempt->rig.is_guest = true;
    window_capture_mouse(true);
    show(attempt, NULL);
    if (!trial->speaker) {
        trial->speaker = speaker_open(stage->folders, stderr);
        gamepad_start();
    }
    attempt->speaker = trial->speaker;
    rig_apply(&attempt->rig, attempt->input, attempt->speaker, (Rumble){0});
    speaker_start_level(attempt->speaker, stage->level.music, stage->level.ambience);
    attempt->input->held[CONTROL_MOUSE_LEFT] = false; /* the click on "Play" must not fire a shot */
}

void trial_play(Trial *trial, Editor *editor, Window *window, Input *input) {
    Viewpoint camera = editor->preview.camera;
    editor_yield_workers(editor);
    if (!set_stage(trial, editor->document)) return;
    Attempt attempt = {.play.stage = trial->stage, .input = input};
    if (editor->wish == WISH_PLAY_HERE)
        placement_put_player(&trial->stage->game,
                             (Stance){camera.place, camera.facing, camera.pitch});
    begin(&attempt, trial, window);
    run(&attempt);
    speaker_start_level(trial->speaker, NULL, NULL);
    window_capture_mouse(false);
    tell_outcome(editor, &attempt.play);
    if (trial->stage->game.outcome != OUTCOME_PLAYING) hold_result(&attempt, &editor->remark);
    rig_close(&attempt.rig);
    trial->stage->lens = NULL;
}

void trial_close(Trial *trial) {
    if (trial->speaker) {
        speaker_close(trial->speaker);
        gamepad_stop();
    }
    store_close(&trial->store);
    stage_close(trial->stage);
}
