/* One lesson at work, with its panel, its clock and its handles. It has no window: it takes a
 * menu's input and draws into a picture. */
#pragma once

#include "lab/lesson.h"
#include "ui/menu.h"

/* The panel's rows are the lesson's knobs, and then these. */
typedef enum { LAB_PAUSE, LAB_STEP, LAB_RESET, LAB_BACK, LAB_BUTTON_COUNT } LabButton;

typedef struct {
    MenuInput menu;
    bool pressed[LAB_BUTTON_COUNT]; /* by a shortcut */
    Vec2 stick;                     /* up to 1 each way: moves the chosen point, or else sweeps */
} LabInput;

enum { LAB_PROMPT_BYTES = 24 };

/* What to press, on the device that is in hand. */
typedef struct {
    char buttons[LAB_BUTTON_COUNT][LAB_PROMPT_BYTES], confirm[LAB_PROMPT_BYTES];
    bool on_pad;
} LabPrompts;

/* What the pointer has hold of. */
typedef enum { HOLD_NOTHING, HOLD_SLIDER, HOLD_HANDLE, HOLD_VIEW } Hold;

typedef struct {
    Arena arena; /* holds the state */
    const Lesson *lesson;
    RendererOptions options;
    void *state;
    bool paused;
    double owed_steps;

    int row;       /* the chosen one */
    bool carrying; /* the four ways move its point, instead of the choice of row */
    Hold hold;
    Vec2 anchor;  /* from the pointer to the handle, or where a sweep has got to */
    Vec2 leaning; /* how far a sweep by the stick is behind */
    LabPrompts prompts;
} Lab;

void lab_open(Lab *lab, const Lesson *lesson, RendererOptions options);

/* Leaves it zeroed. A zeroed one may be closed too. */
void lab_close(Lab *lab);

/* Takes "NAME=VALUE". If it cannot, it says why in `problem` and returns false. */
bool lab_set(Lab *lab, const char *setting, char problem[SHEET_CAPTION_BYTES]);

/* False once the student asks to leave. */
bool lab_update(Lab *lab, LabInput input, Vec2 canvas_size, double seconds);

/* Writes every pixel of the frame. */
void lab_draw(const Lab *lab, const Font *font, Image frame);

/* The same, for the lesson's own picture with nothing round it. */
void lab_draw_picture(const Lab *lab, const Font *font, Image frame);

/* Where things are on a canvas of some size. */
Box lab_area(Vec2 canvas_size);
Box lab_row_box(const Lab *lab, Vec2 canvas_size, int row);
Box lab_track(Box row_box);
Vec2 lab_handle(const Lab *lab, Vec2 canvas_size, const Knob *point);
