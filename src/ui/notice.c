#include "ui/notice.h"

#include "base/folder.h"
#include "base/utf8.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <string.h>

#define FADE_SECONDS 0.4f
#define PADDING 18.0f
#define HEAD_HEIGHT 44.0f
#define STRIPES_HEIGHT 5.0f
#define LINE_HEIGHT 22.0f
#define TEXT_SIZE 12.0f
#define GAP 10.0f
#define QUOTE_PITCH 11.0f /* every character of a quote is this wide, as in an editor */
#define QUOTE_HEIGHT 32.0f
#define CARET_SIZE 5.0f
#define INK_NOTICE 0xf0071619
enum { LINE_BYTES = 256, MOST_LINES = 8, MOST_SHOWN = 3 };

/* With no canvas it only moves down, which measures what it would draw. */
typedef struct {
    const Canvas *canvas;
    const Font *font;
    float left, width, y;
    float opacity;
    Ink accent;
} Pen;

void notice_clear(Notice *notice) {
    diagnostics_free(&notice->findings);
    *notice = (Notice){0};
}

bool notice_age(Notice *notice, float seconds) {
    if (!notice->title) return false;
    notice->seconds_left -= seconds;
    if (notice->seconds_left <= 0) notice_clear(notice);
    return notice->seconds_left < FADE_SECONDS;
}

static TextStyle style_of(const Pen *pen, Ink ink, Align align) {
    return (TextStyle){.size = TEXT_SIZE, .ink = ink_faded(ink, pen->opacity), .align = align};
}

static void write_paragraph(Pen *pen, const char *text, Ink ink) {
    Box box = {pen->left, pen->y, pen->width, MOST_LINES * LINE_HEIGHT};
    pen->y += theme_paragraph(pen->canvas, pen->font, box, text, style_of(pen, ink, ALIGN_LEFT));
}

static void draw_caret(const Pen *pen, Vec2 foot) {
    Vec2 corners[] = {{foot.x - CARET_SIZE, foot.y},
                      {foot.x + CARET_SIZE, foot.y},
                      {foot.x, foot.y - CARET_SIZE}};
    Box cell = {foot.x - QUOTE_PITCH / 2 - 1, foot.y - QUOTE_HEIGHT, QUOTE_PITCH + 2, QUOTE_HEIGHT};
    canvas_fill(pen->canvas, cell, ink_faded(pen->accent, pen->opacity / 3));
    shape_polygon(pen->canvas, corners, COUNT_OF(corners), ink_faded(pen->accent, pen->opacity));
}

/* The line, or a window on it round the column. */
static void draw_quote(const Pen *pen, Place place, Box box) {
    int room = (int)(box.width / QUOTE_PITCH) - 2;
    int first = place.column <= room ? 1 : place.column - room / 2;
    float x = box.x + (1.5f - (float)first) * QUOTE_PITCH;
    TextStyle style = style_of(pen, INK_TEXT, ALIGN_CENTER);
    style.limit = QUOTE_PITCH;
    canvas_fill(pen->canvas, box, ink_faded(INK_NIGHT, pen->opacity));
    draw_caret(pen, vec2(x + (float)place.column * QUOTE_PITCH, box.y + box.height));
    const char *text = place.text;
    for (int column = 1; *text && column < first + room; column++) {
        const char *start = text;
        char character[sizeof(uint32_t) + 1] = "";
        if (utf8_next(&text) == '\t' || column < first) continue;
        memcpy(character, start, (size_t)(text - start));
        font_draw(pen->font, pen->canvas,
                  vec2(x + (float)column * QUOTE_PITCH, box_center(box).y - 1), character, style);
    }
}

static void write_finding(Pen *pen, const Finding *finding) {
    Place place = finding->place;
    char where[LINE_BYTES];
    if (place.line > 0)
        snprintf(where, sizeof where, "%s:%d:%d", path_name(place.path), place.line, place.column);
    else
        snprintf(where, sizeof where, "%s", path_name(place.path));
    write_paragraph(pen, where, pen->accent);
    write_paragraph(pen, finding->message, INK_TEXT);
    if (place.line > 0 && place.text) {
        if (pen->canvas)
            draw_quote(pen, place, (Box){pen->left, pen->y + GAP / 2, pen->width, QUOTE_HEIGHT});
        pen->y += QUOTE_HEIGHT + GAP;
    }
    if (finding->mend) write_paragraph(pen, finding->mend, INK_CYAN);
    pen->y += GAP;
}

static bool would_fit(Pen pen, const Finding *finding, float bottom) {
    pen.canvas = NULL;
    write_finding(&pen, finding);
    return pen.y + LINE_HEIGHT + GAP <= bottom;
}

/* The first is written even if it does not fit. */
static void write_findings(Pen *pen, const Diagnostics *findings, float bottom) {
    Severity severity = findings->errors > 0 ? SEVERITY_ERROR : SEVERITY_WARNING;
    int total = findings->errors > 0 ? findings->errors : findings->warnings, shown = 0;
    for (int index = 0; index < findings->count && shown < MOST_SHOWN; index++) {
        const Finding *finding = &findings->findings[index];
        if (finding->severity != severity) continue;
        if (shown > 0 && !would_fit(*pen, finding, bottom)) break;
        write_finding(pen, finding);
        shown++;
    }
    if (shown == total) return;
    char more[LINE_BYTES];
    snprintf(more, sizeof more, "and %d more, listed in the terminal", total - shown);
    write_paragraph(pen, more, INK_QUIET);
    pen->y += GAP;
}

static void draw_head(const Pen *pen, const Notice *notice, Box box) {
    float middle = box.y + (HEAD_HEIGHT + STRIPES_HEIGHT) / 2;
    TextStyle title = theme_label(ink_faded(pen->accent, pen->opacity), ALIGN_LEFT);
    TextStyle remark = style_of(pen, INK_QUIET, ALIGN_RIGHT);
    remark.limit = pen->width - font_width(pen->font, notice->title, title) - GAP;
    shape_panel(pen->canvas, box, THEME_CHAMFER, ink_faded(INK_NOTICE, pen->opacity));
    theme_stripes(pen->canvas, (Box){box.x, box.y, box.width - THEME_CHAMFER, STRIPES_HEIGHT},
                  title.ink);
    font_draw(pen->font, pen->canvas, vec2(pen->left, middle), notice->title, title);
    if (notice->remark)
        font_draw(pen->font, pen->canvas, vec2(pen->left + pen->width, middle), notice->remark,
                  remark);
}

static float head_width(const Pen *pen, const Notice *notice) {
    float title = font_width(pen->font, notice->title, theme_label(INK_TEXT, ALIGN_LEFT));
    if (!notice->remark) return title;
    return title + PADDING +
           font_width(pen->font, notice->remark, style_of(pen, INK_TEXT, ALIGN_LEFT));
}

Box notice_draw(const Notice *notice, const Canvas *canvas, const Font *font, Box area) {
    if (!notice->title) return area;
    float bottom = area.y + area.height;
    Pen pen = {.font = font,
               .left = area.x + PADDING,
               .width = area.width - 2 * PADDING,
               .y = area.y + HEAD_HEIGHT,
               .opacity = min_float(notice->seconds_left / FADE_SECONDS, 1),
               .accent = notice->accent};
    if (notice->findings.count == 0) pen.width = min_float(pen.width, head_width(&pen, notice));
    Pen measure = pen;
    write_findings(&measure, &notice->findings, bottom);
    pen.canvas = canvas;
    draw_head(&pen, notice, (Box){area.x, area.y, pen.width + 2 * PADDING, measure.y - area.y});
    write_findings(&pen, &notice->findings, bottom);
    return (Box){area.x, pen.y + GAP, area.width, bottom - pen.y - GAP};
}

void notice_draw_prompt(const Canvas *canvas, const Font *font, const char *word,
                        const char *text) {
    TextStyle label = theme_label(INK_HAZARD, ALIGN_LEFT), body = theme_body(INK_TEXT, ALIGN_RIGHT);
    body.size = TEXT_SIZE;
    float width = font_width(font, word, label) + font_width(font, text, body) + 3 * PADDING;
    Box box = {(canvas->width - width) / 2, canvas->height - THEME_MARGIN - HEAD_HEIGHT, width,
               HEAD_HEIGHT};
    shape_panel(canvas, box, THEME_CHAMFER, INK_PANEL);
    font_draw(font, canvas, vec2(box.x + PADDING, box_center(box).y), word, label);
    font_draw(font, canvas, vec2(box.x + width - PADDING, box_center(box).y), text, body);
}
