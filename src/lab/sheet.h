/* What a lesson draws on, and with. A sheet is cut into panes, and each pane is a Sketch: a top
 * view or a 3D wire view of the lesson's world. Places are in cells, and thicknesses in points. */
#pragma once

#include "math/quaternion.h"
#include "math/sphere.h"
#include "ui/plan.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#define INK_PANE 0xff0a1b1f
#define INK_SOLID 0xff24454f /* walls and pillars */
#define INK_MAGENTA 0xffff5cd6
#define SHEET_GAP 10.0f

enum { SHEET_MOST_NUMBERS = 6, SHEET_NUMBER_BYTES = 48, SHEET_CAPTION_BYTES = 320 };

typedef struct {
    const char *label;
    char value[SHEET_NUMBER_BYTES];
    Ink ink;
} Reading;

typedef struct {
    const Canvas *canvas; /* clipped to the area */
    const Font *font;
    Box area;
    Reading numbers[SHEET_MOST_NUMBERS];
    int number_count;
    char caption[SHEET_CAPTION_BYTES];
} Sheet;

/* A live number, in the row under the area. */
void sheet_number(Sheet *sheet, const char *label, Ink ink, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* To the nearest `unit`, so that a tiny negative number is not printed as -0. */
static inline float sheet_round(float value, float unit) {
    return roundf(value / unit) * unit + 0.0f;
}

/* What is to be seen just now, in up to about 200 characters. */
void sheet_caption(Sheet *sheet, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* These take a share of `rest` off one side, and the gap after it. */
Box sheet_cut_left(Box *rest, float share);
Box sheet_cut_top(Box *rest, float share);

/* Fills a box with the panes' colour, and gives the canvas that is clipped to it. */
Canvas sheet_pane(const Sheet *sheet, Box box);

/* A few capitals on a tab in the top left corner. Draw it last. */
void sheet_title(const Sheet *sheet, Box box, const char *title);

/* Where a wire view is seen from: an eye that looks at `center` from `distance` away. */
typedef struct {
    Vec3 center;
    float facing, pitch; /* degrees; a negative pitch looks down */
    float distance;
    float reach; /* a ball of this radius about the centre just fits the pane */
} Orbit;

typedef struct {
    Canvas canvas; /* clipped to the pane */
    const Font *font;
    PlanView view; /* in a wire view, `cell` holds at the orbit's centre */
    bool is_wire;
    Vec3 eye, ahead, right, up;
    float distance;
} Sketch;

/* The top view in which `places` just fits the box. */
PlanView sketch_fit(Box box, Box places);

/* Each clears its pane. A top view ignores heights. */
Sketch sketch_top(const Sheet *sheet, PlanView view);
Sketch sketch_wire(const Sheet *sheet, Box box, Orbit orbit);

/* Where a place falls on the canvas, and how many points a cell covers there. */
Vec2 sketch_point(const Sketch *sketch, Vec3 place);
float sketch_scale(const Sketch *sketch, Vec3 place);

/* How far beyond the orbit's centre a place is: for fading, and for drawing from back to front. */
float sketch_depth(const Sketch *sketch, Vec3 place);

void sketch_line(const Sketch *sketch, Vec3 from, Vec3 to, float thickness, Ink ink);
void sketch_dashes(const Sketch *sketch, Vec3 from, Vec3 to, float thickness, Ink ink);
void sketch_arrow(const Sketch *sketch, Vec3 from, Vec3 to, float thickness, Ink ink);
void sketch_dot(const Sketch *sketch, Vec3 place, float radius, Ink ink); /* radius in points */

/* Convex, with up to POLYGON_MAX_CORNERS corners. */
void sketch_polygon(const Sketch *sketch, const Vec3 *corners, int count, Ink ink);

/* The path of `start` as it turns about a unit axis through `center`. 360 makes a circle. */
void sketch_arc(const Sketch *sketch, Vec3 center, Vec3 axis, Vec3 start, float degrees,
                float thickness, Ink ink);

/* A filled outline: a ball, or from above a pillar. Either ink may be 0. */
void sketch_ball(const Sketch *sketch, Sphere ball, Ink fill, Ink edge);

/* Lines a cell apart, on level ground. */
void sketch_grid(const Sketch *sketch, Box places, float height);

/* A level's walls and pillars, and its grid, in a top view. */
void sketch_level(const Sketch *sketch, const Level *level);

/* Text whose middle is `offset` points from a place. */
void sketch_label(const Sketch *sketch, Vec3 place, Vec2 offset, const char *text, Ink ink);

/* A place on level ground. */
static inline Vec3 flat(Vec2 place) { return vec3_at(place, 0); }
