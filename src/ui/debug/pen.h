/* Draws lines that lie in the world, either over the view or on a map, so that one description of
 * a thing serves for both. Over the view, whatever a wall, a pillar, a tank or a hill hides is
 * faint. */
#pragma once

#include "render/camera.h"
#include "ui/minimap.h"

typedef struct {
    const Canvas *canvas;
    const Game *game;
    const Camera *camera; /* either this ... */
    const Chart *chart;   /* ... or this */
    Ink ink;
    float thickness; /* points */
} Pen;

static inline Pen pen_dipped(Pen pen, Ink ink, float thickness) {
    pen.ink = ink;
    pen.thickness = thickness;
    return pen;
}

/* Where a point falls on the canvas. False if it is out of the picture. */
bool pen_place(Pen pen, Vec3 point, Vec2 *place);
bool pen_is_hidden(Pen pen, Vec3 point);

void pen_line(Pen pen, Vec3 from, Vec3 to);
void pen_dashes(Pen pen, Vec3 from, Vec3 to);
void pen_arrow(Pen pen, Vec3 from, Vec3 to);

/* A level circle. */
void pen_circle(Pen pen, Circle circle, float height);

/* These keep their size on the canvas, whatever the distance. */
void pen_dot(Pen pen, Vec3 point);
void pen_ring(Pen pen, Vec3 point);
