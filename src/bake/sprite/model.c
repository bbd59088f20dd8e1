#include "bake/sprite/model.h"

#include "math/angle.h"

#include <assert.h>

enum { MAX_COPIES = 64 };

static Frame frame_of(Vec3 origin, EulerAngles turn) {
    Quaternion rotation = quaternion_from_euler(turn);
    return (Frame){origin, quaternion_rotate(rotation, vec3(1, 0, 0)),
                   quaternion_rotate(rotation, vec3(0, 1, 0)),
                   quaternion_rotate(rotation, VEC3_UP)};
}

/* `inner` is given within `outer`. */
static Frame frame_join(Frame outer, Frame inner) {
    return (Frame){vec3_add(outer.origin, frame_direction_out(&outer, inner.origin)),
                   frame_direction_out(&outer, inner.x), frame_direction_out(&outer, inner.y),
                   frame_direction_out(&outer, inner.z)};
}

static Frame frame_flipped(int flip) {
    return (Frame){.x = {flip & FLIP_X ? -1 : 1, 0, 0},
                   .y = {0, flip & FLIP_Y ? -1 : 1, 0},
                   .z = {0, 0, flip & FLIP_Z ? -1 : 1}};
}

/* Lists where every repeat and mirror image of a shape goes, and returns how many there are. */
static int lay_out(const Shape *shape, Frame frames[MAX_COPIES]) {
    int count = 0;
    Frame copy = frame_of(shape->at, shape->turn), next = frame_of(shape->step, shape->swing);
    for (int repeat = 0; repeat < max_int(shape->count, 1); repeat++) {
        for (int flip = 0; flip <= shape->flip; flip++) {
            if (flip & ~shape->flip) continue;
            assert(count < MAX_COPIES);
            frames[count++] = frame_join(frame_flipped(flip), copy);
        }
        copy = frame_join(next, copy);
    }
    return count;
}

void model_clear(Model *model) { *model = (Model){.place = frame_flipped(0)}; }

void model_place(Model *model, Vec3 at, EulerAngles turn) { model->place = frame_of(at, turn); }

void model_add_solid(Model *model, Shape shape) {
    Frame frames[MAX_COPIES];
    int count = lay_out(&shape, frames);
    Vec3 reach = shape_reach(&shape);
    assert(model->piece_count + count <= MODEL_MAX_PIECES);
    model->newest_piece = model->piece_count;
    for (int copy = 0; copy < count; copy++)
        model->pieces[model->piece_count++] =
            (Piece){shape, frame_join(model->place, frames[copy]), reach, vec3_length(reach),
                    .first_detail = model->detail_count};
}

static void grow_to_hold(Piece *piece, Vec3 center, float radius) {
    piece->reach = vec3(max_float(piece->reach.x, fabsf(center.x) + radius),
                        max_float(piece->reach.y, fabsf(center.y) + radius),
                        max_float(piece->reach.z, fabsf(center.z) + radius));
    piece->radius = vec3_length(piece->reach);
}

void model_add_detail(Model *model, DetailKind kind, Shape shape) {
    Frame frames[MAX_COPIES];
    int count = lay_out(&shape, frames);
    assert(model->detail_count + count <= MODEL_MAX_DETAILS);
    for (int copy = 0; copy < count; copy++)
        model->details[model->detail_count++] = (Detail){shape, frames[copy], kind};
    for (int index = model->newest_piece; index < model->piece_count; index++) {
        Piece *piece = &model->pieces[index];
        piece->detail_count += count;
        for (int copy = 0; kind == DETAIL_FUSE && copy < count; copy++)
            grow_to_hold(piece, frames[copy].origin,
                         vec3_length(shape_reach(&shape)) + MODEL_FILLET);
    }
}

void model_add_tube(Model *model, MaterialId material, float width, const Vec3 *points, int count) {
    for (int end = 1; end < count; end++) {
        Vec3 run = vec3_subtract(points[end], points[end - 1]);
        float pitch = angle_of(vec2(vec2_length(vec3_plan(run)), run.z));
        SOLID(model, ROD_X, material, vec3_along(points[end], run, -0.5f),
              {vec3_length(run) + width, width, width}, {angle_of(vec3_plan(run)), pitch, 0},
              .round = width / 2);
    }
}
