/* A panel over the view that tells an author about their map:
 *
 *     +- TITLE ------------------ remark -+
 *     | dock.map:7:4  unknown glyph 'Q'   |
 *     |   #..Q...#                        |
 *     |      ^                            |
 *     | Mend  give it a line in [legend]  |
 *     +-----------------------------------+
 *
 * A zeroed Notice shows nothing. */
#pragma once

#include "base/diagnostics.h"
#include "ui/font.h"

typedef struct {
    const char *title, *remark; /* the remark may be NULL */
    Ink accent;
    float seconds_left;   /* may be INFINITY */
    Diagnostics findings; /* owned. If any is an error, only the errors are shown */
} Notice;

void notice_clear(Notice *notice);

/* True if that changed its look. */
bool notice_age(Notice *notice, float seconds);

/* Draws from the area's top left, with as many findings as fit. Returns the area that is left. */
Box notice_draw(const Notice *notice, const Canvas *canvas, const Font *font, Box area);

/* One line at the foot of the frame: a word in capitals, and what to do about it. */
void notice_draw_prompt(const Canvas *canvas, const Font *font, const char *word, const char *text);
