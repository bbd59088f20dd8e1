#include "ui/page.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#define CONTENT_WIDTH 1040.0f /* at most */
#define LEAST_MARGIN 48.0f
#define COLUMN_WIDTH 390.0f
#define TABLE_WIDTH 370.0f
#define ROW_HEIGHT 34.0f
#define TALLY_WIDTH 440.0f
#define TALLY_ROW_HEIGHT 62.0f
#define NOTE_HEIGHT 100.0f
#define PADDING 24.0f
/* Heights, measured from the middle of the frame. */
#define HEADING_Y (-130.0f)
#define STRIPES_Y (-86.0f)
#define CAPTION_Y (-52.0f)
#define MENU_Y (-4.0f)
#define LOGO_Y (-142.0f)

PageRow *page_add_row(Page *page, const char *name, const char *format, ...) {
    assert(page->row_count < PAGE_MAX_ROWS);
    PageRow *row = &page->rows[page->row_count++];
    row->name = name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(row->value, sizeof row->value, format, arguments);
    va_end(arguments);
    return row;
}

static Vec2 origin_of(Vec2 canvas_size) {
    return vec2(max_float((canvas_size.x - CONTENT_WIDTH) / 2, LEAST_MARGIN), canvas_size.y / 2);
}

/* A long menu lifts its heading. */
static Vec2 column_of(const Page *page, Vec2 canvas_size) {
    const int items_below_middle = 4;
    float lift = menu_item_box((Menu){0}, max_int(page->item_count - items_below_middle, 0)).y / 2;
    return vec2_add(origin_of(canvas_size), vec2(0, -lift));
}

Menu page_menu(const Page *page, Vec2 canvas_size) {
    return (Menu){vec2_add(column_of(page, canvas_size), vec2(0, MENU_Y)), page->labels,
                  page->item_count};
}

Box page_side(Vec2 canvas_size) {
    Vec2 origin = origin_of(canvas_size);
    float left = origin.x + COLUMN_WIDTH + PADDING, top = origin.y + LOGO_Y - PADDING;
    return (Box){left, top, canvas_size.x - origin.x - left, canvas_size.y - top - LEAST_MARGIN};
}

/* The name, underlined by a laser that just touches a pillar. */
static void draw_logo(const Canvas *canvas, const Font *font, Vec2 origin) {
    const float size = 78, radius = 58, thickness = 7, gap = 26, overshoot = 110;
    TextStyle style = theme_heading(size, INK_TEXT, ALIGN_LEFT);
    style.weight = 0.55f;
    float line = origin.y + LOGO_Y + size / 2 + 18;
    float right = origin.x + font_width(font, "TANGENT", style) + size * THEME_SLANT;
    Circle pillar = {{right + gap + radius, line - radius - thickness / 2}, radius};
    Box beam = {origin.x, line - 1, pillar.center.x - origin.x, 3};
    Box tail = {pillar.center.x, beam.y, overshoot, beam.height};
    font_draw(font, canvas, vec2(origin.x, origin.y + LOGO_Y), "TANGENT", style);
    shape_ring(canvas, pillar, thickness, INK_SODIUM);
    canvas_fill(canvas, beam, INK_DANGER);
    canvas_fade(canvas, tail, INK_DANGER, 1, 0);
    shape_disc(canvas, (Circle){{pillar.center.x, line}, 2 * thickness},
               ink_faded(INK_DANGER, 0.3f));
    shape_disc(canvas, (Circle){{pillar.center.x, line}, 0.8f * thickness}, INK_TEXT);
}

static void draw_heading(const Page *page, const Canvas *canvas, const Font *font, Vec2 origin) {
    TextStyle style = theme_heading(50, INK_TEXT, ALIGN_LEFT);
    style.limit = COLUMN_WIDTH;
    font_draw(font, canvas, vec2(origin.x, origin.y + HEADING_Y), page->heading, style);
    Box stripes = {origin.x, origin.y + STRIPES_Y, font_width(font, page->heading, style), 8};
    theme_stripes(canvas, stripes, page->accent);
}

static void draw_badge(const Canvas *canvas, const Font *font, Vec2 left, const char *badge) {
    const float height = 20, margin = 10;
    TextStyle style = theme_label(INK_NIGHT, ALIGN_LEFT);
    style.size = 10;
    Box box = {left.x, left.y - height / 2, font_width(font, badge, style) + 2 * margin, height};
    shape_slanted(canvas, box, height * THEME_SLANT, INK_HAZARD);
    font_draw(font, canvas, vec2(left.x + margin + 2, left.y), badge, style);
}

static void draw_row(const Page *page, const PageRow *row, const Canvas *canvas, const Font *font,
                     Box box) {
    const float gauge = 3, tally_size = 22;
    float middle = box_center(box).y;
    TextStyle name = theme_body(INK_QUIET, ALIGN_LEFT);
    TextStyle value = page->is_tally ? theme_heading(tally_size, INK_TEXT, ALIGN_RIGHT)
                                     : theme_body(INK_TEXT, ALIGN_RIGHT);
    float name_width = font_width(font, row->name, name) + PADDING / 2;
    value.limit = box.width - name_width;
    canvas_fill(canvas, (Box){box.x, canvas_snap(canvas, box.y), box.width, 1 / canvas->scale},
                INK_TRACK);
    font_draw(font, canvas, vec2(box.x, middle), row->name, name);
    font_draw(font, canvas, vec2(box.x + box.width, middle), row->value, value);
    if (row->badge) draw_badge(canvas, font, vec2(box.x + name_width, middle), row->badge);
    canvas_fill(
        canvas,
        (Box){box.x, box.y + box.height - gauge, box.width * min_float(row->share, 1), gauge},
        page->accent);
}

static void draw_table(const Page *page, const Canvas *canvas, const Font *font, Vec2 origin) {
    float pitch = page->is_tally ? TALLY_ROW_HEIGHT : ROW_HEIGHT;
    float width = min_float(page->is_tally ? TALLY_WIDTH : TABLE_WIDTH,
                            canvas->width - 2 * origin.x - COLUMN_WIDTH);
    TextStyle note_style = theme_body(INK_TEXT, ALIGN_LEFT);
    Box note = {.height = page->note ? NOTE_HEIGHT : 0};
    float height = (float)page->row_count * pitch + ROW_HEIGHT + PADDING + note.height;
    Box box = {canvas->width - origin.x - width, origin.y - height / 2, width, height};
    Box row = {box.x + PADDING, box.y + PADDING / 2 + ROW_HEIGHT, width - 2 * PADDING, pitch};
    shape_panel(canvas, box, THEME_CHAMFER, INK_PANEL);
    canvas_fill(canvas, (Box){box.x, box.y, box.width - THEME_CHAMFER, 2}, page->accent);
    font_draw(font, canvas, vec2(row.x, row.y - ROW_HEIGHT / 2), page->table_title,
              theme_label(page->accent, ALIGN_LEFT));
    for (int index = 0; index < page->row_count; index++) {
        draw_row(page, &page->rows[index], canvas, font, row);
        row.y += pitch;
    }
    note = (Box){row.x, row.y + PADDING / 2, row.width, note.height};
    if (page->note) theme_paragraph(canvas, font, note, page->note, note_style);
}

void page_draw(const Page *page, int selected, const Canvas *canvas, const Font *font) {
    const float dim_left = 0.9f, dim_right = 0.55f;
    Vec2 size = vec2(canvas->width, canvas->height), origin = column_of(page, size);
    TextStyle caption = theme_body(INK_TEXT, ALIGN_LEFT);
    caption.size = 16;
    caption.limit = page->heading ? COLUMN_WIDTH : 0;
    canvas_fade(canvas, (Box){0, 0, canvas->width, canvas->height}, INK_NIGHT, dim_left,
                page->heading ? dim_right : 0);
    if (page->heading)
        draw_heading(page, canvas, font, origin);
    else
        draw_logo(canvas, font, origin);
    font_draw(font, canvas, vec2(origin.x, origin.y + CAPTION_Y), page->caption, caption);
    menu_draw(page_menu(page, size), selected, canvas, font);
    if (page->row_count > 0) draw_table(page, canvas, font, origin_of(size));
}
