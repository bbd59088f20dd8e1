#include "bake/texture/fittings.h"

static const float RIVET_RADIUS = 1.9f;

void fit_plate(Relief *relief, Shape shape, float rise, Stuff stuff) {
    float tone = relief_random(relief, 0.95f, 1.05f), gloss = palette_stuffs[stuff].gloss;
    relief_shade(relief, shape, 0.55f, 0);
    Shape sheet = shape_grown(shape, -0.5f);
    relief_raise(relief, sheet, rise, 1.5f, stuff);
    /* Paler toward the top and the middle, as a sheet that is never quite flat looks. */
    for (Brush brush = brush_start(relief, sheet); brush_next(&brush);) {
        float down =
            sheet.half_size.y > TILE ? 0 : (brush.point.y - sheet.center.y) / sheet.half_size.y;
        float belly = lerp(0.95f, 1.03f, smoothstep(0, 12, brush.depth));
        float brushed = 0.06f * gloss * grain_noise(brush.point, 3, 50, 1, 1);
        brush.spot->tint =
            color_grey(tone * belly * (1 - (0.03f + 0.13f * gloss) * down + brushed));
    }
}

void fit_bolt(Relief *relief, float x, float y, float radius, Stuff stuff) {
    relief_press(relief, shape_disc(x, y, radius + 1.4f), -0.7f, 0.7f);
    relief_shade(relief, shape_disc(x, y, radius + 1.4f), 0.72f, 0);
    relief_bleed(relief, shape_disc(x, y + 1.5f, radius + 1), relief_random(relief, 0.1f, 0.9f));
    Shape head = shape_turned(shape_polygon(x, y, radius, 6), relief_random(relief, 0, 60));
    relief_raise(relief, head, 2.2f, 1, stuff);
}

void fit_corner_bolts(Relief *relief, Shape box, float inset, float radius, Stuff stuff) {
    Vec2 reach = shape_grown(box, -inset).half_size;
    for (int corner = 0; corner < 4; corner++)
        fit_bolt(relief, box.center.x + (corner & 1 ? reach.x : -reach.x),
                 box.center.y + (corner & 2 ? reach.y : -reach.y), radius, stuff);
}

void fit_rivets(Relief *relief, Vec2 start, Vec2 step, int count, Stuff stuff) {
    for (int index = 0; index < count; index++) {
        Vec2 at = vec2_along(start, step, (float)index);
        float rust = square(relief_random(relief, 0, 1));
        relief_shade(relief, shape_disc(at.x, at.y + 0.4f, RIVET_RADIUS + 1.2f), 0.7f, 1);
        relief_bleed(relief, shape_disc(at.x, at.y + 1.5f, RIVET_RADIUS + 0.5f), rust);
        relief_raise(relief, shape_disc(at.x, at.y, RIVET_RADIUS), 1.6f, RIVET_RADIUS, stuff);
    }
}

void fit_louvre(Relief *relief, Shape box, float pitch, Stuff stuff) {
    fit_plate(relief, shape_grown(box, 3), 1.2f, stuff);
    for (Brush brush = brush_start(relief, box); brush_next(&brush);) {
        float slat = fit_fraction((brush.point.y - box.center.y + box.half_size.y) / pitch);
        bool gap = slat < 0.35f;
        spot_remake(brush.spot, brush.spot->height - 3 + (gap ? 0 : slat * 2.6f),
                    gap ? SOOT : stuff);
    }
}

void fit_slots(Relief *relief, Shape box, int count) {
    float pitch = 2 * box.half_size.x / (float)count;
    Shape slot = shape_rounded(box, pitch / 4);
    slot.half_size.x = pitch / 4;
    for (int index = 0; index < count; index++) {
        slot.center.x = box.center.x - box.half_size.x + ((float)index + 0.5f) * pitch;
        relief_raise(relief, slot, -1.5f, 0.7f, SOOT);
    }
}

void fit_stripes(Relief *relief, Shape area, int count, float cover, Stuff paint) {
    for (Brush brush = brush_start(relief, area); brush_next(&brush);) {
        float across = (brush.point.x + brush.point.y + 0.25f) * (float)count / TILE;
        if (fit_fraction(across) >= cover) continue;
        brush.spot->beneath = brush.spot->stuff;
        brush.spot->stuff = paint;
    }
}

void fit_hazard(Relief *relief, Shape area, int count) {
    for (Brush brush = brush_start(relief, area); brush_next(&brush);) {
        float across = (brush.point.x + brush.point.y + 0.25f) * (float)count / TILE;
        brush.spot->beneath = brush.spot->stuff;
        brush.spot->stuff = fit_fraction(across) < 0.5f ? YELLOW_PAINT : BLACK_PAINT;
    }
}

void fit_flange(Relief *relief, Shape pipe, float x, float height, Stuff stuff) {
    float radius = pipe.half_size.y + 2.5f;
    Shape collar = shape_box(x - 5, pipe.center.y - radius, 10, 2 * radius);
    for (Brush brush = brush_start(relief, collar); brush_next(&brush);) {
        float round = sqrtf(square(radius) - square(brush.point.y - pipe.center.y));
        float edge = min_float(min_float(brush.depth, fabsf(brush.point.x - x)), 1.2f);
        spot_remake(brush.spot, height + round + edge - 1.2f, stuff);
    }
    relief_shade(relief, shape_box(x - 0.5f, pipe.center.y - radius, 1, 2 * radius), 0.4f, 0);
    relief_bleed(relief, shape_box(x - 7, pipe.center.y, 14, radius), 0.35f);
    for (int index = -1; index <= 1; index++) {
        float y = pipe.center.y + (float)index * pipe.half_size.y * 0.7f;
        relief_raise(relief, shape_box(x - 8, y - 1, 3, 2), 1.5f, 0.7f, BRIGHT_STEEL);
        relief_raise(relief, shape_box(x + 5, y - 1, 3, 2), 1.5f, 0.7f, BRIGHT_STEEL);
    }
}

void fit_lamp(Relief *relief, Shape lens, uint32_t color, float strength) {
    relief_raise(relief, shape_grown(lens, 1.5f), -1, 1, SOOT);
    relief_glow(relief, lens, color, strength);
}

void fit_weld(Relief *relief, Vec2 from, Vec2 to) {
    relief_shade(relief, shape_line(from, to, 5), 0.8f, 5);
    int beads = (int)(vec2_distance(from, to) / 2);
    for (int index = 0; index <= beads; index++) {
        Vec2 at = vec2_lerp(from, to, (float)index / (float)beads);
        relief_raise(relief, shape_disc(at.x, at.y, relief_random(relief, 1.2f, 1.7f)), 0.8f, 1.5f,
                     STEEL);
    }
}

void fit_spalling(Relief *relief, Shape plate, float reach) {
    for (Brush brush = brush_start(relief, shape_grown(plate, -0.5f)); brush_next(&brush);) {
        if (brush.depth > 1 + reach * grain_noise(brush.point, 10, 10, 3, 2)) continue;
        spot_remake(brush.spot, min_float(brush.spot->height, 0.7f), DARK_CONCRETE);
        brush.spot->tint = color_grey(1.15f);
    }
}

void fit_scratches(Relief *relief, int count) {
    for (int index = 0; index < count; index++) {
        Vec2 from = relief_random_point(relief);
        Vec2 heading = angle_direction(relief_random(relief, -50, 50));
        Vec2 to = vec2_along(from, heading, relief_random(relief, 3, 14));
        relief_shade(relief, shape_line(from, to, 0.4f), relief_random(relief, 1.08f, 1.22f), 0);
    }
}

void fit_pits(Relief *relief, int count, float largest) {
    for (int index = 0; index < count; index++) {
        Vec2 at = relief_random_point(relief);
        float radius = lerp(0.5f, largest, square(square(relief_random(relief, 0, 1))));
        relief_press(relief, shape_disc(at.x, at.y, radius), -0.45f * radius, radius);
        relief_shade(relief, shape_disc(at.x, at.y, radius), 0.88f, 0);
    }
}

void fit_cracks(Relief *relief, int count, int length) {
    for (int index = 0; index < count; index++) {
        Vec2 at = relief_random_point(relief);
        float heading = relief_random(relief, 0, 360);
        for (int step = 0; step < length; step++) {
            Vec2 next =
                vec2_along(at, angle_direction(heading + relief_random(relief, -55, 55)), 3);
            float strength = 0.3f + 0.7f * fit_wave(((float)step + 0.5f) / (float)length);
            relief_press(relief, shape_line(at, next, 0.7f), -0.35f * strength, 0.7f);
            relief_shade(relief, shape_line(at, next, 0.45f), 1 - 0.25f * strength, 0);
            at = next;
        }
    }
}
