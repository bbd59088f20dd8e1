/* The simple shapes that models are made of, each known by its signed distance: how far a point
 * lies outside it, or (negative) inside.
 *
 * Lengths are in thousandths of a cell. x is ahead, y to the model's right and z up. */
#pragma once

#include "bake/sprite/material.h"
#include "math/quaternion.h"

/* Each form fills a box of the shape's size. Rods and rings are named for their axis. */
typedef enum { BOX, BALL, ROD_X, ROD_Y, ROD_Z, RING_X, RING_Y, RING_Z, TEXT } Form;

enum { FLIP_X = 1, FLIP_Y = 2, FLIP_Z = 4 };

typedef struct {
    Form form;
    MaterialId material;
    Vec3 at, size; /* its middle, and its whole extent before it is turned */

    /* The rest may be left out. */
    EulerAngles turn;
    float round;       /* the radius of its edges */
    float bevel;       /* the width of a flat cut along its edges */
    Vec2 top;          /* the share of x and y that it loses toward its top; negative flares */
    Vec2 nose;         /* the share of y and z that it loses toward its front */
    int sides;         /* makes a rod a prism */
    const char *text;  /* digits and capitals, read from ahead */
    int count;         /* copies in all ... */
    Vec3 step;         /* ... each moved by this from the last ... */
    EulerAngles swing; /* ... and swung by this about the origin */
    int flip;          /* adds mirror images: any of FLIP_X, FLIP_Y and FLIP_Z */
} Shape;

/* `point` is measured from the shape's middle, along its own axes. Exact for plain shapes, and
 * near enough for tapered ones. */
float shape_signed_distance(const Shape *shape, Vec3 point);

/* Half the size of the box that holds it. */
Vec3 shape_reach(const Shape *shape);
