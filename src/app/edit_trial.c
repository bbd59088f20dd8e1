#include "app/edit_trial.h"

#include "platform/clock.h"
#include "sim/placement.h"
#include "ui/shapes.h"
#include "world/map_reader.h"

#include <string.h>

#define REMINDER_WIDTH 176.0f

/* The editor has already shown whatever the reader has to say. */
static bool set_stage(Trial *trial, const Document *document) {
    Diagnostics diagnostics = {0};
    const char *text = document_text(document);
    Level level;
    bool readable =
        map_read_text(document_path(document), text, strlen(text), &level, &diagnostics);
    if (readable && trial->stage)
        stage_change_level(trial->stage, level, &diagnostics);
    else if (readable)
        trial->stage = stage_open_level(level, trial->options, &diagnostics);
    diagnostics_free(&diagnostics);
    return readable && trial->stage;
}

static void show(const Play *play, Window *window) {
    Image frame = window_frame(window);
    if (!frame.pixels) return;
    stage_draw_with_hud(play->stage, &default_settings, play_view(play, &default_settings), frame);
    Widgets widgets = {.font = &play->stage->font, .canvas = canvas_of(frame)};
    Box reminder = {(widgets.canvas.width - REMINDER_WIDTH) / 2, WIDGET_PADDING, REMINDER_WIDTH,
                    WIDGET_HEIGHT};
    shape_panel(&widgets.canvas, reminder, WIDGET_CHAMFER, INK_PANEL);
    box_cut_left(&reminder, WIDGET_GAP);
    widget_key_hint(&widgets, &reminder, "Esc", "back to the editor");
    window_present(window);
}

static void run(Play *play, Speaker *speaker, Window *window, Input *input) {
    double last = clock_seconds(), due = last;
    for (input_poll(input); !input->events.pressed[CONTROL_ESCAPE] && !input->events.quit &&
                            !input->events.focus_lost && !play_is_over(play);
         input_poll(input)) {
        double now = clock_seconds();
        play_advance(play, &default_settings, input, now - last, speaker);
        last = now;
        show(play, window);
        speaker_update(speaker);
        due = fmax(due + window_frame_seconds(window), clock_seconds());
        clock_sleep_until(due);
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
    show(&play, window); /* before the sound, which can take a while to start */
    if (!trial->speaker) trial->speaker = speaker_open(play.stage->folders, stderr);
    speaker_start_level(trial->speaker, play.stage->level.music, play.stage->level.ambience);
    input->held[CONTROL_MOUSE_LEFT] = false; /* the click on "Play" must not fire a shot */
    run(&play, trial->speaker, window, input);
    speaker_start_level(trial->speaker, NULL, NULL);
    window_capture_mouse(false);
    tell_outcome(editor, &play);
}

void trial_close(Trial *trial) {
    if (trial->speaker) speaker_close(trial->speaker);
    stage_close(trial->stage);
}
