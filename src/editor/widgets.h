/* Buttons, sliders and the like, in immediate mode: one call both shows a widget and answers for
 * it, and its value lives with the caller.
 *
 * Panels are run in two kinds of pass. An update has a gesture but a canvas on which nothing lands;
 * a picture has a canvas but only the pointer. So input is never held up by drawing. A widget is
 * known from one pass to the next by where it is. */
#pragma once

#include "editor/gesture.h"
#include "editor/typing.h"
#include "ui/theme.h"

#define INK_BOARD 0xff0a1b1f /* behind widgets */
#define INK_WIDGET 0xff16303a
#define INK_WIDGET_HOVERED 0xff25505c
#define INK_FAINT 0xff52727a

#define WIDGET_HEIGHT 26.0f
#define WIDGET_GAP 4.0f
#define WIDGET_PADDING 8.0f
#define WIDGET_CHAMFER 5.0f
#define WIDGET_LINE 17.0f /* from one line of text to the next */

typedef struct {
    const Font *font;
    Canvas canvas;
    Gesture gesture;
    const char *hovered, *hint; /* the label and the explanation of what the pointer is over */
    Vec2 dragged;               /* the corner of the slider in hand; zero for none */
    Vec2 focused;               /* the corner of the field that is typed in; likewise */
    Typing typing;              /* what that field holds so far */
} Widgets;

typedef struct {
    const char *label;
    const char *hint;
    Shortcut key; /* shown on it, and presses it */
    bool lit, disabled;
    const char *state; /* shown in place of a key; may be NULL */
} PushButton;

typedef struct {
    const char *label, *hint;
    float low, high, step;
} Slider;

/* These take a slice off one side of `rest`, and the gap after it. */
Box box_cut_top(Box *rest, float height);
Box box_cut_bottom(Box *rest, float height);
Box box_cut_left(Box *rest, float width);
Box box_cut_right(Box *rest, float width);

/* Takes one of `count` equal slices that are still to come off the left. */
Box box_cut_share(Box *rest, int count);

static inline TextStyle widget_style(Ink ink, Align align) {
    return (TextStyle){.size = 10, .ink = ink, .align = align, .weight = 0.05f, .tracking = 0.2f};
}

/* Whether the pointer is over the box. If so, the status line will explain it. */
bool widget_hover(Widgets *widgets, Box box, const char *label, const char *hint);

/* As it is drawn, with capitals a whole number of pixels tall. */
float widget_text_width(const Widgets *widgets, const char *text, TextStyle style);

/* One line, level with the middle of the box. What does not fit is cut off. */
void widget_text(const Widgets *widgets, Box box, const char *text, TextStyle style);

/* As many lines as it takes, off the top of `rest`. */
void widget_paragraph(const Widgets *widgets, Box *rest, const char *text, TextStyle style);
float widget_paragraph_height(const Widgets *widgets, float width, const char *text,
                              TextStyle style);

/* A few capitals and a rule, off the top of `rest`. */
void widget_heading(const Widgets *widgets, Box *rest, const char *text, Ink ink);

/* The name of a key in a cap, and what it does, off the left of `rest`. */
void widget_key_hint(const Widgets *widgets, Box *rest, const char *key, const char *meaning);

/* The width that just holds a button's label and key. */
float widget_button_width(const Widgets *widgets, PushButton button);

/* These are true when the author has just pressed or changed them. */
bool widget_button(Widgets *widgets, Box box, PushButton button);
bool widget_tile(Widgets *widgets, Box box,
                 PushButton button); /* a frame for the caller's picture */
bool widget_slider(Widgets *widgets, Box box, Slider slider, float *value);

/* A line of text, which takes the keyboard when it is clicked. True when Enter or a click elsewhere
 * ends that; the new text is then in widgets->typing. While it is empty it shows the button's
 * `state`, or else "default". */
bool widget_field(Widgets *widgets, Box box, PushButton button, const char *text);

/* A field that always has the keyboard, and holds widgets->typing. */
void widget_typing(Widgets *widgets, Box box);

/* A key with no button. */
bool widget_shortcut(Widgets *widgets, Shortcut key);

/* Lets the wheel move a list of `count` rows, of which `shown` fit, and draws its bar. */
void widget_scroll(const Widgets *widgets, Box box, int shown, int count, int *first);

static inline bool widgets_are_typing(const Widgets *widgets) { return widgets->focused.x > 0; }
