/* Shapes with smooth edges. A pixel on an edge takes ink by how far its middle lies inside.
 * Sizes are in points, and angles in degrees clockwise from the right. */
#pragma once

#include "math/circle.h"
#include "ui/canvas.h"

enum { POLYGON_MAX_CORNERS = 8 };

/* It must be convex. The corners may run either way round. */
void shape_polygon(const Canvas *canvas, const Vec2 *corners, int count, Ink ink);

void shape_line(const Canvas *canvas, Vec2 from, Vec2 to, float thickness, Ink ink);

/* A box with its top right and bottom left corners cut off. */
void shape_panel(const Canvas *canvas, Box box, float chamfer, Ink ink);

/* A box whose top is pushed to the right by `lean`. */
void shape_slanted(const Canvas *canvas, Box box, float lean, Ink ink);

void shape_disc(const Canvas *canvas, Circle circle, Ink ink);
void shape_ring(const Canvas *canvas, Circle circle, float thickness, Ink ink);

/* The part of a ring within `spread` of the angle `middle`. It thins to a point at both ends. */
void shape_arc(const Canvas *canvas, Circle circle, float thickness, float middle, float spread,
               Ink ink);

/* An arrowhead whose corners lie on the circle. */
void shape_dart(const Canvas *canvas, Circle circle, float facing, Ink ink);

/* A broken line, whose dashes and gaps are each about `dash` long. */
void shape_dashes(const Canvas *canvas, Vec2 from, Vec2 to, float thickness, float dash, Ink ink);
