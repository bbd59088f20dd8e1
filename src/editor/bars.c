/* The bar along the top, with the file and what is done to it, and the one along the bottom, which
 * tells what the pointer can do where it is. */
#include "base/folder.h"
#include "editor/parts.h"
#include "ui/shapes.h"
#include "world/ground.h"

#include <stdio.h>

#define LOGO_SIZE 17.0f

static bool button_on_right(Editor *editor, Box *bar, PushButton button) {
    Box box = box_cut_right(bar, widget_button_width(&editor->widgets, button));
    return widget_button(&editor->widgets, box, button);
}

static void play(Editor *editor, Wish wish) {
    if (document_is_readable(editor->document))
        editor->wish = wish;
    else
        editor_remark(editor, INK_DANGER,
                      "The map cannot be played until it can be read: see the errors");
}

static void travel(Editor *editor, bool (*step)(Document *document)) {
    editor->handling.piece = PIECE_NONE;
    step(editor->document);
    editor_catch_up(editor);
}

static void run_commands(Editor *editor, Box *bar) {
    Widgets *widgets = &editor->widgets;
    Document *document = editor->document;
    if (button_on_right(
            editor, bar,
            (PushButton){"Play", "Play from the camera; with Shift, from the start. Esc comes back",
                         PRESS_F5, .lit = true}))
        play(editor, widgets->gesture.shift ? WISH_PLAY_FROM_START : WISH_PLAY_HERE);
    if (button_on_right(editor, bar,
                        (PushButton){"Help", "Every control, on one page", .key = PRESS_F1}))
        editor->dialog = DIALOG_HELP;
    box_cut_right(bar, WIDGET_PADDING);
    if (button_on_right(
            editor, bar,
            (PushButton){"Save as", .hint = "Save under another name (Ctrl+Shift+S)"}) ||
        widget_shortcut(widgets, 's' | WITH_CTRL | WITH_SHIFT))
        filing_ask_for_name(editor);
    if (button_on_right(editor, bar,
                        (PushButton){"Save", "Comments and untouched lines stay as they are",
                                     .key = 's' | WITH_CTRL}))
        filing_save(editor);
    box_cut_right(bar, WIDGET_PADDING);
    if (button_on_right(editor, bar,
                        (PushButton){"Redo", "Do again what was undone", 'y' | WITH_CTRL,
                                     .disabled = !document_can_redo(document)}) ||
        widget_shortcut(widgets, 'z' | WITH_CTRL | WITH_SHIFT))
        travel(editor, document_redo);
    if (button_on_right(editor, bar,
                        (PushButton){"Undo", "Take back the last change", 'z' | WITH_CTRL,
                                     .disabled = !document_can_undo(document)}))
        travel(editor, document_undo);
    if (widget_shortcut(widgets, PRESS_F5 | WITH_SHIFT)) play(editor, WISH_PLAY_FROM_START);
    if (widget_shortcut(widgets, 'q' | WITH_CTRL)) editor_ask_to_quit(editor);
}

static void draw_file(const Editor *editor, Box bar) {
    const Widgets *widgets = &editor->widgets;
    const char *name = path_name(document_path(editor->document)), *state = "saved";
    if (!editor->filing.has_file) state = "new";
    if (editor_has_unsaved_work(editor)) state = "not saved";
    if (editor->filing.changed_outside) state = "changed outside";
    TextStyle style = theme_body(INK_TEXT, ALIGN_LEFT);
    TextStyle note =
        widget_style(editor_has_unsaved_work(editor) ? INK_HAZARD : INK_QUIET, ALIGN_LEFT);
    style.size = 12;
    style.limit =
        max_float(bar.width - widget_text_width(widgets, state, note) - 2 * WIDGET_PADDING, 1);
    widget_text(widgets,
                box_cut_left(&bar, widget_text_width(widgets, name, style) + WIDGET_PADDING), name,
                style);
    widget_text(widgets, bar, state, note);
}

void header_run(Editor *editor, Box box) {
    Widgets *widgets = &editor->widgets;
    Box bar = box_inset(box, WIDGET_PADDING);
    TextStyle logo = theme_heading(LOGO_SIZE, INK_TEXT, ALIGN_LEFT);
    box_cut_left(&bar, 0);
    widget_text(
        widgets,
        box_cut_left(&bar, widget_text_width(widgets, "TANGENT", logo) + 2 * WIDGET_PADDING),
        "TANGENT", logo);
    run_commands(editor, &bar);
    draw_file(editor, bar);
}

static const char *kind_of(const Level *level, const Cell *cell) {
    static const char *const kinds[] = {
        [CELL_WALL] = "wall", [CELL_FLOOR] = "floor", [CELL_DOOR] = "door", [CELL_EXIT] = "exit"};
    if (cell->lift) return "lift";
    if (cell->harm > 0) return "hazard";
    if (cell->kind != CELL_DOOR) return kinds[cell->kind];
    const Door *door = &level->doors[cell->door];
    return door->is_push_wall           ? "push wall"
           : door->waits != SIGNAL_NONE ? "gate"
                                        : kinds[CELL_DOOR];
}

static void draw_reading(const Editor *editor, Box box, Vec2 place) {
    const Level *level = editor_level(editor);
    const Cell *cell = level_cell_at(level, place);
    int column = floor_to_int(place.x), row = floor_to_int(place.y);
    if (column < 0 || row < 0 || column >= level->width || row >= level->height) return;
    Place source = level_cell_place(level, column, row); /* mends speak of lines and columns */
    char height[24] = "", text[120];
    if (cell->kind != CELL_WALL)
        snprintf(height, sizeof height, " at %.3g", (double)ground_height(level, place));
    snprintf(text, sizeof text, "%s%s   x %d  y %d   line %d, column %d", kind_of(level, cell),
             height, column, row, source.line, source.column);
    TextStyle style = widget_style(INK_QUIET, ALIGN_RIGHT);
    if (widget_text_width(&editor->widgets, text, style) < box.width)
        widget_text(&editor->widgets, box, text, style);
}

static void draw_tool_hints(const Editor *editor, Box *bar) {
    const Widgets *widgets = &editor->widgets;
    const Toolbox *toolbox = &editor->toolbox;
    if (!toolbox_makes_strokes(toolbox)) {
        widget_key_hint(widgets, bar, "Click",
                        toolbox->mode == MODE_THINGS ? "place or select" : "select");
        widget_key_hint(widgets, bar, "Right click", "delete");
        widget_key_hint(widgets, bar, "Shift", "no snapping");
    } else if (toolbox->picking) {
        widget_key_hint(widgets, bar, "Click", "pick what is there");
    } else {
        const JobType *job = &job_types[toolbox_job(toolbox)];
        widget_key_hint(widgets, bar, "Drag", job->label);
        widget_key_hint(widgets, bar, "Right drag", job_types[job->opposite].label);
        if (toolbox->shape == SHAPE_RECTANGLE) widget_key_hint(widgets, bar, "Shift", "rim only");
    }
    widget_key_hint(widgets, bar, "Ctrl+drag", "place the camera");
    widget_key_hint(widgets, bar, "Space+drag", "pan");
    widget_key_hint(widgets, bar, "Wheel", "zoom");
}

void footer_run(Editor *editor, Box box) {
    const Widgets *widgets = &editor->widgets;
    Box bar = {box.x + WIDGET_PADDING, box.y - WIDGET_GAP / 2, box.width - 2 * WIDGET_PADDING,
               box.height};
    if (widgets->hint) {
        TextStyle label = widget_style(INK_SODIUM, ALIGN_LEFT);
        float width = widget_text_width(widgets, widgets->hovered, label) + WIDGET_PADDING;
        widget_text(widgets, box_cut_left(&bar, width), widgets->hovered, label);
        widget_text(widgets, bar, widgets->hint, widget_style(INK_TEXT, ALIGN_LEFT));
    } else if (editor_level(editor) && editor->dialog == DIALOG_NONE) {
        draw_tool_hints(editor, &bar);
        if (box_contains(editor->view.box, widgets->gesture.pointer))
            draw_reading(editor, bar, plan_place(editor->view, widgets->gesture.pointer));
    }
}
