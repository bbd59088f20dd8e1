/* Playing the level that is being edited, saved or not, until Esc. A victory or a death stays on
 * the screen until Esc or Enter. */
#pragma once

#include "app/play.h"
#include "app/store/store.h"
#include "editor/editor.h"
#include "platform/window.h"

/* Zeroed, but for `options`, it is ready. Pictures and sounds are loaded for the first trial, and
 * kept for the next. */
typedef struct {
    StageOptions options;
    Stage *stage;
    Speaker *speaker;
    Store store;
} Trial;

/* Has the window to itself until it returns. A wish to quit is left in the input. */
void trial_play(Trial *trial, Editor *editor, Window *window, Input *input);
void trial_close(Trial *trial);
