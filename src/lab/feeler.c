#include "lab/feeler.h"

#include <stdio.h>

#define INK_FAN 0x484fe3f0
#define INK_VISITED 0x20ffd23a
#define INK_HILL 0xff3f8f6a
#define MARK_RADIUS 4.0f
#define BEHIND_WALL ((Vec2){28, 0}) /* where the last crossing is labelled */
#define SIDE_VIEW ((Box){-2.7f, -1.7f, 16, 1.9f})
/* The side view is drawn this much too long, to give its numbers room. */
#define SIDE_STRETCH 1.55f
enum { MOST_FAN_RAYS = 120 };

Walk feeler_walk(const Feeler *feeler, int steps) {
    const Easel *easel = feeler->easel;
    Walk walk = walk_start(easel->level, vec3_plan(easel->camera.eye), feeler->ray);
    for (int step = 0; step < steps; step++) walk_step(&walk);
    return walk;
}

static float t_of_look(const Feeler *feeler, int look) {
    float stride = feeler->easel->stride;
    return stride > 0 ? (float)look * stride / vec2_length(feeler->ray)
                      : feeler_walk(feeler, look).enter;
}

static Ink ink_of_look(const Feeler *feeler, int look) {
    if (feeler->easel->stride > 0) return INK_TEXT;
    return feeler_walk(feeler, look).crossed_x ? INK_VERTICAL : INK_HORIZONTAL;
}

float feeler_t(const Feeler *feeler) {
    return feeler->is_whole ? feeler->end.t : t_of_look(feeler, feeler->looks);
}

static Vec3 place_at(const Feeler *feeler, float t) {
    return vec3_along(feeler->easel->camera.eye, flat(feeler->ray), t);
}

static void draw_hills(const Sketch *top, const Level *level) {
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
            canvas_fill(&top->canvas, plan_cell_box(top->view, column, row),
                        ink_faded(INK_HILL, ground_height(level, cell_center(column, row))));
}

/* Too many rays would only make a blot. */
static void draw_fan(const Easel *easel, const Sketch *top) {
    Vec3 eye = easel->camera.eye;
    int count = min_int(easel->ray_count, MOST_FAN_RAYS);
    for (int index = 0; index < count; index++) {
        Vec2 ray = easel_ray(easel, (2 * index + 1) * easel->ray_count / (2 * count));
        Vec3 end = vec3_along(eye, flat(ray), easel_look(easel, ray).t);
        sketch_line(top, eye, end, 1, INK_FAN);
        sketch_dot(top, end, 1.5f, INK_CYAN);
    }
}

/* Where t is 1 on every ray: a straight line, or with no correction an arc. */
static void draw_screen(const Easel *easel, const Sketch *top) {
    Vec3 eye = easel->camera.eye, before = vec3_add(eye, flat(easel_ray(easel, 0)));
    for (int index = 1; index < easel->ray_count; index++) {
        Vec3 next = vec3_add(eye, flat(easel_ray(easel, index)));
        sketch_line(top, before, next, 2, INK_CYAN);
        before = next;
    }
}

static void draw_cells(const Feeler *feeler, const Sketch *top) {
    for (int look = 0; look <= feeler->looks; look++) {
        Walk walk = feeler_walk(feeler, look);
        Box cell = box_inset(plan_cell_box(top->view, walk.column, walk.row), 1);
        canvas_fill(&top->canvas, cell, INK_VISITED);
        if (look == feeler->looks) canvas_fill(&top->canvas, cell, ink_faded(INK_HAZARD, 0.2f));
    }
}

/* The two crossings between which the walk must now choose. */
static void draw_candidates(const Feeler *feeler, const Sketch *top) {
    const float farthest = 20;
    Walk walk = feeler_walk(feeler, feeler->looks);
    float size = (MARK_RADIUS + 2) / top->view.cell;
    Vec2 next = vec2(min_float(walk.next.x, farthest), min_float(walk.next.y, farthest));
    sketch_dashes(top, place_at(feeler, walk.enter), place_at(feeler, max_float(next.x, next.y)), 1,
                  INK_HAZARD);
    sketch_ball(top, (Sphere){place_at(feeler, next.x), size}, 0, INK_VERTICAL);
    sketch_ball(top, (Sphere){place_at(feeler, next.y), size}, 0, INK_HORIZONTAL);
}

static float mark_radius(const Feeler *feeler) {
    return feeler->easel->stride > 0 ? MARK_RADIUS / 2 : MARK_RADIUS;
}

void feeler_draw_above(const Feeler *feeler, const Sketch *top) {
    const Easel *easel = feeler->easel;
    draw_hills(top, easel->level);
    if (easel->stride == 0) draw_cells(feeler, top);
    draw_fan(easel, top);
    draw_screen(easel, top);
    sketch_line(top, easel->camera.eye, place_at(feeler, feeler_t(feeler)), 2, INK_HAZARD);
    if (easel->stride == 0 && !feeler->is_whole) draw_candidates(feeler, top);
    for (int look = 1; look <= feeler->looks; look++) {
        Vec3 place = place_at(feeler, t_of_look(feeler, look));
        sketch_dot(top, place, mark_radius(feeler) + 1, INK_NIGHT);
        sketch_dot(top, place, mark_radius(feeler), ink_of_look(feeler, look));
    }
}

static Vec3 in_section(const Feeler *feeler, float t, float height) {
    return vec3(SIDE_STRETCH * t * vec2_length(feeler->ray), -height, 0);
}

static void draw_ground_section(const Feeler *feeler, const Sketch *side) {
    for (Walk walk = feeler_walk(feeler, 0); walk.enter < feeler->end.t; walk_step(&walk)) {
        GroundPiece pieces[2];
        int count = walk_ground(&walk, min_float(walk.leave, feeler->end.t), pieces);
        for (int index = 0; index < count; index++) {
            GroundPiece piece = pieces[index];
            float from = index == 0 ? walk.enter : pieces[0].until;
            sketch_line(side, in_section(feeler, from, piece.base + piece.rise * from),
                        in_section(feeler, piece.until, piece.base + piece.rise * piece.until), 2,
                        INK_QUIET);
        }
    }
}

/* The wall and its image on the screen make similar triangles with the eye. */
static void draw_projection(const Feeler *feeler, const Sketch *side, float ceiling) {
    float t = feeler->end.t;
    float ground = ground_height(feeler->easel->level, vec3_plan(place_at(feeler, t)));
    Vec3 eye = in_section(feeler, 0, feeler->easel->camera.eye.z);
    Vec3 sight[] = {eye, in_section(feeler, t, ceiling), in_section(feeler, t, ground)};
    sketch_polygon(side, sight, COUNT_OF(sight), ink_faded(INK_CYAN, 0.12f));
    sketch_line(side, sight[1], sight[2], 4, feeler->end.pillar ? INK_SODIUM : INK_TEXT);
    if (t > 1)
        sketch_line(side, vec3_lerp(eye, sight[1], 1 / t), vec3_lerp(eye, sight[2], 1 / t), 3,
                    INK_CYAN);
}

void feeler_draw_side(const Feeler *feeler, const Sheet *sheet, Box box) {
    Sketch side = sketch_top(sheet, sketch_fit(box, SIDE_VIEW));
    Vec3 eye = feeler->easel->camera.eye;
    float ceiling = level_cell_at(feeler->easel->level, vec3_plan(eye))->ceiling;
    sketch_line(&side, in_section(feeler, 0, ceiling), in_section(feeler, feeler->end.t, ceiling),
                1, INK_TRACK);
    draw_ground_section(feeler, &side);
    if (feeler->is_whole) draw_projection(feeler, &side, ceiling);
    sketch_line(&side, in_section(feeler, 0, eye.z), in_section(feeler, feeler_t(feeler), eye.z), 2,
                INK_HAZARD);
    sketch_dot(&side, in_section(feeler, 0, eye.z), MARK_RADIUS + 1, INK_CYAN);
    for (int look = 1; look <= feeler->looks; look++) {
        float t = t_of_look(feeler, look);
        Ink ink = ink_of_look(feeler, look);
        char text[SHEET_NUMBER_BYTES];
        snprintf(text, sizeof text, "%.2f", (double)t);
        Vec3 place = in_section(feeler, t, eye.z);
        sketch_dot(&side, place, mark_radius(feeler), ink);
        Vec2 offset = vec2(0, (ink == INK_VERTICAL ? -4 : 4) * MARK_RADIUS);
        if (feeler->is_whole && look == feeler->looks) offset = BEHIND_WALL;
        if (feeler->easel->stride == 0) sketch_label(&side, place, offset, text, ink);
    }
}
