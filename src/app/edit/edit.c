#include "app/edit/edit.h"

#include "app/edit/edit_gesture.h"
#include "app/edit/edit_trial.h"
#include "app/home.h"
#include "app/report.h"
#include "platform/clock.h"
#include "platform/errand.h"
#include "platform/files.h"
#include "platform/image_file.h"
#include "platform/threads.h"

#include <string.h>

#define IDLE_SECONDS 0.2 /* an idle editor wakes this often, to look at its file */

typedef struct {
    Editor *editor;
    Window *window;
    Input input;
    Leftovers leftovers;
    Trial trial;
    double update_time, due_time; /* by the clock */
    bool interrupted;             /* by a signal, with nobody there to ask */
} Desk;

/* STEM.map, or else the first of STEM-2.map, STEM-3.map... that is not taken. */
static const char *free_name(const char *stem, Arena *arena) {
    const char *name = arena_print(arena, "%s.map", stem);
    for (int number = 2; file_exists(name); number++)
        name = arena_print(arena, "%s-%d.map", stem, number);
    return name;
}

static void heed_window(Desk *desk) {
    const InputEvents *events = &desk->input.events;
    if (events->window_changed) desk->editor->drawn = false;
    if (events->fullscreen_chord || events->pressed[CONTROL_F11])
        window_toggle_fullscreen(desk->window);
    if (events->close_requested)
        editor_ask_to_quit(desk->editor);
    else if (events->quit)
        desk->interrupted = true;
}

static void update(Desk *desk, Vec2 size) {
    Editor *editor = desk->editor;
    double now = clock_seconds();
    heed_window(desk);
    Input meant = leftovers_ignore(&desk->leftovers, desk->input);
    editor_update(editor, gesture_of(&meant, size), size, now - desk->update_time);
    desk->update_time = now;
    input_accept_text(editor_wants_text(editor));
    if (editor->wish != WISH_PLAY_HERE && editor->wish != WISH_PLAY_FROM_START) return;
    editor_keep_work(editor); /* it gets no updates during the trial */
    trial_play(&desk->trial, editor, desk->window, &desk->input);
    desk->leftovers = leftovers_of(&desk->input);
    editor->wish = WISH_NOTHING;
    editor->drawn = false;
    desk->update_time = clock_seconds();
    heed_window(desk);
}

static void show(Desk *desk) {
    Editor *editor = desk->editor;
    Image frame = window_frame(desk->window);
    if (editor->drawn || !frame.pixels) return;
    char title[TYPING_BYTES];
    snprintf(title, sizeof title, "%s%s - Tangent", editor_has_unsaved_work(editor) ? "*" : "",
             document_path(editor->document));
    window_set_title(desk->window, title);
    editor_draw(editor, frame);
    window_present(desk->window);
}

static bool is_over(const Desk *desk) {
    return desk->interrupted || desk->editor->wish == WISH_QUIT;
}

static void run_frame(Desk *desk, Vec2 *size) {
    Image frame = window_frame(desk->window);
    if (frame.pixels) *size = vec2(canvas_of(frame).width, canvas_of(frame).height);
    for (bool more = true; more && !is_over(desk);) {
        more = input_poll_step(&desk->input);
        update(desk, *size);
    }
    bool changed = !desk->editor->drawn;
    show(desk);
    if (desk->trial.speaker) speaker_update(desk->trial.speaker);
    desk->due_time = fmax(desk->due_time + window_frame_seconds(desk->window), clock_seconds());
    clock_sleep_until(desk->due_time);
    if (!(changed && frame.pixels) && !editor_is_busy(desk->editor)) input_wait(IDLE_SECONDS);
}

static bool leave_recovery_copy(Editor *editor) {
    int problem = editor_keep_work(editor);
    if (problem) {
        report_error("cannot write a copy of the unsaved work: %s", strerror(problem));
        return false;
    }
    fputs("tangent: the unsaved work is in ", stderr);
    diagnostics_print_text(editor->recovery.path, stderr);
    fputc('\n', stderr);
    return true;
}

static const char *name_keys(const Control *keys, int count, Arena *arena) {
    const char *names = "";
    for (int index = 0; index < count; index++)
        names = arena_print(arena, "%s%s", names, control_name(keys[index]));
    return names;
}

static bool run_window(Desk *desk, WindowOptions options, Arena *arena) {
    const char *problem = window_open(options, &desk->window);
    if (problem) {
        report_error("cannot open a window: %s. A map is plain text, so any text editor will do",
                     problem);
        return false;
    }
    static const Control flying[] = {CONTROL_W, CONTROL_A, CONTROL_S, CONTROL_D};
    static const Control rising[] = {CONTROL_Q, CONTROL_E};
    desk->editor->options.flying_keys = name_keys(flying, COUNT_OF(flying), arena);
    desk->editor->options.rising_keys = name_keys(rising, COUNT_OF(rising), arena);
    input_heed_hangup();
    desk->update_time = clock_seconds();
    for (Vec2 size = vec2(CANVAS_LEAST_WIDTH, CANVAS_HEIGHT); !is_over(desk);)
        run_frame(desk, &size);
    bool kept = !desk->interrupted || !editor_has_unsaved_work(desk->editor) ||
                leave_recovery_copy(desk->editor);
    trial_close(&desk->trial);
    window_close(desk->window);
    return kept;
}

/* An empty file gets the first room too, and is not replaced without asking. */
static Document *open_document(const char *map, bool *has_file, Arena *arena) {
    *has_file = map && file_exists(map);
    if (!*has_file) return document_new(map ? map : free_name("untitled", arena));
    Diagnostics diagnostics = {0};
    Document *document = document_open(map, &diagnostics);
    report_findings(&diagnostics);
    const char *text = document ? document_text(document) : NULL;
    if (!text || text[strspn(text, " \t\r\n")] != '\0') return document;
    document_free(document);
    *has_file = false;
    return document_new(map);
}

static bool edit_with_font(const char *map, WindowOptions window, const char *home,
                           const Font *font, Arena *arena) {
    bool has_file = false;
    Document *document = open_document(map, &has_file, arena);
    if (!document) return false;
    Workers *workers = threads_start(0);
    EditorOptions options = {font,
                             arena_print(arena, "%s/assets", home),
                             image_file_read,
                             file_replace,
                             workers,
                             .errands = errand_threads,
                             .is_named = map != NULL};
    Desk desk = {.editor = editor_open(document, has_file, options),
                 .trial.options = {.home = home, .game = GAME_DEFAULT_OPTIONS, .workers = workers}};
    bool succeeded = run_window(&desk, window, arena);
    editor_close(desk.editor);
    threads_stop(workers);
    return succeeded;
}

bool edit_run(const char *map, WindowOptions window) {
    Arena arena = {0};
    Font font = {0};
    const char *home = home_find(&arena);
    const char *problem =
        home ? font_load(&font, arena_print(&arena, "%s/assets/" FONT_FILE, home), image_file_read)
             : NULL;
    if (problem) report_error("cannot use the font in %s/assets: %s", home, problem);
    bool succeeded = home && !problem && edit_with_font(map, window, home, &font, &arena);
    font_free(&font);
    arena_free(&arena);
    return succeeded;
}
