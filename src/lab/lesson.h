/* A lesson: one idea from the game, with things to drag. It supplies a state, a table of knobs and
 * a few functions; lab.h supplies all that is round it.
 *
 *     TITLE   summary                   +- panel ---+
 *     +- the sheet's area -----------+  | the knobs |
 *     |                              |  |           |
 *     +------------------------------+  | help      |
 *     number   number   number          | pause     |
 *     A caption.                        +-----------+
 */
#pragma once

#include "lab/knob.h"
#include "lab/sheet.h"
#include "render/renderer.h"

enum { LESSON_MOST_KNOBS = 16 };

typedef struct {
    const char *name;    /* for the command line */
    const char *title;   /* a word or two, in capitals */
    const char *summary; /* one short sentence */
    const Knob *knobs;
    int knob_count;
    size_t state_size;
    int ticks_per_step; /* 0 steps at every tick, 60 times a second */

    /* Sets a zeroed state to the opening scene. `options` are for a diorama. */
    void (*start)(void *state, const RendererOptions *options);

    /* Frees what the state owns. May be NULL. */
    void (*stop)(void *state);

    /* Follows a knob that has been moved, even while paused. May be NULL. */
    void (*change)(void *state, const Knob *knob);

    /* One step of whatever moves: what a single step and each of --ticks does. */
    void (*step)(void *state);

    /* Where the points among the knobs lie in the sheet's area. NULL if there are none. */
    PlanView (*board)(const void *state, Box area);

    /* Draws in the sheet's area, and gives the numbers and the caption. Handles go on afterwards.
     */
    void (*draw)(void *state, Sheet *sheet);
} Lesson;

/* In the tutorial's order. */
int lesson_count(void);
const Lesson *lesson_at(int index);

/* In any letter case; NULL if there is none. */
const Lesson *lesson_named(const char *name);

extern const Lesson lesson_rays;

extern const Lesson lesson_tangents;

extern const Lesson lesson_paths;

extern const Lesson lesson_tilt;

extern const Lesson lesson_gimbal;

extern const Lesson lesson_arm;
