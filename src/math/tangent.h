/* Lines that just touch a circle or a sphere.
 *
 *                T
 *          L  .-'|r        A tangent meets the radius at a right angle, so with d = |C - P|
 *         .-'    |         its length is L = sqrt(d^2 - r^2), and it is turned from PC by an
 *      P ------- C         angle whose sine is r / d and whose cosine is L / d.
 *            d             No trigonometry is needed.
 */
#pragma once

#include "math/circle.h"
#include "math/sphere.h"

/* Which side of a circle one passes on, as seen by the traveller. The values are signs. */
typedef enum { SIDE_LEFT = -1, SIDE_RIGHT = 1 } Side;

typedef struct {
    bool exists; /* false from on or inside the circle */
    Vec2 from, to;
    Vec2 direction; /* unit */
    float length;
} Tangent;

/* From a point to where it touches the circle, passing on `side` of it. */
Tangent tangent_from_point(Vec2 point, Circle circle, Side side);

/* Leaves the first circle and touches the second, passing each on its own side. The same side
 * gives an outer tangent; opposite sides give an inner one, which crosses between them.
 * A circle of radius 0 is a point. */
Tangent tangent_between(Circle first, Side first_side, Circle second, Side second_side);

/* The degrees (0 up to 360) swept along a circle between two of its points, passing on `side`. */
float tangent_arc_degrees(Circle circle, Side side, Vec2 from, Vec2 to);

/* Spin the picture above about PC, and the circle becomes a sphere and its tangents a cone. */
typedef struct {
    bool exists; /* false from on or inside the sphere */
    Vec3 apex, axis;
    float sine, cosine; /* of the angle between the axis and every tangent */
    float length;       /* from the apex to the ring along which it touches */
} TangentCone;

TangentCone tangent_cone(Vec3 point, Sphere sphere);

/* The unit direction of the cone's tangent that comes nearest to a target: the one in the plane
 * through the apex, the sphere's centre and the target. When those three are in line there is no
 * such plane, but then all tangents are equally near, and it takes one to the side. */
Vec3 tangent_cone_toward(TangentCone cone, Vec3 target);
