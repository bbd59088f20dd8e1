/* What the author has in hand. A mode is a page of the palette; a job is what a stroke does to the
 * cells that it covers, and a shape is which cells those are. Any job goes with any shape. */
#pragma once

#include "editor/document.h"

typedef enum {
    MODE_WALLS,
    MODE_FLOORS,
    MODE_DOORS,
    MODE_CEILINGS,
    MODE_GROUND,
    MODE_THINGS,
    MODE_SELECT,
    MODE_LEVEL,
    MODE_COUNT
} Mode;

typedef enum { SHAPE_BRUSH, SHAPE_LINE, SHAPE_RECTANGLE, SHAPE_FILL, SHAPE_COUNT } Shape;

typedef enum {
    JOB_WALL,
    JOB_FLOOR,
    JOB_SIDE,
    JOB_STEEP,
    JOB_CEILING, /* the last that paints with a texture from the palette */
    JOB_CEILING_UP,
    JOB_CEILING_DOWN,
    JOB_SKY,
    JOB_ROOF,
    JOB_EXIT,
    JOB_DOOR,
    JOB_RED_DOOR,
    JOB_YELLOW_DOOR,
    JOB_BLUE_DOOR,
    JOB_GATE,
    JOB_PUSH_WALL,
    JOB_LIFT,
    JOB_HAZARD,
    JOB_RAISE,
    JOB_LOWER,
    JOB_FLATTEN,
    JOB_RAMP,
    JOB_HILL,
    JOB_HOLLOW,
    JOB_SMOOTH,
    JOB_COUNT
} Job;

enum { TEXTURED_JOBS = JOB_CEILING + 1 };

typedef enum { SNAP_CELL, SNAP_HALF, SNAP_QUARTER, SNAP_FREE, SNAP_COUNT } Snap;

typedef struct {
    Mode mode;
    Job jobs[MODE_THINGS]; /* the one chosen on each page that has them */
    Shape shape;
    bool picking;      /* the next click takes what is there in hand */
    bool keeps_layout; /* walls and floors are only repainted */
    int width, steps;  /* of the brush in cells, and of a change in height */
    Value textures[TEXTURED_JOBS];
    ThingKind thing;
    Snap snap;
    Value gate_waits, lift_waits; /* these and the rest are for the mechanisms that it paints */
    float lift_to, harm;
    bool lift_once;
} Toolbox;

typedef struct {
    const char *label, *hint;
    Mode mode;
    Job opposite;      /* what the right button does */
    TextureId picture; /* on the page of doors */
    bool opens;        /* it makes room to walk in, so the grid grows to hold it */
    bool on_corners;   /* and not on cells */
    int rise;          /* 1 if it raises by toolbox.steps, and -1 if it lowers */
} JobType;

extern const JobType job_types[JOB_COUNT];
extern const Toolbox default_toolbox;

static inline bool toolbox_makes_strokes(const Toolbox *toolbox) {
    return toolbox->mode < MODE_THINGS;
}

/* Only in a mode that makes strokes. */
static inline Job toolbox_job(const Toolbox *toolbox) { return toolbox->jobs[toolbox->mode]; }

static inline bool toolbox_only_repaints(const Toolbox *toolbox) {
    return toolbox->keeps_layout && toolbox->mode <= MODE_FLOORS;
}

void toolbox_choose_job(Toolbox *toolbox, Job job);
void toolbox_choose_texture(Toolbox *toolbox, const char *name); /* for the job in hand */

/* Takes in hand what would paint another cell like this one. */
void toolbox_pick(Toolbox *toolbox, const Document *document, Spot spot);

/* `from` and `to` are where the stroke began and has got to. */
bool toolbox_apply(const Toolbox *toolbox, Job job, Document *document, Spots spots, Spot from,
                   Spot to);
