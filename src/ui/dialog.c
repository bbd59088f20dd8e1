#include "ui/dialog.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#include <string.h>

#define PANEL_WIDTH 560.0f
#define PANEL_HEIGHT 200.0f
#define PADDING 28.0f
#define BUTTON_HEIGHT 44.0f
#define VEIL_OPACITY 0.7f
#define INK_DIALOG 0xff0b2025

#define TOAST_TOP 14.0f
#define TOAST_MOST_WIDTH 640.0f
#define TOAST_MOST_WIDTH_OVER_PLAY 540.0f /* between the level's name and the minimap */
#define TOAST_PADDING 14.0f
#define GLANCE_SECONDS 1.6f
#define SECONDS_PER_LETTER 0.05f
#define FADE_SECONDS 0.4f

static Box panel_box(Vec2 canvas_size) {
    return (Box){(canvas_size.x - PANEL_WIDTH) / 2, (canvas_size.y - PANEL_HEIGHT) / 2, PANEL_WIDTH,
                 PANEL_HEIGHT};
}

static Box button_box(Vec2 canvas_size, bool yes) {
    Box inner = box_inset(panel_box(canvas_size), PADDING);
    float width = (inner.width - PADDING) / 2;
    return (Box){yes ? inner.x : inner.x + width + PADDING, inner.y + inner.height - BUTTON_HEIGHT,
                 width, BUTTON_HEIGHT};
}

Answer question_update(Question *question, MenuInput input, Vec2 canvas_size) {
    bool on_yes = box_contains(button_box(canvas_size, true), input.pointer);
    bool on_button = on_yes || box_contains(button_box(canvas_size, false), input.pointer);
    if (on_button && (input.pointer_moved || input.click)) question->leans_to_yes = on_yes;
    if (input.side) question->leans_to_yes = input.side < 0;
    if (input.step) question->leans_to_yes = !question->leans_to_yes;
    if (!input.back && !input.confirm && !(input.click && on_button)) return ANSWER_NONE;
    Answer answer = question->leans_to_yes && !input.back ? ANSWER_YES : ANSWER_NO;
    *question = (Question){0};
    return answer;
}

void question_draw(const Question *question, const Canvas *canvas, const Font *font) {
    if (!question->yes) return;
    Vec2 size = vec2(canvas->width, canvas->height);
    Box panel = panel_box(size);
    TextStyle style = theme_body(INK_TEXT, ALIGN_LEFT);
    style.size = 16;
    canvas_fill(canvas, (Box){0, 0, size.x, size.y}, ink_faded(INK_NIGHT, VEIL_OPACITY));
    shape_panel(canvas, panel, THEME_CHAMFER, INK_DIALOG);
    theme_stripes(canvas, (Box){panel.x, panel.y, panel.width - THEME_CHAMFER, 6}, INK_HAZARD);
    theme_paragraph(canvas, font, box_inset(panel, PADDING), question->text, style);
    menu_draw_button(canvas, font, button_box(size, true), question->yes, question->leans_to_yes);
    menu_draw_button(canvas, font, button_box(size, false), "CANCEL", !question->leans_to_yes);
}

static float seconds_left(const Toast *toast) {
    return GLANCE_SECONDS + SECONDS_PER_LETTER * (float)strlen(toast->text) - toast->seconds;
}

bool toast_age(Toast *toast, float seconds) {
    if (!*toast->text) return false;
    toast->seconds += min_float(seconds, FADE_SECONDS); /* a stall must not use it up unseen */
    float left = seconds_left(toast);
    if (left <= 0) *toast = (Toast){0};
    return left < FADE_SECONDS;
}

void toast_draw(const Toast *toast, ToastPlace place, const Canvas *canvas, const Font *font) {
    if (!*toast->text) return;
    float opacity = seconds_left(toast) / FADE_SECONDS;
    TextStyle style = theme_body(ink_faded(INK_TEXT, opacity), ALIGN_CENTER);
    float room = place == TOAST_OVER_MENU ? TOAST_MOST_WIDTH : TOAST_MOST_WIDTH_OVER_PLAY;
    float width = min_float(font_width(font, toast->text, style) + 1, room);
    Box text = {(canvas->width - width) / 2, TOAST_TOP, width, canvas->height};
    text.height = theme_paragraph(NULL, font, text, toast->text, style);
    if (place == TOAST_OVER_MENU) {
        text.x = canvas->width - THEME_MARGIN - 2 * TOAST_PADDING - text.width;
        text.y = canvas->height - TOAST_TOP - text.height;
    }
    Box panel = {text.x - 2 * TOAST_PADDING, text.y - TOAST_PADDING / 2,
                 text.width + 4 * TOAST_PADDING, text.height + TOAST_PADDING};
    shape_panel(canvas, panel, THEME_CHAMFER, ink_faded(INK_DIALOG, opacity));
    canvas_fill(canvas, (Box){panel.x, panel.y, 4, panel.height - THEME_CHAMFER},
                ink_faded(toast->ink, opacity));
    theme_paragraph(canvas, font, text, toast->text, style);
}
