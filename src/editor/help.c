/* Every control, on one page. */
#include "editor/parts.h"

#define KEY_COLUMN 136.0f
#define ROW_HEIGHT 18.0f

/* A row with no keys is a heading. */
typedef struct {
    const char *keys, *meaning;
} Row;

static const Row editing[] = {
    {NULL, "PAINTING"},
    {"1 to 8", "A page of the palette"},
    {"B, L, R, F", "Brush, line, rectangle, fill"},
    {"Drag", "Paint, past the edge too"},
    {"Right drag", "The opposite: dig, build or lower"},
    {"Shift", "Only the rim of a rectangle"},
    {"I", "Pick what is in a cell"},
    {"K", "Repaint only"},
    {"Esc", "Cancel a drag"},
    {NULL, "THINGS"},
    {"Click", "Place or select"},
    {"Drag", "Move; with Shift, no snapping"},
    {"Drag the knob", "Turn, or resize a pillar or tank"},
    {"T", "Turn by 45 degrees"},
    {"Ctrl+D", "Copy to the pointer"},
    {"Del or right click", "Delete"},
    {"On a slider", "Wheel steps; right click resets"},
};

static void run_column(const Widgets *widgets, Box rest, const Row *rows, int count) {
    for (const Row *row = rows; row < rows + count; row++) {
        if (!row->keys) {
            widget_heading(widgets, &rest, row->meaning, INK_SODIUM);
            continue;
        }
        Box line = box_cut_top(&rest, ROW_HEIGHT);
        widget_text(widgets, box_cut_left(&line, KEY_COLUMN), row->keys,
                    widget_style(INK_TEXT, ALIGN_LEFT));
        widget_text(widgets, line, row->meaning, widget_style(INK_QUIET, ALIGN_LEFT));
    }
}

void help_run(Editor *editor, Box box) {
    const Row viewing[] = {
        {NULL, "TOP VIEW"},
        {"Wheel, Home", "Zoom, and fit the level"},
        {"Space+drag", "Pan, as the middle button does"},
        {"Ctrl+drag", "Place and aim the camera"},
        {"O, C", "Show the route, and cover"},
        {NULL, "3D VIEW"},
        {editor->options.flying_keys, "Fly; faster with Shift"},
        {editor->options.rising_keys, "Down and up"},
        {"Drag or arrows", "Look"},
        {"Tab", "Swap the two views"},
        {NULL, "THE LEVEL"},
        {"F5", "Play from the camera; Esc returns"},
        {"Shift+F5", "Play from the start"},
        {"Ctrl+Z, Ctrl+Y", "Undo and redo"},
        {"Ctrl+S", "Save; with Shift, under a new name"},
        {"F11", "Full screen"},
        {"Ctrl+Q", "Quit"},
    };
    Box left = box_cut_share(&box, 2);
    left.width -= THEME_MARGIN;
    run_column(&editor->widgets, left, editing, COUNT_OF(editing));
    run_column(&editor->widgets, box, viewing, COUNT_OF(viewing));
}
