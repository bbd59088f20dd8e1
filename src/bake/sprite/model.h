/* The modelling kit. A model is a heap of solid pieces, and each piece may carry details:
 *
 *     SOLID(model, ROD_Z, RED, {0, 0, 200}, {300, 300, 400}, .round = 8);     a drum, standing
 *     CUT(model, ROD_Z, IRON, {0, 0, 200}, {280, 280, 20});                   its sunken lid
 *     PAINT(model, BOX, HAZARD, {0, 0, 0}, {400, 400, 60});                   a band round it
 *
 * The arguments are the fields of a Shape. A detail belongs to the solid before it, is placed from
 * that solid's middle along its axes, and is repeated with it. */
#pragma once

#include "bake/sprite/shape.h"

#include <stdbool.h>

enum { MODEL_MAX_PIECES = 256, MODEL_MAX_DETAILS = 512 };
#define MODEL_FILLET 16.0f /* the width of the smooth join that FUSE makes */
#define MODEL_UNITS_PER_CELL 1000.0f

typedef enum {
    DETAIL_FUSE,  /* melts the shape on, as flesh or a casting */
    DETAIL_CUT,   /* carves the shape away, and lines the hole with its material */
    DETAIL_PAINT, /* recolours what lies inside the shape */
    DETAIL_SEAM   /* engraves a panel line where the shape's surface crosses the solid's */
} DetailKind;

/* An origin and three unit axes, which may be a mirror image. */
typedef struct {
    Vec3 origin, x, y, z;
} Frame;

typedef struct {
    Shape shape;
    Frame frame; /* within its piece */
    DetailKind kind;
} Detail;

typedef struct {
    Shape shape;
    Frame frame;
    Vec3 reach;   /* half the size of the box that holds it ... */
    float radius; /* ... and of the ball */
    int first_detail, detail_count;
} Piece;

typedef struct {
    Piece pieces[MODEL_MAX_PIECES];
    Detail details[MODEL_MAX_DETAILS];
    int piece_count, detail_count;
    int newest_piece; /* the first copy of the last solid */
    Frame place;
    bool burnt; /* sooty, with its lights out */
} Model;

/* Adds the pieces of one frame of a sprite. */
typedef void ModelBuilder(Model *model, int frame);

void model_clear(Model *model);

/* Where later solids go: they are turned about the origin, then moved. */
void model_place(Model *model, Vec3 at, EulerAngles turn);

void model_add_solid(Model *model, Shape shape);
void model_add_detail(Model *model, DetailKind kind, Shape shape);

/* Round-ended rods through a row of points: a pipe, a hose or a finger. */
void model_add_tube(Model *model, MaterialId material, float width, const Vec3 *points, int count);

#define SOLID(model, ...) model_add_solid(model, (Shape){.form = __VA_ARGS__})
#define FUSE(model, ...) model_add_detail(model, DETAIL_FUSE, (Shape){.form = __VA_ARGS__})
#define CUT(model, ...) model_add_detail(model, DETAIL_CUT, (Shape){.form = __VA_ARGS__})
#define PAINT(model, ...) model_add_detail(model, DETAIL_PAINT, (Shape){.form = __VA_ARGS__})
#define SEAM(model, ...) model_add_detail(model, DETAIL_SEAM, (Shape){.form = __VA_ARGS__})
#define TUBE(model, material, width, ...)                                                          \
    model_add_tube(model, material, width, (Vec3[]){__VA_ARGS__},                                  \
                   (int)(sizeof((Vec3[]){__VA_ARGS__}) / sizeof(Vec3)))

static inline Vec3 frame_direction_in(const Frame *frame, Vec3 direction) {
    return vec3(vec3_dot(direction, frame->x), vec3_dot(direction, frame->y),
                vec3_dot(direction, frame->z));
}

static inline Vec3 frame_point_in(const Frame *frame, Vec3 point) {
    return frame_direction_in(frame, vec3_subtract(point, frame->origin));
}

static inline Vec3 frame_direction_out(const Frame *frame, Vec3 local) {
    return vec3_along(vec3_along(vec3_scale(frame->x, local.x), frame->y, local.y), frame->z,
                      local.z);
}
