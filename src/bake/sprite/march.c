#include "bake/sprite/march.h"

#include "base/arena.h"

#define TOUCHING 0.08f
#define CAUTION 0.9f /* tapered shapes overstate their distance a little */
#define SEAM_RADIUS 1.4f
#define NORMAL_SPAN 0.35f
#define EDGE_SPAN 2.2f
#define PENUMBRA_SLOPE 0.16f
#define PENUMBRA_MOST 9.0f
enum { MAX_STEPS = 80 };

typedef struct {
    float from, to;
} Stretch;

static float detail_distance(const Detail *detail, Vec3 local) {
    return shape_signed_distance(&detail->shape, frame_point_in(&detail->frame, local));
}

/* The lesser of two distances, rounded off where they are nearly equal. */
static float fused(float one, float other) {
    float overlap = max_float(MODEL_FILLET - fabsf(one - other), 0);
    return min_float(one, other) - square(overlap) / (4 * MODEL_FILLET);
}

static float engraved(float surface, float line) {
    return max_float(surface, SEAM_RADIUS - vec2_length(vec2(surface, line)));
}

static float piece_distance(const Model *model, const Piece *piece, Vec3 local) {
    float distance = shape_signed_distance(&piece->shape, local);
    for (int index = 0; index < piece->detail_count; index++) {
        const Detail *detail = &model->details[piece->first_detail + index];
        if (detail->kind == DETAIL_FUSE)
            distance = fused(distance, detail_distance(detail, local));
        else if (detail->kind == DETAIL_CUT)
            distance = max_float(distance, -detail_distance(detail, local));
        else if (detail->kind == DETAIL_SEAM && distance < SEAM_RADIUS)
            distance = engraved(distance, detail_distance(detail, local));
    }
    return distance;
}

static MaterialId piece_material(const Model *model, const Piece *piece, Vec3 local) {
    MaterialId material = piece->shape.material;
    for (int index = 0; index < piece->detail_count; index++) {
        const Detail *detail = &model->details[piece->first_detail + index];
        float distance = detail_distance(detail, local);
        if (detail->kind == DETAIL_SEAM ? fabsf(distance) < SEAM_RADIUS * CAUTION
                                        : distance < 2 * TOUCHING)
            material = detail->shape.material;
    }
    return material;
}

static Stretch clip_to_slab(Stretch stretch, float origin, float direction, float reach) {
    float one = (-reach - origin) / direction, other = (reach - origin) / direction;
    return (Stretch){max_float(min_float(one, other), stretch.from),
                     min_float(max_float(one, other), stretch.to)};
}

/* Takes the ray into the piece's frame, and narrows the stretch to its box grown by a margin. */
static bool enter_box(const Piece *piece, float margin, ModelRay *ray, Stretch *stretch) {
    Vec3 offset = vec3_subtract(piece->frame.origin, ray->origin);
    Vec3 aside = vec3_reject(offset, ray->direction);
    if (vec3_dot(aside, aside) > square(piece->radius + margin)) return false;
    Vec3 origin = frame_point_in(&piece->frame, ray->origin);
    Vec3 direction = frame_direction_in(&piece->frame, ray->direction);
    *stretch = clip_to_slab(*stretch, origin.x, direction.x, piece->reach.x + margin);
    *stretch = clip_to_slab(*stretch, origin.y, direction.y, piece->reach.y + margin);
    *stretch = clip_to_slab(*stretch, origin.z, direction.z, piece->reach.z + margin);
    *ray = (ModelRay){origin, direction};
    return stretch->from < stretch->to;
}

/* How far the ray goes to meet the piece, or `limit` if that is less. */
static float march_piece(const Model *model, const Piece *piece, ModelRay ray, float limit) {
    Stretch left = {0, limit};
    if (!enter_box(piece, 1, &ray, &left)) return limit;
    for (int step = 0; step < MAX_STEPS && left.from < left.to; step++) {
        float gap = piece_distance(model, piece, vec3_along(ray.origin, ray.direction, left.from));
        if (gap < TOUCHING) return min_float(left.from + gap, limit);
        left.from += gap * CAUTION;
    }
    return limit;
}

/* Four probes at the corners of a tetrahedron give the slope of the distance, which is the normal.
 * Their mean is above zero only where the surface curves away, which finds the edges. */
static void probe_surface(const Model *model, const Piece *piece, Surface *surface) {
    static const Vec3 corners[] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    Vec3 slope = {0};
    float bulge = 0;
    for (int index = 0; index < COUNT_OF(corners); index++) {
        Vec3 near = vec3_along(surface->local, corners[index], NORMAL_SPAN);
        Vec3 far = vec3_along(surface->local, corners[index], EDGE_SPAN);
        slope = vec3_along(slope, corners[index], piece_distance(model, piece, near));
        bulge += piece_distance(model, piece, far);
    }
    surface->normal = frame_direction_out(&piece->frame, vec3_normalize(slope));
    surface->sharpness = clamp_float(bulge / EDGE_SPAN, 0, 1);
}

bool march_to_surface(const Model *model, ModelRay ray, Surface *surface) {
    const Piece *met = NULL;
    float nearest = INFINITY;
    for (const Piece *piece = model->pieces; piece < model->pieces + model->piece_count; piece++) {
        float distance = march_piece(model, piece, ray, nearest);
        if (distance < nearest) nearest = distance, met = piece;
    }
    if (!met) return false;
    surface->point = vec3_along(ray.origin, ray.direction, nearest);
    surface->local = frame_point_in(&met->frame, surface->point);
    surface->material = piece_material(model, met, surface->local);
    probe_surface(model, met, surface);
    return true;
}

/* A ray that only just misses a piece is in its penumbra. */
static float light_past(const Model *model, const Piece *piece, ModelRay ray, float light) {
    Stretch left = {1, INFINITY};
    if (!enter_box(piece, PENUMBRA_MOST, &ray, &left)) return light;
    while (left.from < left.to && light > 0) {
        float gap = piece_distance(model, piece, vec3_along(ray.origin, ray.direction, left.from));
        float penumbra = min_float(left.from * PENUMBRA_SLOPE, PENUMBRA_MOST);
        light = min_float(light, gap / penumbra);
        left.from += max_float(gap, 1 + penumbra / 2);
    }
    return light;
}

float march_sunlight(const Model *model, const Surface *surface, Vec3 direction) {
    ModelRay ray = {vec3_add(surface->point, surface->normal), direction};
    float light = 1;
    for (int index = 0; index < model->piece_count && light > 0; index++)
        light = light_past(model, &model->pieces[index], ray, light);
    return smoothstep(0, 1, light);
}

static float clearance(const Model *model, Vec3 point, float most) {
    for (const Piece *piece = model->pieces; piece < model->pieces + model->piece_count; piece++) {
        Vec3 offset = vec3_subtract(point, piece->frame.origin);
        if (vec3_dot(offset, offset) > square(piece->radius + most)) continue;
        most = min_float(most, piece_distance(model, piece, frame_point_in(&piece->frame, point)));
    }
    return max_float(most, 0);
}

/* A point some way off an open surface is that far from everything. In a crevice it is not. */
float march_openness(const Model *model, const Surface *surface) {
    static const float heights[] = {4, 11, 26};
    float sum = 0;
    for (int index = 0; index < COUNT_OF(heights); index++) {
        Vec3 above = vec3_along(surface->point, surface->normal, heights[index]);
        sum += clearance(model, above, heights[index]) / heights[index];
    }
    return sum / COUNT_OF(heights);
}
