#include "ui/hints.h"

#include "base/names.h"
#include "sim/rules.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <stdio.h>
#include <string.h>

/* Slower than reading at ease, since the reader may be under fire. */
enum { NOTICING_TICKS = 5 * TICKS_PER_SECOND / 2, TICKS_A_BYTE = 4, FADE_TICKS = 12 };

#define HINT_SIZE 17.0f
#define WIDEST_LINE 1100.0f
#define ABOVE_THE_GAUGES 140.0f
#define TALLEST_PANEL 150.0f /* a text that needs more is set smaller */
#define SHRINKING 0.85f
#define PANEL_GAP 6.0f
#define INK_CAP_SIDE 0xff6f9094

/* In heights of a capital. */
#define LINE_HEIGHT 2.0f
#define WORD_SPACE 0.62f
#define SIDE_PADDING 1.1f
#define END_PADDING 0.3f
#define CAP_HEIGHT 1.7f
#define CAP_PADDING 0.45f
#define CAP_MARGIN 0.12f
#define CAP_DEPTH 0.16f
#define CAP_LETTERS 0.85f

static void remove_hint(Hints *hints, int index) {
    hints->count--;
    memmove(hints->queue + index, hints->queue + index + 1,
            (size_t)(hints->count - index) * sizeof(Hint));
}

void hints_add(Hints *hints, const char *text, Ink ink) {
    Hint hint = {.ink = ink};
    snprintf(hint.text, sizeof hint.text, "%s", text + strspn(text, " "));
    if (!hint.text[0]) return;
    hint.lifetime = NOTICING_TICKS + TICKS_A_BYTE * (int)strlen(hint.text);
    for (Hint *old = hints->queue; old < hints->queue + hints->count; old++) {
        if (strcmp(old->text, hint.text) != 0) continue;
        old->age = min_int(old->age, FADE_TICKS);
        return;
    }
    if (hints->count == HINTS_KEPT) remove_hint(hints, 0);
    hints->queue[hints->count++] = hint;
}

void hints_tick(Hints *hints) {
    for (int index = min_int(hints->count, HINTS_SHOWN) - 1; index >= 0; index--)
        if (++hints->queue[index].age >= hints->queue[index].lifetime) remove_hint(hints, index);
}

/* A word or a key cap. */
typedef struct {
    char text[HINT_BYTES];
    bool is_cap;
    float width, space_after;
    const char *next; /* the rest of the hint */
} Piece;

/* The binding, if `text` begins with an action in braces. */
static const char *binding_at(KeyNamer namer, const char *text) {
    size_t length = strcspn(text, "}");
    if (!namer.name || text[0] != '{' || !text[length]) return NULL;
    char action[HINT_BYTES];
    snprintf(action, sizeof action, "%.*s", (int)length - 1, text + 1);
    return namer.name(namer.context, action);
}

/* The four ways of one stick or pad, side by side, need only its name: "Left stick". Returns the
 * text after them, or NULL if they are not there. */
static const char *name_cross(KeyNamer namer, const char *text, char name[HINT_BYTES]) {
    static const char *const ways[] = {"up", "down", "left", "right"};
    for (int count = 0; count < COUNT_OF(ways); count++) {
        text += strspn(text, " ");
        const char *binding = binding_at(namer, text);
        const char *way = binding ? strrchr(binding, ' ') : NULL;
        if (!way || names_find(NAMES_OF(ways), way + 1) < 0) return NULL;
        if (count == 0) snprintf(name, HINT_BYTES, "%.*s", (int)(way - binding), binding);
        if (strncmp(binding, name, (size_t)(way - binding)) != 0) return NULL;
        text = strchr(text, '}') + 1;
    }
    return text;
}

static TextStyle cap_style(TextStyle style) {
    return (TextStyle){.size = CAP_LETTERS * style.size,
                       .ink = (style.ink & 0xff000000) | (INK_NIGHT & 0xffffff),
                       .align = ALIGN_CENTER,
                       .weight = 0.35f};
}

static Piece piece_at(HintPen pen, const char *text, TextStyle style) {
    const char *binding = binding_at(pen.namer, text);
    Piece piece = {.is_cap = binding != NULL, .next = text};
    if (binding) {
        piece.next = name_cross(pen.namer, text, piece.text);
        if (!piece.next) {
            snprintf(piece.text, sizeof piece.text, "%s", binding);
            piece.next = strchr(text, '}') + 1;
        }
        float letters = font_width(pen.font, piece.text, cap_style(style));
        piece.width = max_float(letters + 2 * CAP_PADDING * style.size, CAP_HEIGHT * style.size) +
                      2 * CAP_MARGIN * style.size;
    } else {
        while (*piece.next && *piece.next != ' ' && !binding_at(pen.namer, piece.next))
            piece.next++;
        snprintf(piece.text, sizeof piece.text, "%.*s", (int)(piece.next - text), text);
        piece.width = font_width(pen.font, piece.text, style);
    }
    if (*piece.next == ' ') piece.space_after = WORD_SPACE * style.size;
    piece.next += strspn(piece.next, " ");
    return piece;
}

typedef struct {
    const char *end;
    float width;
} Line;

/* As much as fits the style's limit. A word that is wider than that by itself shrinks to fit. */
static Line line_at(HintPen pen, const char *text, TextStyle style) {
    Line line = {text, 0};
    for (float space = 0; *line.end;) {
        Piece piece = piece_at(pen, line.end, style);
        if (line.end > text && line.width + space + piece.width > style.limit) break;
        line = (Line){piece.next, line.width + space + piece.width};
        space = piece.space_after;
    }
    return line;
}

static void draw_cap(HintPen pen, const Piece *piece, Vec2 left, TextStyle style) {
    float opacity = (float)(style.ink >> 24) / UINT8_MAX, margin = CAP_MARGIN * style.size;
    Box cap = {left.x + margin, left.y - CAP_HEIGHT * style.size / 2, piece->width - 2 * margin,
               CAP_HEIGHT * style.size};
    canvas_fill(pen.canvas, cap, ink_faded(INK_CAP_SIDE, opacity));
    cap.height -= CAP_DEPTH * style.size;
    canvas_fill(pen.canvas, cap, ink_faded(INK_TEXT, opacity));
    font_draw(pen.font, pen.canvas, box_center(cap), piece->text, cap_style(style));
}

/* Returns the rest of the text. */
static const char *draw_line(HintPen pen, const char *text, float middle, TextStyle style) {
    Line line = line_at(pen, text, style);
    Vec2 place = vec2((pen.canvas->width - line.width) / 2, middle);
    while (text < line.end) {
        Piece piece = piece_at(pen, text, style);
        if (piece.is_cap)
            draw_cap(pen, &piece, place, style);
        else
            font_draw(pen.font, pen.canvas, place, piece.text, style);
        place.x += piece.width + piece.space_after;
        text = piece.next;
    }
    return text;
}

/* The font draws capitals of whole pixels, so words must be measured at such a size. */
static TextStyle style_of(const Canvas *canvas, float size, Ink ink) {
    float room = canvas->width - 2 * (THEME_MARGIN + SIDE_PADDING * size);
    return (TextStyle){.size = canvas_snap(canvas, size),
                       .ink = ink,
                       .weight = 0.1f,
                       .limit = min_float(room, WIDEST_LINE)};
}

static Box panel_of(HintPen pen, const char *text, float size, float bottom) {
    float width = 0, height = 2 * END_PADDING * size;
    for (Line line = {text, 0}; *line.end; height += LINE_HEIGHT * size) {
        line = line_at(pen, line.end, style_of(pen.canvas, size, 0));
        width = max_float(width, line.width + 2 * SIDE_PADDING * size);
    }
    return (Box){(pen.canvas->width - width) / 2, bottom - height, width, height};
}

float hints_draw_text(HintPen pen, const char *text, float size, Ink ink, float bottom) {
    Box box = panel_of(pen, text, size, bottom);
    while (box.height > TALLEST_PANEL) {
        size *= SHRINKING;
        box = panel_of(pen, text, size, bottom);
    }
    TextStyle style = style_of(pen.canvas, size, ink);
    shape_panel(pen.canvas, box, THEME_CHAMFER,
                ink_faded(INK_PANEL, (float)(ink >> 24) / UINT8_MAX));
    for (int row = 0; *text; row++)
        text = draw_line(pen, text,
                         box.y + (END_PADDING + ((float)row + 0.5f) * LINE_HEIGHT) * size, style);
    return box.y;
}

void hints_draw(const Hints *hints, HintPen pen) {
    float bottom = pen.canvas->height - ABOVE_THE_GAUGES;
    for (int index = min_int(hints->count, HINTS_SHOWN) - 1; index >= 0; index--) {
        const Hint *hint = &hints->queue[index];
        Ink ink = ink_faded(hint->ink, (float)(hint->lifetime - hint->age) / FADE_TICKS);
        bottom = hints_draw_text(pen, hint->text, HINT_SIZE, ink, bottom) - PANEL_GAP;
    }
}
