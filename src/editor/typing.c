#include "editor/typing.h"

#include "base/utf8.h"

#include <string.h>

/* Just past the character at `place`, or `place` itself at the end. */
static int after(const char *text, int place) {
    const char *next = text + place;
    if (*next) utf8_next(&next);
    return (int)(next - text);
}

static int before(const char *text, int place) {
    int start = 0;
    while (after(text, start) < place) start = after(text, start);
    return start;
}

static void replace(Typing *typing, int from, int to, const char *inserted) {
    size_t length = strlen(inserted), tail = strlen(typing->text + to) + 1;
    if ((size_t)from + length + tail > TYPING_BYTES) return;
    memmove(typing->text + from + length, typing->text + to, tail);
    for (typing->caret = from; *inserted;) typing->text[typing->caret++] = *inserted++;
}

Typing typing_begin(const char *text) {
    Typing typing = {.fresh = true};
    replace(&typing, 0, 0, text);
    return typing;
}

void typing_update(Typing *typing, const Gesture *gesture) {
    const char *text = typing->text;
    int caret = typing->caret, end = (int)strlen(text);
    bool typed = gesture->text && *gesture->text, fresh = typing->fresh;
    int back = fresh ? 0 : before(text, caret), on = fresh ? end : after(text, caret);
    int from = fresh ? 0 : caret, to = fresh ? end : caret;
    typing->fresh = false;
    if (typed) {
        replace(typing, from, to, gesture->text);
        return;
    }
    switch (gesture->key & ~WITH_SHIFT) {
    case PRESS_BACKSPACE: replace(typing, back, to, ""); break;
    case PRESS_DELETE: replace(typing, from, on, ""); break;
    case PRESS_LEFT: typing->caret = back; break;
    case PRESS_RIGHT: typing->caret = on; break;
    case PRESS_HOME: typing->caret = 0; break;
    case PRESS_END: typing->caret = end; break;
    case 'a' | WITH_CTRL: typing->fresh = true; break;
    default: typing->fresh = fresh; break;
    }
}
