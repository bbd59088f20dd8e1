/* A line of UTF-8 text while it is being typed. */
#pragma once

#include "editor/gesture.h"

enum { TYPING_BYTES = 1024 };

typedef struct {
    char text[TYPING_BYTES];
    int caret;  /* in bytes; always between characters */
    bool fresh; /* all of it is selected, so the first letter replaces it */
} Typing;

Typing typing_begin(const char *text);

/* Text that would not fit is left out. */
void typing_update(Typing *typing, const Gesture *gesture);
