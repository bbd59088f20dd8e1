#include "ui/list.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define CONTENT_WIDTH 1040.0f /* at most */
#define LEAST_MARGIN 40.0f
#define LONE_WIDTH 860.0f /* with no side panel */
#define SIDE_SHARE 0.42f
#define HEADING_Y 66.0f
#define ROWS_TOP 132.0f
#define FOOT_HEIGHT 104.0f
#define ROW_PITCH 40.0f
#define ROW_GAP 4.0f
#define PADDING 18.0f
#define BAR_WIDTH 22.0f
#define BACK_WIDTH 130.0f
#define CONTROL_SHARE 0.42f /* of a row's width, for a choice or a slider */
#define CELLS_SHARE 0.7f
#define READOUT_WIDTH 84.0f /* of a slider's value */
#define ARROW_SIZE 6.0f
#define DISABLED_OPACITY 0.45f
#define INK_ROW 0xe6122a30
enum { ROWS_PER_NOTCH = 2 };

void list_begin(List *list, ListFrame frame) {
    list->frame = frame;
    list->count = 0;
}

ListRow *list_add(List *list, RowKind kind, int id, const char *label, const char *format, ...) {
    ListRow *row = &list->rows[list->count];
    list->count = min_int(list->count + 1, LIST_MOST_ROWS);
    *row = (ListRow){.kind = kind, .id = id};
    snprintf(row->label, sizeof row->label, "%s", label);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
    return row;
}

void list_add_heading(List *list, const char *label) {
    list_add(list, ROW_HEADING, 0, label, "%s", "");
}

static Box content_box(Vec2 canvas_size, bool has_side) {
    float width =
        min_float(has_side ? CONTENT_WIDTH : LONE_WIDTH, canvas_size.x - 2 * LEAST_MARGIN);
    float rows = floorf((canvas_size.y - ROWS_TOP - FOOT_HEIGHT) / ROW_PITCH);
    return (Box){(canvas_size.x - width) / 2, ROWS_TOP, width, max_float(rows, 1) * ROW_PITCH};
}

static Box side_panel(Vec2 canvas_size) {
    Box all = content_box(canvas_size, true);
    return (Box){all.x + all.width * (1 - SIDE_SHARE), all.y, all.width * SIDE_SHARE,
                 all.height - ROW_GAP};
}

Box list_side(Vec2 canvas_size) { return box_inset(side_panel(canvas_size), PADDING); }

typedef struct {
    Box all, rows, bar, back;
    int room; /* for so many rows */
} Layout;

static Layout layout_of(const List *list, Vec2 canvas_size) {
    Box all = content_box(canvas_size, list->frame.has_side), rows = all;
    rows.width = all.width * (list->frame.has_side ? 1 - SIDE_SHARE : 1) - BAR_WIDTH;
    return (Layout){all,
                    rows,
                    {rows.x + rows.width, rows.y, BAR_WIDTH, rows.height - ROW_GAP},
                    {all.x, all.y + all.height + PADDING, BACK_WIDTH, ROW_PITCH},
                    (int)(all.height / ROW_PITCH)};
}

static Box row_box(Layout layout, int place) {
    return (Box){layout.rows.x, layout.rows.y + (float)place * ROW_PITCH, layout.rows.width,
                 ROW_PITCH - ROW_GAP};
}

static Box control_box(const ListRow *row, Box box) {
    float width = box.width * (row->kind == ROW_CELLS ? CELLS_SHARE : CONTROL_SHARE);
    Box control = {box.x + box.width - PADDING - width, box.y, width, box.height};
    if (row->kind == ROW_SLIDER) control.width -= READOUT_WIDTH;
    return control;
}

static int cell_count(const ListRow *row) {
    int count = 1;
    for (const char *letter = row->value; *letter; letter++) count += *letter == '\t';
    return count;
}

/* The first from `start` on that is no heading, going round the ends; or -1. */
static int find_row(const List *list, int start, int way) {
    for (int tried = 0; tried < list->count; tried++) {
        int index = ((start + way * tried) % list->count + list->count) % list->count;
        if (list->rows[index].kind != ROW_HEADING) return index;
    }
    return -1;
}

static int chosen_index(const List *list, ListCursor cursor) {
    return find_row(list, min_int(cursor.row, list->count - 1), 1);
}

const ListRow *list_chosen(const List *list, ListCursor cursor) {
    int index = chosen_index(list, cursor);
    return index < 0 ? NULL : &list->rows[index];
}

/* Puts it on a row that exists, and that row in sight. */
static ListCursor settled(const List *list, ListCursor cursor, int room) {
    cursor.row = max_int(chosen_index(list, cursor), 0);
    cursor.top = clamp_int(cursor.top, cursor.row - room + 1, cursor.row);
    cursor.top = clamp_int(cursor.top, 0, max_int(list->count - room, 0));
    return cursor;
}

/* The choice is carried along, so as to stay in sight. */
static void scroll_to(const List *list, int room, int top, ListCursor *cursor) {
    cursor->top = clamp_int(top, 0, max_int(list->count - room, 0));
    int row = clamp_int(cursor->row, cursor->top, cursor->top + room - 1);
    cursor->row = find_row(list, row, row < cursor->row ? -1 : 1);
}

/* Keys keep a row in sight beyond the chosen one, which also uncovers its heading. */
static void step_rows(const List *list, int room, int step, ListCursor *cursor) {
    cursor->row = find_row(list, cursor->row + step, step);
    cursor->top = clamp_int(cursor->top, cursor->row - room + 2, max_int(cursor->row - 1, 0));
}

static float share_across(Box box, Vec2 pointer) { return (pointer.x - box.x) / box.width; }

/* Returns whether the pointer is on a row. */
static bool follow_pointer(const List *list, Layout layout, MenuInput input, ListCursor *cursor) {
    if (cursor->grip == GRIP_BAR) {
        float middle = (input.pointer.y - layout.bar.y) / layout.bar.height * (float)list->count;
        scroll_to(list, layout.room, (int)middle - layout.room / 2, cursor);
    }
    if (cursor->grip != GRIP_NONE || !box_contains(layout.rows, input.pointer)) return false;
    int index = cursor->top + (int)((input.pointer.y - layout.rows.y) / ROW_PITCH);
    if (index >= list->count || list->rows[index].kind == ROW_HEADING) return false;
    const ListRow *row = &list->rows[index];
    float share = share_across(control_box(row, layout.rows), input.pointer);
    cursor->row = index;
    cursor->column = (int)(max_float(share, 0) * (float)cell_count(row));
    return true;
}

/* `input.click` is a click on this row. */
static ListEvent work_row(const ListRow *row, Layout layout, MenuInput input, ListCursor *cursor) {
    const float reach = 0.05f; /* past a slider's ends */
    float share = share_across(control_box(row, layout.rows), input.pointer);
    bool picked = input.confirm || input.click;
    if (row->kind == ROW_CELLS)
        cursor->column = clamp_int(cursor->column + input.side, 0, cell_count(row) - 1);
    ListEvent event = {LIST_NOTHING, row->id, cursor->column, input.side, clamp_float(share, 0, 1)};
    if (input.clear) event.deed = LIST_CLEAR;
    if (input.clear || row->disabled) return event;
    if (row->kind == ROW_SLIDER && input.click && share > -reach && share < 1 + reach)
        cursor->grip = GRIP_SLIDER;
    if (row->kind == ROW_CHOICE && picked)
        event.step = input.click && share > 0 && share < 0.5f ? -1 : 1;
    if (row->kind == ROW_BUTTON || row->kind == ROW_CELLS)
        event.deed = picked ? LIST_PICK : LIST_NOTHING;
    else if (cursor->grip == GRIP_SLIDER && (input.click || input.pointer_moved))
        event.deed = LIST_SLIDE;
    else if (event.step)
        event.deed = LIST_STEP;
    return event;
}

ListEvent list_update(const List *list, MenuInput input, Vec2 canvas_size, ListCursor *cursor) {
    Layout layout = layout_of(list, canvas_size);
    if (input.back || (input.click && box_contains(layout.back, input.pointer)))
        return (ListEvent){.deed = LIST_BACK};
    if (!list_chosen(list, *cursor)) return (ListEvent){0};
    ListCursor before = *cursor = settled(list, *cursor, layout.room);
    if (!input.dragging) cursor->grip = GRIP_NONE;
    if (input.click && box_contains(layout.bar, input.pointer)) cursor->grip = GRIP_BAR;
    if (input.scroll)
        scroll_to(list, layout.room, cursor->top + ROWS_PER_NOTCH * input.scroll, cursor);
    /* A pointer that lies still must not fight the keys. */
    if (input.pointer_moved || input.click || input.scroll)
        input.click &= follow_pointer(list, layout, input, cursor);
    if (input.step) step_rows(list, layout.room, input.step, cursor);
    *cursor = settled(list, *cursor, layout.room);
    ListEvent event = work_row(&list->rows[cursor->row], layout, input, cursor);
    if (event.deed != LIST_NOTHING) return event;
    if (cursor->top != before.top) event.deed = LIST_SCROLL;
    if (cursor->row != before.row || cursor->column != before.column) event.deed = LIST_MOVE;
    return event;
}

/* What a row is drawn with. */
typedef struct {
    const Canvas *canvas;
    const Font *font;
    Ink ink, accent;
} Brush;

static void write_in(Brush brush, Box box, Align align, const char *text) {
    TextStyle style = theme_body(brush.ink, align);
    style.limit = box.width;
    Vec2 place = {box.x + box.width * (float)align / ALIGN_RIGHT, box_center(box).y};
    font_draw(brush.font, brush.canvas, place, text, style);
}

static void draw_choice(Brush brush, const ListRow *row, Box box) {
    float middle = box_center(box).y;
    shape_dart(brush.canvas, (Circle){{box.x + ARROW_SIZE, middle}, ARROW_SIZE}, 180, brush.accent);
    shape_dart(brush.canvas, (Circle){{box.x + box.width - ARROW_SIZE, middle}, ARROW_SIZE}, 0,
               brush.accent);
    write_in(brush, box_inset(box, 3 * ARROW_SIZE), ALIGN_CENTER, row->value);
}

static void draw_slider(Brush brush, const ListRow *row, Box box) {
    Box track = {box.x, box_center(box).y - 2, box.width, 4}, filled = track;
    filled.width *= clamp_float(row->share, 0, 1);
    canvas_fill(brush.canvas, track, ink_faded(brush.ink, 0.25f));
    canvas_fill(brush.canvas, filled, brush.accent);
    shape_slanted(brush.canvas, (Box){box.x + filled.width - 6, track.y - 7, 8, 18}, 4, brush.ink);
    write_in(brush, (Box){box.x + box.width + PADDING, box.y, READOUT_WIDTH - PADDING, box.height},
             ALIGN_RIGHT, row->value);
}

static void draw_cells(Brush brush, const ListRow *row, Box box, int lit_column) {
    int count = cell_count(row);
    const char *rest = row->value;
    for (int column = 0; column < count; column++) {
        char text[LIST_TEXT_BYTES];
        int length = (int)strcspn(rest, "\t");
        snprintf(text, sizeof text, "%.*s", length, rest);
        rest += length + 1;
        float width = box.width / (float)count;
        Box cell = box_inset((Box){box.x + (float)column * width, box.y, width, box.height}, 3);
        Brush own = brush;
        if (column == lit_column) {
            shape_panel(brush.canvas, cell, THEME_CHAMFER / 2, INK_NIGHT);
            own.ink = INK_TEXT;
        }
        write_in(own, box_inset(cell, ROW_GAP), ALIGN_CENTER, text);
    }
}

static void draw_heading_row(Brush brush, const ListRow *row, Box box) {
    TextStyle style = theme_label(brush.accent, ALIGN_LEFT);
    style.limit = box.width;
    font_draw(brush.font, brush.canvas, vec2(box.x, box.y + box.height - PADDING * 0.6f),
              row->label, style);
}

/* `column` is the chosen one, or -1 if the row is not chosen. */
static void draw_row(Brush brush, const ListRow *row, Box box, int column) {
    bool lit = column >= 0 && !row->disabled;
    Box inner = {box.x + PADDING, box.y, box.width - 2 * PADDING, box.height};
    Box control = control_box(row, box), label = inner;
    if (row->kind == ROW_BUTTON)
        control.width = min_float(font_width(brush.font, row->value, theme_body(0, ALIGN_LEFT)) + 1,
                                  inner.width / 2);
    if (row->kind == ROW_BUTTON) control.x = inner.x + inner.width - control.width;
    label.width = control.x - inner.x - PADDING;
    shape_panel(brush.canvas, box, THEME_CHAMFER * 0.7f, lit ? INK_SODIUM : INK_ROW);
    if (column >= 0 && !lit) shape_panel(brush.canvas, box, THEME_CHAMFER * 0.7f, INK_TRACK);
    brush.ink = lit ? INK_NIGHT : ink_faded(INK_TEXT, row->disabled ? DISABLED_OPACITY : 1);
    if (lit || row->disabled) brush.accent = brush.ink;
    write_in(brush, label, ALIGN_LEFT, row->label);
    if (row->ink && !lit) brush.ink = row->ink;
    if (row->kind == ROW_BUTTON) write_in(brush, control, ALIGN_RIGHT, row->value);
    if (row->kind == ROW_CHOICE) draw_choice(brush, row, control);
    if (row->kind == ROW_SLIDER) draw_slider(brush, row, control);
    if (row->kind == ROW_CELLS) draw_cells(brush, row, control, column);
}

static void draw_bar(Brush brush, Layout layout, int top, int count) {
    Box track = {box_center(layout.bar).x - 2, layout.bar.y, 4, layout.bar.height}, thumb = track;
    thumb.y += track.height * (float)top / (float)count;
    thumb.height *= (float)layout.room / (float)count;
    canvas_fill(brush.canvas, track, INK_TRACK);
    canvas_fill(brush.canvas, thumb, brush.accent);
}

static void draw_frame(Brush brush, ListFrame frame, Layout layout) {
    const Canvas *canvas = brush.canvas;
    TextStyle style = theme_heading(36, INK_TEXT, ALIGN_LEFT);
    float width = font_width(brush.font, frame.heading, style), gap = 2 * PADDING;
    canvas_fade(canvas, (Box){0, 0, canvas->width, canvas->height}, INK_NIGHT, 0.9f, 0.7f);
    font_draw(brush.font, canvas, vec2(layout.all.x, HEADING_Y), frame.heading, style);
    theme_stripes(canvas, (Box){layout.all.x, HEADING_Y + 32, width, 7}, brush.accent);
    if (frame.has_side)
        shape_panel(canvas, side_panel(vec2(canvas->width, canvas->height)), THEME_CHAMFER,
                    INK_ROW);
    menu_draw_button(canvas, brush.font, layout.back, "BACK", false);
    brush.ink = INK_QUIET;
    Box caption = {layout.all.x + width + gap, HEADING_Y, layout.all.width - width - gap, PADDING};
    if (frame.caption) write_in(brush, caption, ALIGN_RIGHT, frame.caption);
}

void list_draw(const List *list, ListCursor cursor, const Canvas *canvas, const Font *font) {
    Layout layout = layout_of(list, vec2(canvas->width, canvas->height));
    Brush brush = {canvas, font, INK_TEXT, list->frame.accent};
    cursor = settled(list, cursor, layout.room);
    draw_frame(brush, list->frame, layout);
    for (int index = cursor.top; index < min_int(list->count, cursor.top + layout.room); index++) {
        const ListRow *row = &list->rows[index];
        Box box = row_box(layout, index - cursor.top);
        if (row->kind == ROW_HEADING)
            draw_heading_row(brush, row, box);
        else
            draw_row(brush, row, box, index == cursor.row ? cursor.column : -1);
    }
    if (list->count > layout.room) draw_bar(brush, layout, cursor.top, list->count);
    const ListRow *chosen = list_chosen(list, cursor);
    if (!chosen || !chosen->help) return;
    TextStyle style = theme_body(INK_QUIET, ALIGN_LEFT);
    Box help = {layout.back.x + BACK_WIDTH + 1.5f * PADDING, layout.back.y,
                layout.all.width - BACK_WIDTH - 1.5f * PADDING, 2 * ROW_PITCH};
    help.y += (ROW_PITCH - theme_paragraph(NULL, font, help, chosen->help, style)) / 2;
    theme_paragraph(canvas, font, help, chosen->help, style);
}
