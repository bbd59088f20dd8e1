#include "ui/shapes.h"

#include "math/angle.h"

#include <assert.h>

/* A side of a polygon, in pixels: a point lies dot(inward, point) + offset inside it. */
typedef struct {
    Vec2 inward;
    float offset;
} Border;

typedef struct {
    Border sides[POLYGON_MAX_CORNERS];
    int count;
    Vec2 low, high;
} Outline;

static void outline_include(Outline *outline, Vec2 point) {
    outline->low =
        vec2(min_float(outline->low.x, point.x - 1), min_float(outline->low.y, point.y - 1));
    outline->high =
        vec2(max_float(outline->high.x, point.x + 1), max_float(outline->high.y, point.y + 1));
}

static Outline outline_of(const Vec2 *corners, int count, float scale) {
    assert(count <= POLYGON_MAX_CORNERS);
    float area = 0;
    for (int index = 2; index < count; index++)
        area += vec2_cross(vec2_subtract(corners[index - 1], corners[0]),
                           vec2_subtract(corners[index], corners[0]));
    Outline outline = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    for (int index = 0; index < count && area != 0; index++) {
        Vec2 corner = vec2_scale(corners[index], scale);
        Vec2 run = vec2_subtract(corners[(index + 1) % count], corners[index]);
        if (vec2_dot(run, run) == 0) continue;
        Vec2 inward = vec2_right(vec2_normalize(vec2_scale(run, area)));
        outline.sides[outline.count++] = (Border){inward, -vec2_dot(inward, corner)};
        outline_include(&outline, corner);
    }
    return outline;
}

/* The pixels of a row whose middles lie at least `depth` inside every side. */
static PixelBox outline_span(const Outline *outline, PixelBox area, float y, float depth) {
    float left = (float)area.left, right = (float)area.right;
    for (int index = 0; index < outline->count; index++) {
        Border side = outline->sides[index];
        float lacking = depth - side.inward.y * y - side.offset;
        if (side.inward.x > 0) left = max_float(left, lacking / side.inward.x);
        if (side.inward.x < 0) right = min_float(right, lacking / side.inward.x);
        if (side.inward.x == 0 && lacking > 0.001f) right = -INFINITY;
    }
    area.left = (int)(min_float(left, (float)area.right) + 0.5f);
    area.right = (int)(max_float(right, (float)area.left) + 0.5f);
    return area;
}

/* Each side takes away its own part of the pixel, which keeps a thin line's weight true. */
static void blend_edge(const Canvas *canvas, const Outline *outline, int from, int to, int y,
                       Ink ink) {
    for (int x = from; x < to; x++) {
        Vec2 middle = vec2((float)x + 0.5f, (float)y + 0.5f);
        float cover = 1;
        for (int index = 0; index < outline->count; index++) {
            Border side = outline->sides[index];
            cover -= max_float(0.5f - vec2_dot(side.inward, middle) - side.offset, 0);
        }
        ink_blend(image_at(canvas->image, x, y), ink_faded(ink, cover));
    }
}

void shape_polygon(const Canvas *canvas, const Vec2 *corners, int count, Ink ink) {
    Outline outline = outline_of(corners, count, canvas->scale);
    PixelBox area = canvas_pixels_between(canvas, outline.low, outline.high);
    for (int y = area.top; y < area.bottom; y++) {
        PixelBox touched = outline_span(&outline, area, (float)y + 0.5f, -0.49f);
        PixelBox solid = outline_span(&outline, touched, (float)y + 0.5f, 0.5f);
        blend_edge(canvas, &outline, touched.left, solid.left, y, ink);
        ink_blend_run(image_at(canvas->image, solid.left, y), solid.right - solid.left, ink);
        blend_edge(canvas, &outline, solid.right, touched.right, y, ink);
    }
}

void shape_line(const Canvas *canvas, Vec2 from, Vec2 to, float thickness, Ink ink) {
    Vec2 side = vec2_scale(vec2_right(vec2_normalize(vec2_subtract(to, from))), thickness / 2);
    Vec2 corners[] = {vec2_add(from, side), vec2_add(to, side), vec2_subtract(to, side),
                      vec2_subtract(from, side)};
    shape_polygon(canvas, corners, COUNT_OF(corners), ink);
}

void shape_panel(const Canvas *canvas, Box box, float chamfer, Ink ink) {
    float left = canvas_snap(canvas, box.x), right = canvas_snap(canvas, box.x + box.width);
    float top = canvas_snap(canvas, box.y), bottom = canvas_snap(canvas, box.y + box.height);
    chamfer = min_float(chamfer, min_float(right - left, bottom - top));
    Vec2 corners[] = {{left, top},     {right - chamfer, top},   {right, top + chamfer},
                      {right, bottom}, {left + chamfer, bottom}, {left, bottom - chamfer}};
    shape_polygon(canvas, corners, COUNT_OF(corners), ink);
}

void shape_slanted(const Canvas *canvas, Box box, float lean, Ink ink) {
    float top = canvas_snap(canvas, box.y), bottom = canvas_snap(canvas, box.y + box.height);
    float right = box.x + box.width;
    Vec2 corners[] = {{box.x + lean, top}, {right + lean, top}, {right, bottom}, {box.x, bottom}};
    shape_polygon(canvas, corners, COUNT_OF(corners), ink);
}

/* A ring or a part of one, in pixels. */
typedef struct {
    Circle circle;
    float half_thickness;
    Vec2 middle;      /* the direction in which it is thickest */
    float end_cosine; /* of the angle from there at which it has thinned to nothing */
} Band;

static float band_cover(const Band *band, Vec2 offset) {
    float distance = vec2_length(offset), half = band->half_thickness;
    if (band->end_cosine > -1 && distance > 0)
        half *=
            (vec2_dot(offset, band->middle) / distance - band->end_cosine) / (1 - band->end_cosine);
    return min_float(half + 0.5f - fabsf(distance - band->circle.radius), 2 * half);
}

static void blend_band(const Canvas *canvas, const Band *band, Vec2 low, Vec2 high, Ink ink) {
    Vec2 center = band->circle.center;
    float reach = band->half_thickness + 1;
    float inner = square(max_float(band->circle.radius - reach, 0));
    float outer = square(band->circle.radius + reach);
    PixelBox area = canvas_pixels_between(canvas, vec2(low.x - reach, low.y - reach),
                                          vec2(high.x + reach, high.y + reach));
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            Vec2 offset = vec2((float)x + 0.5f - center.x, (float)y + 0.5f - center.y);
            float squared = vec2_dot(offset, offset);
            if (squared < inner || squared > outer) continue;
            ink_blend(image_at(canvas->image, x, y), ink_faded(ink, band_cover(band, offset)));
        }
    }
}

static Band band_of(const Canvas *canvas, Circle circle, float thickness) {
    return (Band){
        .circle = {vec2_scale(circle.center, canvas->scale), circle.radius * canvas->scale},
        .half_thickness = thickness * canvas->scale / 2,
        .end_cosine = -1,
    };
}

void shape_ring(const Canvas *canvas, Circle circle, float thickness, Ink ink) {
    Band band = band_of(canvas, circle, thickness);
    Vec2 corner = vec2(band.circle.radius, band.circle.radius), center = band.circle.center;
    blend_band(canvas, &band, vec2_subtract(center, corner), vec2_add(center, corner), ink);
}

void shape_disc(const Canvas *canvas, Circle circle, Ink ink) {
    shape_ring(canvas, (Circle){circle.center, 0}, 2 * circle.radius, ink);
}

void shape_arc(const Canvas *canvas, Circle circle, float thickness, float middle, float spread,
               Ink ink) {
    Band band = band_of(canvas, circle, thickness);
    band.middle = angle_direction(middle);
    band.end_cosine = angle_cosine(spread);
    /* The box round an arc touches its ends, and each point of the compass that it passes. */
    Outline bounds = {.low = {INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY}};
    for (int compass = 0; compass < 360; compass += 90) {
        float turn = clamp_float(angle_difference(middle, (float)compass), -spread, spread);
        outline_include(&bounds, vec2_along(band.circle.center, angle_direction(middle + turn),
                                            band.circle.radius));
    }
    blend_band(canvas, &band, bounds.low, bounds.high, ink);
}

void shape_dart(const Canvas *canvas, Circle circle, float facing, Ink ink) {
    static const float angles[] = {0, 138, -138};
    Vec2 corners[COUNT_OF(angles)];
    for (int index = 0; index < COUNT_OF(angles); index++)
        corners[index] =
            vec2_along(circle.center, angle_direction(facing + angles[index]), circle.radius);
    shape_polygon(canvas, corners, COUNT_OF(corners), ink);
}

void shape_dashes(const Canvas *canvas, Vec2 from, Vec2 to, float thickness, float dash, Ink ink) {
    int count = max_int(1, (int)(vec2_distance(from, to) / (2 * dash) + 0.5f));
    for (int index = 0; index < count; index++)
        shape_line(canvas, vec2_lerp(from, to, ((float)index + 0.25f) / (float)count),
                   vec2_lerp(from, to, ((float)index + 0.75f) / (float)count), thickness, ink);
}
