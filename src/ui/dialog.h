/* What comes over any screen: a question that must be answered, and a line that fades by itself.
 * Zeroed, each shows nothing. */
#pragma once

#include "ui/menu.h"

enum { DIALOG_TEXT_BYTES = 400 };

typedef struct {
    const char *yes; /* the label of the button that goes ahead */
    char text[DIALOG_TEXT_BYTES];
    bool leans_to_yes;
} Question;

typedef enum { ANSWER_NONE, ANSWER_NO, ANSWER_YES } Answer;

/* Any answer clears the question. */
Answer question_update(Question *question, MenuInput input, Vec2 canvas_size);
void question_draw(const Question *question, const Canvas *canvas, const Font *font);

typedef struct {
    char text[DIALOG_TEXT_BYTES];
    Ink ink;
    float seconds; /* since it came up */
} Toast;

/* True if that changed its look. */
bool toast_age(Toast *toast, float seconds);

/* The HUD leaves room at the top, and menus in the bottom right corner. */
typedef enum { TOAST_OVER_PLAY, TOAST_OVER_MENU } ToastPlace;

void toast_draw(const Toast *toast, ToastPlace place, const Canvas *canvas, const Font *font);
