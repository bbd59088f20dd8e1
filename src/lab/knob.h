/* A lesson's controls. Each is a row in a table that names a field of the lesson's state, and from
 * that one row come its place in the side panel, its keys, its help and `--set NAME=VALUE`. */
#pragma once

#include "base/diagnostics.h"
#include "ui/canvas.h"

enum { KNOB_MOST_CHOICES = 8, KNOB_TEXT_BYTES = 96 };

/* Each with the type of its field. */
typedef enum {
    KNOB_SWITCH, /* bool */
    KNOB_CHOICE, /* int, or an enum: an index in `choices` */
    KNOB_SLIDER, /* float */
    KNOB_POINT   /* Vec2: a place on the lesson's board, with a handle to drag it by */
} KnobKind;

/* Which way a drag that takes hold of no handle moves a slider: for turning a view. */
typedef enum { SWEEP_NONE, SWEEP_ACROSS, SWEEP_DOWN } Sweep;

typedef struct {
    const char *name;  /* for --set */
    const char *label; /* in the panel */
    const char *help;  /* one sentence */
    KnobKind kind;
    size_t offset; /* of its field in the state */

    const char *choices[KNOB_MOST_CHOICES];

    const char *unit;      /* after a slider's number; may be NULL */
    float low, high, step; /* a slider's; a point has a step too */
    bool wraps;            /* its two ends are the same, as for a facing */
    Sweep sweep;

    Box range; /* the places that a point may take */
    Ink ink;   /* of its handle */
} Knob;

static inline void *knob_field(const Knob *knob, void *state) {
    return (char *)state + knob->offset;
}

/* Moves it by whole steps. Only a point has a use for `down`. */
void knob_nudge(const Knob *knob, void *state, int across, int down);

/* These keep it within its range, and a slider on its steps. */
void knob_slide(const Knob *knob, void *state, float value);
void knob_place(const Knob *knob, void *state, Vec2 place);

/* False, with nothing changed, if the text is no value for it. */
bool knob_read(const Knob *knob, void *state, const char *text);

/* Its value, as knob_read takes it. */
void knob_write(const Knob *knob, void *state, char text[KNOB_TEXT_BYTES]);

/* What knob_read takes, in words. */
void knob_describe(const Knob *knob, char text[KNOB_TEXT_BYTES]);
