#include "bake/texture/relief.h"

static const float LAMP_PALLOR = 0.45f;

/* The spots that a shape covers along one axis; an endless one covers each just once. */
static void find_span(float center, float reach, int *first, int *end) {
    bool endless = reach > TILE;
    *first = endless ? RELIEF_SIDE : floor_to_int((center - reach) * SPOTS_PER_TEXEL);
    *end = endless ? 2 * RELIEF_SIDE : floor_to_int((center + reach) * SPOTS_PER_TEXEL) + 1;
}

Brush brush_start(Relief *relief, Shape shape) {
    Brush brush = {.relief = relief, .shape = shape};
    Vec2 reach = shape_reach(shape);
    find_span(shape.center.x, reach.x, &brush.left, &brush.right);
    find_span(shape.center.y, reach.y, &brush.row, &brush.bottom);
    brush.column = brush.left - 1;
    return brush;
}

bool brush_next(Brush *brush) {
    do {
        if (++brush->column == brush->right) {
            brush->column = brush->left;
            if (++brush->row == brush->bottom) return false;
        }
        brush->point = relief_point(brush->column, brush->row);
        brush->depth = shape_depth(&brush->shape, brush->point);
    } while (brush->depth <= 0);
    brush->spot = &brush->relief->spots[relief_index(brush->column, brush->row)];
    return true;
}

void spot_remake(Spot *spot, float height, Stuff stuff) {
    *spot = (Spot){height, stuff, palette_stuffs[stuff].beneath, .tint = color_grey(1)};
}

void relief_lay(Relief *relief, Shape shape, float height, Stuff stuff) {
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);)
        spot_remake(brush.spot, height, stuff);
}

void relief_raise(Relief *relief, Shape shape, float rise, float bevel, Stuff stuff) {
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);)
        spot_remake(brush.spot, brush.spot->height + rise * min_float(brush.depth / bevel, 1),
                    stuff);
}

void relief_press(Relief *relief, Shape shape, float rise, float bevel) {
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);)
        brush.spot->height += rise * min_float(brush.depth / bevel, 1);
}

static float half_thickness(Shape shape) {
    return shape.rim > 0 ? shape.rim / 2 : min_float(shape.half_size.x, shape.half_size.y);
}

void relief_round(Relief *relief, Shape shape, float height, Stuff stuff) {
    float radius = half_thickness(shape);
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);) {
        float top = height + sqrtf(brush.depth * (2 * radius - brush.depth));
        if (top > brush.spot->height) spot_remake(brush.spot, top, stuff);
    }
}

void relief_coat(Relief *relief, Shape shape, Stuff paint) {
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);) {
        if (brush.spot->stuff == paint) continue;
        brush.spot->beneath = brush.spot->stuff;
        brush.spot->stuff = paint;
    }
}

void relief_shade(Relief *relief, Shape shape, float factor, float softness) {
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);) {
        float share = softness > 0 ? smoothstep(0, softness, brush.depth) : 1;
        brush.spot->tint = color_scale(brush.spot->tint, lerp(1, factor, share));
    }
}

void relief_glow(Relief *relief, Shape shape, uint32_t color, float strength) {
    float radius = half_thickness(shape);
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);) {
        float pallor = LAMP_PALLOR * square(strength) * smoothstep(0, radius, brush.depth);
        Color light = color_lerp(color_from_hex(color), color_grey(1), pallor);
        brush.spot->glow = color_scale(light, strength);
    }
}

void relief_bleed(Relief *relief, Shape shape, float strength) {
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);)
        brush.spot->bleed = strength * min_float(brush.depth, 1);
}

void relief_roughen(Relief *relief, Shape shape, int count, float height) {
    int seed = random_below(&relief->random, 1000);
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);)
        brush.spot->height += height * grain_noise(brush.point, count, count, 2, seed);
}

float relief_random(Relief *relief, float low, float high) {
    return random_between(&relief->random, low, high);
}

Vec2 relief_random_point(Relief *relief) {
    float x = relief_random(relief, 0, TILE);
    return vec2(x, relief_random(relief, 0, TILE));
}
