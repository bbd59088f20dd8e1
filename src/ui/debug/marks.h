/* The geometry behind a machine's choices, as lines. Each kind of mark has its own colour. */
#pragma once

#include "ui/debug/pen.h"

typedef enum {
    MARK_SIGHT,
    MARK_TANGENT,
    MARK_WRAP,
    MARK_PATH,
    MARK_ARC,
    MARK_GROUND,
    MARK_FEET,
    MARK_TARGET,
    MARK_GRADIENT,
    MARK_AHEAD,
    MARK_RIGHT,
    MARK_UP,
    MARK_COUNT
} Mark;

typedef struct {
    const char *name;
    Ink ink;
    float thickness;
} MarkStyle;

extern const MarkStyle mark_styles[MARK_COUNT];

static inline Pen mark_pen(Pen pen, Mark mark) {
    return pen_dipped(pen, mark_styles[mark].ink, mark_styles[mark].thickness);
}

/* What it sees, where it is going and how it will shoot. */
void marks_of_plans(Pen pen, const Actor *actor);

/* A course that wraps, from a distance along it to its end. */
void marks_of_course(Pen pen, const Course *course, float start);

/* How it stands: the ground under it, its feet and its axes. */
void marks_of_body(Pen pen, const Actor *actor, const Pose *pose);

static inline Quaternion marks_rotation(const Pose *pose) {
    return quaternion_multiply(pose->tilt, quaternion_yaw(pose->facing));
}
