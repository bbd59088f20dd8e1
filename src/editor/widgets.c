#include "editor/widgets.h"

#include "ui/shapes.h"

#include <stdio.h>
#include <string.h>

enum { KEY_NAME_BYTES = 24, LINE_BYTES = 256 };
#define KEY_SIZE 8.0f
#define HEADING_HEIGHT 20.0f
#define CAP_HEIGHT 18.0f
#define TILE_RIM 3.0f
#define INK_SLIDER 0xff1d6670

Box box_cut_top(Box *rest, float height) {
    Box slice = {rest->x, rest->y, rest->width, height};
    rest->y += height + WIDGET_GAP;
    rest->height -= height + WIDGET_GAP;
    return slice;
}

Box box_cut_bottom(Box *rest, float height) {
    rest->height -= height + WIDGET_GAP;
    return (Box){rest->x, rest->y + rest->height + WIDGET_GAP, rest->width, height};
}

Box box_cut_left(Box *rest, float width) {
    Box slice = {rest->x, rest->y, width, rest->height};
    rest->x += width + WIDGET_GAP;
    rest->width -= width + WIDGET_GAP;
    return slice;
}

Box box_cut_right(Box *rest, float width) {
    rest->width -= width + WIDGET_GAP;
    return (Box){rest->x + rest->width + WIDGET_GAP, rest->y, width, rest->height};
}

Box box_cut_share(Box *rest, int count) {
    return box_cut_left(rest, (rest->width + WIDGET_GAP) / (float)count - WIDGET_GAP);
}

static Box padded(Box box) {
    return (Box){box.x + WIDGET_PADDING, box.y, box.width - 2 * WIDGET_PADDING, box.height};
}

static bool is_at(Vec2 corner, Box box) { return corner.x == box.x && corner.y == box.y; }

bool widget_hover(Widgets *widgets, Box box, const char *label, const char *hint) {
    if (!box_contains(box, widgets->gesture.pointer)) return false;
    widgets->hovered = label;
    widgets->hint = hint;
    return true;
}

float widget_text_width(const Widgets *widgets, const char *text, TextStyle style) {
    style.size = canvas_snap(&widgets->canvas, style.size);
    return font_width(widgets->font, text, style);
}

void widget_text(const Widgets *widgets, Box box, const char *text, TextStyle style) {
    Canvas canvas = canvas_clipped(&widgets->canvas, box_inset(box, -WIDGET_GAP / 2));
    if (canvas.clip.left == canvas.clip.right) return;
    Vec2 place = vec2(box.x + box.width * (float)style.align / 2, box_center(box).y);
    font_draw(widgets->font, &canvas, place, text, style);
}

/* Copies as many words as fit, and at least one. Returns what is left. */
static const char *take_line(const Widgets *widgets, const char *text, TextStyle style, float width,
                             char line[LINE_BYTES]) {
    int length = 0;
    while (text[length]) {
        int longer = length + 1 + (int)strcspn(text + length + 1, " ");
        snprintf(line, LINE_BYTES, "%.*s", longer, text);
        if (length > 0 && (longer >= LINE_BYTES || widget_text_width(widgets, line, style) > width))
            break;
        length = longer;
    }
    snprintf(line, LINE_BYTES, "%.*s", length, text);
    return text + length + strspn(text + length, " ");
}

void widget_paragraph(const Widgets *widgets, Box *rest, const char *text, TextStyle style) {
    while (*text && rest->height >= WIDGET_LINE - WIDGET_GAP) {
        char line[LINE_BYTES];
        text = take_line(widgets, text, style, rest->width, line);
        widget_text(widgets, box_cut_top(rest, WIDGET_LINE - WIDGET_GAP), line, style);
    }
}

float widget_paragraph_height(const Widgets *widgets, float width, const char *text,
                              TextStyle style) {
    int lines = 0;
    for (char line[LINE_BYTES]; *text; lines++) text = take_line(widgets, text, style, width, line);
    return (float)lines * WIDGET_LINE;
}

void widget_heading(const Widgets *widgets, Box *rest, const char *text, Ink ink) {
    Box row = box_cut_top(rest, HEADING_HEIGHT);
    TextStyle style = theme_label(ink, ALIGN_LEFT);
    style.size = widget_style(ink, ALIGN_LEFT).size;
    widget_text(widgets, row, text, style);
    box_cut_left(&row, widget_text_width(widgets, text, style) + WIDGET_GAP);
    canvas_fill(&widgets->canvas, (Box){row.x, box_center(row).y, row.width, 1}, INK_TRACK);
}

static TextStyle key_style(Ink ink, Align align) {
    return (TextStyle){.size = KEY_SIZE, .ink = ink, .align = align, .weight = 0.2f, .tracking = 1};
}

void widget_key_hint(const Widgets *widgets, Box *rest, const char *key, const char *meaning) {
    TextStyle style = key_style(INK_TEXT, ALIGN_CENTER),
              words = widget_style(INK_QUIET, ALIGN_LEFT);
    float cap_width = widget_text_width(widgets, key, style) + 1.5f * WIDGET_PADDING;
    float width = widget_text_width(widgets, meaning, words) + WIDGET_PADDING;
    if (cap_width + width > rest->width) return;
    Box cap = box_cut_left(rest, cap_width);
    cap = (Box){cap.x, box_center(cap).y - CAP_HEIGHT / 2, cap.width, CAP_HEIGHT};
    shape_panel(&widgets->canvas, cap, WIDGET_CHAMFER / 2, INK_WIDGET_HOVERED);
    widget_text(widgets, cap, key, style);
    widget_text(widgets, box_cut_left(rest, width), meaning, words);
}

static void name_key(Shortcut key, char name[KEY_NAME_BYTES]) {
    static const char *const names[WITH_CTRL] = {
        [PRESS_ENTER] = "Enter", [PRESS_ESCAPE] = "Esc", [PRESS_DELETE] = "Del",
        [PRESS_TAB] = "Tab",     [PRESS_HOME] = "Home",  [PRESS_F1] = "F1",
        [PRESS_F5] = "F5"};
    int plain = key % WITH_CTRL;
    char letter[] = {(char)(plain >= 'a' && plain <= 'z' ? plain - 'a' + 'A' : plain), '\0'};
    snprintf(name, KEY_NAME_BYTES, "%s%s%s", key & WITH_CTRL ? "Ctrl+" : "",
             key & WITH_SHIFT ? "Shift+" : "", names[plain] ? names[plain] : letter);
}

float widget_button_width(const Widgets *widgets, PushButton button) {
    char key[KEY_NAME_BYTES];
    name_key(button.key, key);
    return widget_text_width(widgets, button.label, widget_style(0, ALIGN_LEFT)) +
           widget_text_width(widgets, key, key_style(0, ALIGN_LEFT)) +
           (button.key ? 3 : 2) * WIDGET_PADDING;
}

/* A press is used up by the first widget that answers to it. None does during typing. */
static bool take_press(Widgets *widgets, bool hovered, Shortcut key) {
    Gesture *gesture = &widgets->gesture;
    if (widgets_are_typing(widgets)) return false;
    bool clicked = hovered && gesture->pressed == MOUSE_LEFT, keyed = key && gesture->key == key;
    if (clicked) gesture->pressed = MOUSE_NONE;
    if (keyed) gesture->key = 0;
    return clicked || keyed;
}

bool widget_shortcut(Widgets *widgets, Shortcut key) { return take_press(widgets, false, key); }

bool widget_button(Widgets *widgets, Box box, PushButton button) {
    bool hovered = widget_hover(widgets, box, button.label, button.hint) && !button.disabled;
    Ink face = hovered ? INK_WIDGET_HOVERED : INK_WIDGET;
    Ink ink = button.disabled ? INK_FAINT : INK_TEXT, key_ink = button.disabled ? ink : INK_QUIET;
    TextStyle style = widget_style(button.lit ? INK_NIGHT : ink,
                                   button.key || button.state ? ALIGN_LEFT : ALIGN_CENTER);
    if (button.lit) style.weight = 0.3f;
    style.limit = padded(box).width;
    char key[KEY_NAME_BYTES];
    name_key(button.key, key);
    shape_panel(&widgets->canvas, box, WIDGET_CHAMFER, button.lit ? INK_SODIUM : face);
    widget_text(widgets, padded(box), button.label, style);
    widget_text(widgets, padded(box), button.state ? button.state : key,
                key_style(button.lit ? INK_NIGHT : key_ink, ALIGN_RIGHT));
    return !button.disabled && take_press(widgets, hovered, button.key);
}

bool widget_tile(Widgets *widgets, Box box, PushButton button) {
    bool hovered = widget_hover(widgets, box, button.label, button.hint);
    if (button.lit || hovered)
        canvas_fill(&widgets->canvas, box_inset(box, -TILE_RIM),
                    button.lit ? INK_SODIUM : INK_TEXT);
    canvas_fill(&widgets->canvas, box_inset(box, -1), INK_BOARD);
    canvas_fill(&widgets->canvas, box, INK_WIDGET);
    return take_press(widgets, hovered, 0);
}

static float slide(Widgets *widgets, Box box, Slider slider, float value, bool hovered) {
    const Gesture *gesture = &widgets->gesture;
    if (take_press(widgets, hovered, 0)) widgets->dragged = vec2(box.x, box.y);
    if (is_at(widgets->dragged, box))
        value = lerp(slider.low, slider.high, (gesture->pointer.x - box.x) / box.width);
    else if (hovered && gesture->wheel != 0)
        value += gesture->wheel * slider.step;
    else
        return value;
    return clamp_float(roundf(value / slider.step) * slider.step, slider.low, slider.high);
}

bool widget_slider(Widgets *widgets, Box box, Slider slider, float *value) {
    bool hovered = widget_hover(widgets, box, slider.label, slider.hint);
    float before = *value, share = (before - slider.low) / (slider.high - slider.low);
    Box filled = {box.x, box.y, box.width * clamp_float(share, 0, 1), box.height};
    Canvas left = canvas_clipped(&widgets->canvas, filled);
    char number[KEY_NAME_BYTES];
    snprintf(number, sizeof number, isnan(before) ? "default" : "%.4g", (double)before);
    shape_panel(&widgets->canvas, box, WIDGET_CHAMFER, hovered ? INK_WIDGET_HOVERED : INK_WIDGET);
    shape_panel(&left, box, WIDGET_CHAMFER, INK_SLIDER);
    Box rail = {box.x + WIDGET_CHAMFER, box.y + box.height - 2, box.width - WIDGET_CHAMFER, 2};
    float thumb = rail.x + (rail.width - WIDGET_PADDING) * clamp_float(share, 0, 1);
    canvas_fill(&widgets->canvas, rail, INK_TRACK);
    canvas_fill(&widgets->canvas, (Box){thumb, rail.y - 1, WIDGET_PADDING, 3}, INK_CYAN);
    widget_text(widgets, padded(box), slider.label, widget_style(INK_TEXT, ALIGN_LEFT));
    widget_text(widgets, padded(box), number, widget_style(INK_TEXT, ALIGN_RIGHT));
    *value = slide(widgets, box, slider, before, hovered);
    return !isnan(*value) && !(fabsf(*value - before) < slider.step / 100);
}

/* Long text slides to the left, to keep the caret in sight. */
static void draw_typing(const Widgets *widgets, Box box) {
    const Typing *typing = &widgets->typing;
    TextStyle style = widget_style(INK_TEXT, ALIGN_LEFT);
    char head[TYPING_BYTES];
    snprintf(head, sizeof head, "%.*s|", typing->caret, typing->text); /* a last blank counts */
    float caret = widget_text_width(widgets, head, style) - widget_text_width(widgets, "|", style);
    Vec2 start = vec2(box.x - max_float(caret + WIDGET_GAP - box.width, 0), box_center(box).y);
    Canvas canvas = canvas_clipped(&widgets->canvas, box);
    Box mark = {start.x + caret - 1, start.y - CAP_HEIGHT / 2, 1.5f, CAP_HEIGHT};
    if (typing->fresh) canvas_fill(&canvas, (Box){start.x, mark.y, caret, mark.height}, INK_SLIDER);
    font_draw(widgets->font, &canvas, start, typing->text, style);
    canvas_fill(&widgets->canvas, mark, INK_SODIUM);
}

static void draw_well(const Widgets *widgets, Box box, Ink rim) {
    shape_panel(&widgets->canvas, box, WIDGET_CHAMFER, rim);
    shape_panel(&widgets->canvas, box_inset(box, 1), WIDGET_CHAMFER, INK_NIGHT);
}

void widget_typing(Widgets *widgets, Box box) {
    draw_well(widgets, box, INK_SODIUM);
    draw_typing(widgets, padded(box));
    typing_update(&widgets->typing, &widgets->gesture);
}

/* Enter, and the commands that mean nothing to a field, which then go on to do their work. */
static bool ends_typing(Shortcut key) {
    Shortcut plain = key & ~WITH_SHIFT;
    return plain == PRESS_ENTER || plain == PRESS_F1 || plain == PRESS_F5 ||
           plain == ('s' | WITH_CTRL) || plain == ('q' | WITH_CTRL);
}

bool widget_field(Widgets *widgets, Box box, PushButton button, const char *text) {
    Gesture *gesture = &widgets->gesture;
    bool hovered = widget_hover(widgets, box, button.label, button.hint);
    if (take_press(widgets, hovered, 0)) {
        widgets->focused = vec2(box.x, box.y);
        widgets->typing = typing_begin(text);
    }
    if (!is_at(widgets->focused, box)) {
        draw_well(widgets, box, hovered ? INK_QUIET : INK_WIDGET_HOVERED);
        const char *blank = button.state ? button.state : "default";
        widget_text(widgets, padded(box), *text ? text : blank,
                    widget_style(*text ? INK_TEXT : INK_FAINT, ALIGN_LEFT));
        return false;
    }
    widget_typing(widgets, box);
    bool ended = ends_typing(gesture->key) || (gesture->pressed && !hovered);
    if (ended || gesture->key == PRESS_ESCAPE) widgets->focused = vec2(0, 0);
    if (gesture->key == PRESS_ESCAPE) gesture->key = 0;
    return ended;
}

void widget_scroll(const Widgets *widgets, Box box, int shown, int count, int *first) {
    if (box_contains(box, widgets->gesture.pointer)) *first -= (int)widgets->gesture.wheel;
    *first = clamp_int(*first, 0, max_int(count - shown, 0));
    if (count <= shown) return;
    Box bar = {box.x + box.width + WIDGET_GAP - 1, box.y, WIDGET_GAP - 1, box.height};
    float row = box.height / (float)count;
    canvas_fill(&widgets->canvas, bar, INK_TRACK);
    canvas_fill(&widgets->canvas,
                (Box){bar.x, bar.y + (float)*first * row, bar.width, (float)shown * row},
                INK_QUIET);
}
