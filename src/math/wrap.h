/* The course of a shot that wraps round a circle: a tangent, an arc, and another tangent.
 *
 *                   A _.--._ B            Like a taut string, it has no corner: the shot reaches
 *             __..--'(      )'--..        A and leaves B along the circle's own direction. The
 *     from ''         `-..-'      '' to   straight line from A to B would cut through the circle.
 *
 * It climbs evenly all the way, so the arc is a piece of a helix. Places on it are named by the
 * distance flown, so equal steps of distance give a constant speed. Past `to` it runs straight on.
 */
#pragma once

#include "math/tangent.h"

typedef struct {
    Vec3 from, direction; /* unit, as it sets out */
    float length;         /* as far as what it was aimed at; 0 if there is no such course */
    bool wraps;           /* false for a straight line, which needs nothing below */
    Circle circle;
    Side side;
    float arc_start, arc_end; /* the distances at which it takes the curve, and leaves it */
} Course;

Course wrap_straight(Vec3 from, Vec3 direction, float length);

/* Passing on `side`. There is none if either end is on or inside the circle. */
Course wrap_round(Vec3 from, Circle circle, Side side, Vec3 to);

/* How far it has turned by then, in degrees, whichever way it goes round. */
float wrap_turn(const Course *course, float distance);

Vec3 wrap_point(const Course *course, float distance);
Vec3 wrap_direction(const Course *course, float distance);

/* For following a course in straight pieces: where the one that starts at `distance` should end.
 * A tangent is one piece, and the last has no end (INFINITY); the arc is cut every `degrees`. */
float wrap_piece_end(const Course *course, float distance, float degrees);
