/* The questions that the editor asks. Each is a row in a table, and Esc always changes nothing. */
#include "editor/parts.h"
#include "ui/shapes.h"

#include <stdio.h>

enum { MOST_ANSWERS = 3 };
#define DIALOG_WIDTH 560.0f
#define DIALOG_HEIGHT 224.0f
#define HELP_WIDTH 860.0f
#define HELP_HEIGHT 520.0f
#define TITLE_SIZE 22.0f
#define ANSWER_HEIGHT 32.0f
#define DIMMING 0.72f

static void dismiss(Editor *editor) {
    editor->dialog = DIALOG_NONE;
    editor->filing.quit_after_saving = false;
}

static void save_typed(Editor *editor) { filing_save_as(editor, editor->widgets.typing.text); }
static void replace(Editor *editor) { filing_write(editor, editor->filing.name); }
static void keep_mine(Editor *editor) { filing_write(editor, document_path(editor->document)); }
static void discard(Editor *editor) { editor->wish = WISH_QUIT; }

static void rename_again(Editor *editor) {
    editor->widgets.typing = typing_begin(editor->filing.name);
    editor->dialog = DIALOG_NAME;
}

static void take_theirs(Editor *editor) {
    filing_reload(editor);
    dismiss(editor);
}

static void save_and_quit(Editor *editor) {
    editor->filing.quit_after_saving = true;
    filing_save(editor);
}

typedef struct {
    PushButton button;
    void (*act)(Editor *editor);
} Answer;

/* Enter never gives an answer that destroys anything. */
static const struct {
    const char *title, *text;
    Answer answers[MOST_ANSWERS];
} questions[] = {
    [DIALOG_NAME] = {"SAVE AS",
                     "Name the file. A folder may go in front.",
                     {{{"Save", .key = PRESS_ENTER, .lit = true}, save_typed}}},
    [DIALOG_REPLACE] = {"REPLACE IT?",
                        "There is a file of that name already. What it holds would be lost.",
                        {{{"Another name", .key = PRESS_ENTER, .lit = true}, rename_again},
                         {{"Replace", .key = 'r'}, replace}}},
    [DIALOG_CONFLICT] =
        {"CHANGED OUTSIDE",
         "Another program changed the file. If you load that change, Undo brings yours back.",
         {{{"Save as", .key = PRESS_ENTER, .lit = true}, filing_ask_for_name},
          {{"Load it", .key = 'l'}, take_theirs},
          {{"Overwrite it", .key = 'o'}, keep_mine}}},
    [DIALOG_QUIT] = {"SAVE FIRST?",
                     "The level has changes that are not in its file.",
                     {{{"Save and quit", .key = PRESS_ENTER, .lit = true}, save_and_quit},
                      {{"Quit without saving", .key = 'n'}, discard}}},
    [DIALOG_RECOVERY] =
        {"UNSAVED WORK FOUND",
         "The editor was stopped before this was saved. Cancel leaves the copy where it is.",
         {{{"Load it", .key = PRESS_ENTER, .lit = true}, recovery_load_found},
          {{"Delete it", .key = 'x'}, recovery_delete_found}}},
    [DIALOG_HELP] = {.title = "CONTROLS"},
};

static Box draw_frame(const Editor *editor, Vec2 size, const char *title) {
    const Widgets *widgets = &editor->widgets;
    const Canvas *canvas = &widgets->canvas;
    Box panel = {(canvas->width - size.x) / 2, (canvas->height - size.y) / 2, size.x, size.y};
    canvas_fill(canvas, (Box){0, 0, canvas->width, canvas->height}, ink_faded(INK_NIGHT, DIMMING));
    shape_panel(canvas, box_inset(panel, -1), THEME_CHAMFER, INK_WIDGET_HOVERED);
    shape_panel(canvas, panel, THEME_CHAMFER, INK_BOARD);
    Box rest = box_inset(panel, THEME_MARGIN);
    TextStyle style = theme_heading(TITLE_SIZE, INK_TEXT, ALIGN_LEFT);
    widget_text(widgets, box_cut_top(&rest, WIDGET_HEIGHT), title, style);
    Box stripes = box_cut_top(&rest, WIDGET_GAP);
    stripes.width = widget_text_width(widgets, title, style);
    theme_stripes(canvas, stripes, INK_SODIUM);
    box_cut_top(&rest, WIDGET_PADDING);
    return rest;
}

static void run_question(Editor *editor, Box rest) {
    Widgets *widgets = &editor->widgets;
    const Remark *remark = &editor->remark;
    bool failed = editor->dialog == DIALOG_NAME && remark->ink == INK_DANGER && remark->until > 0;
    const char *path =
        editor->dialog == DIALOG_REPLACE ? editor->filing.name : document_path(editor->document);
    if (editor->dialog == DIALOG_RECOVERY) path = editor->recovery.found;
    Box name = box_cut_top(&rest, ANSWER_HEIGHT);
    TextStyle style = theme_body(INK_SODIUM, ALIGN_LEFT);
    style.limit = name.width;
    if (editor->dialog == DIALOG_NAME)
        widget_typing(widgets, name);
    else
        widget_text(widgets, name, path, style);
    box_cut_top(&rest, 0);
    widget_paragraph(widgets, &rest, failed ? remark->text : questions[editor->dialog].text,
                     widget_style(failed ? INK_DANGER : INK_TEXT, ALIGN_LEFT));
}

static void run_answer(Editor *editor, Box *bar, Answer answer) {
    Box box =
        box_cut_right(bar, widget_button_width(&editor->widgets, answer.button) + WIDGET_PADDING);
    if (widget_button(&editor->widgets, box, answer.button)) answer.act(editor);
}

void dialog_run(Editor *editor) {
    Dialog dialog = editor->dialog;
    bool helping = dialog == DIALOG_HELP;
    Vec2 size = helping ? vec2(HELP_WIDTH, HELP_HEIGHT) : vec2(DIALOG_WIDTH, DIALOG_HEIGHT);
    Box rest = draw_frame(editor, size, questions[dialog].title);
    Box bar = box_cut_bottom(&rest, ANSWER_HEIGHT);
    if (helping)
        help_run(editor, rest);
    else
        run_question(editor, rest);
    const Answer *answers = questions[dialog].answers;
    for (int index = 0; index < MOST_ANSWERS && answers[index].act; index++)
        run_answer(editor, &bar, answers[index]);
    run_answer(editor, &bar,
               (Answer){{helping ? "Close" : "Cancel", .key = PRESS_ESCAPE}, dismiss});
    if (helping && widget_shortcut(&editor->widgets, PRESS_F1)) dismiss(editor);
    if (widget_shortcut(&editor->widgets, 'q' | WITH_CTRL)) editor_ask_to_quit(editor);
}
