/* A level seen from above, at any pan and zoom: the editor's top view, and the heart of a printed
 * plan. Points are the canvas's; places are in cells. Drawing costs only the pixels that are shown,
 * and allocates nothing. */
#pragma once

#include "ui/font.h"
#include "ui/plan/thumbnails.h"

typedef struct {
    Box box;     /* where on the canvas */
    Vec2 center; /* the place in the middle of the box */
    float cell;  /* points in a cell: the zoom */
} PlanView;

typedef struct {
    const Level *level;
    const Thumbnails *thumbnails; /* loaded for this level */
    const Font *font;
    PlanView view;
    bool grid; /* faint lines between cells, where there is room */
} Plan;

static inline Vec2 plan_point(PlanView view, Vec2 place) {
    return vec2_along(box_center(view.box), vec2_subtract(place, view.center), view.cell);
}

static inline Vec2 plan_place(PlanView view, Vec2 point) {
    return vec2_along(view.center, vec2_subtract(point, box_center(view.box)), 1 / view.cell);
}

static inline Box plan_cell_box(PlanView view, int column, int row) {
    Vec2 corner = plan_point(view, vec2((float)column, (float)row));
    return (Box){corner.x, corner.y, view.cell, view.cell};
}

/* The view in which the whole level just fits the box. */
static inline PlanView plan_fit(Box box, const Level *level) {
    Vec2 size = vec2((float)level->width, (float)level->height);
    return (PlanView){box, vec2_scale(size, 0.5f),
                      min_float(box.width / size.x, box.height / size.y)};
}

/* Zooms so that the place under `point` stays there. */
static inline PlanView plan_zoomed(PlanView view, Vec2 point, float cell) {
    Vec2 place = plan_place(view, point);
    return (PlanView){view.box, vec2_lerp(place, view.center, view.cell / cell), cell};
}

/* A plan is drawn in two halves, so that marks can go between them. The ground writes every pixel
 * of the view's box, and has the walls, heights, pillars and exits; the things have the doors, the
 * lamps and the player. */
void plan_draw_ground(const Plan *plan, const Canvas *canvas);
void plan_draw_things(const Plan *plan, const Canvas *canvas);

/* The circle, in points, in which a thing is drawn: for picking it, or ringing it. */
Circle plan_thing_circle(PlanView view, const Thing *thing);

/* One thing as the plan shows it, in any circle. It need not be in the level. */
void plan_draw_thing(const Thumbnails *thumbnails, const Canvas *canvas, const Thing *thing,
                     Circle circle);
