/* The core: pale enamel and deep blue, kept clean and lit from within in cyan. */
#include "bake/texture/recipe.h"

static void screws(Relief *relief, Shape box, float inset) {
    Vec2 reach = shape_grown(box, -inset).half_size;
    for (int corner = 0; corner < 4; corner++) {
        Shape head = shape_disc(box.center.x + (corner & 1 ? reach.x : -reach.x),
                                box.center.y + (corner & 2 ? reach.y : -reach.y), 1.7f);
        relief_raise(relief, head, -1, 1, SLATE);
    }
}

/* The lit rail along the top of the walls, which lines up from one to the next. */
static void rail(Relief *relief) {
    relief_lay(relief, shape_across(0, 14), 1, SOOT);
    fit_plate(relief, shape_across(0, 14), 2.5f, NAVY);
    for (int side = 0; side < 2; side++) {
        fit_lamp(relief, shape_box(12 + 64 * (float)side, 6, 40, 2), GLOW_CYAN, 1);
        fit_slots(relief, shape_box(58 + 64 * (float)side, 4, 12, 6), 3);
    }
}

static void panel(Relief *relief) {
    relief_lay(relief, shape_all(), 0, NAVY);
    for (int side = 0; side < 2; side++) {
        float left = 64 * (float)side;
        Shape upper = shape_chamfered(shape_box(left + 1, 16, 62, 80), 7);
        Shape lower = shape_chamfered(shape_box(left + 1, 98, 62, 29), 4);
        fit_plate(relief, upper, 2.5f, ENAMEL);
        screws(relief, upper, 8);
        fit_plate(relief, lower, 2.5f, SLATE);
        fit_slots(relief, shape_box(left + 14, 107, 36, 11), 9);
    }
    /* A groove that steps down and up again, so that it runs on along a wall. */
    static const Vec2 groove[] = {{0, 70}, {14, 70}, {24, 60}, {88, 60}, {98, 70}, {128, 70}};
    for (int leg = 1; leg < COUNT_OF(groove); leg++)
        relief_lay(relief, shape_line(groove[leg - 1], groove[leg], 1.5f), 1.5f, NAVY);
    relief_press(relief, shape_chamfered(shape_box(15, 29, 34, 20), 4), -1, 1.5f);
    fit_slots(relief, shape_box(20, 35, 24, 8), 6);
    fit_plate(relief, shape_chamfered(shape_box(56, 34, 16, 44), 4), 1.5f, SLATE);
    fit_lamp(relief, shape_box(63, 42, 2, 18), GLOW_CYAN, 1);
    fit_lamp(relief, shape_box(63, 67, 2, 2), GLOW_WHITE, 1);
    stencil_paint(relief, "C3", 105, 36, 7, SLATE);
    rail(relief);
}

/* A track that runs down the board with one jog in it, and carries a pulse. */
static void track(Relief *relief, float x, float jog_at, float jog, float lag) {
    Vec2 path[] = {{x, 22}, {x, jog_at}, {x + jog, jog_at + fabsf(jog)}, {x + jog, 120}};
    for (int leg = 0; leg < 3; leg++)
        for (Brush brush = brush_start(relief, shape_line(path[leg], path[leg + 1], 1));
             brush_next(&brush);) {
            float pulse = square(square(fit_fraction(brush.point.y / TILE - relief->phase + lag)));
            Color light = color_lerp(color_from_hex(GLOW_CYAN), color_grey(1), 0.5f * pulse);
            brush.spot->glow = color_scale(light, 0.5f + 0.5f * pulse);
        }
    for (int end = 0; end < 4; end += 3)
        relief_round(relief, shape_disc(path[end].x, path[end].y, 2.2f), 0, CHROME);
}

static void chip(Relief *relief, Shape body, float lag) {
    for (int pin = 0; pin < (int)(body.half_size.y / 2); pin++) {
        float y = body.center.y - body.half_size.y + 1 + 4 * (float)pin;
        relief_lay(relief,
                   shape_box(body.center.x - body.half_size.x - 3, y, 2 * body.half_size.x + 6, 2),
                   1, CHROME);
    }
    relief_lay(relief, body, 1, SOOT);
    fit_plate(relief, body, 2.5f, SLATE);
    fit_lamp(relief, shape_disc(body.center.x, body.center.y, body.half_size.x / 3), GLOW_CYAN,
             0.5f + 0.5f * fit_wave(relief->phase + lag));
}

static void circuit(Relief *relief) {
    static const float tracks[][3] = {{16, 46, 8},   {23, 43, 8},   {30, 40, 8},
                                      {57, 84, -10}, {64, 30, 0},   {71, 84, 10},
                                      {98, 76, -6},  {105, 79, -6}, {112, 82, -6}};
    relief_lay(relief, shape_all(), 0, NAVY);
    for (int part = 0; part < 150; part++) {
        Vec2 at = relief_random_point(relief);
        Shape body = shape_box(6 * floorf(at.x / 6), 6 * floorf(at.y / 6), part % 3 ? 4 : 10,
                               part % 2 ? 2 : 4);
        relief_lay(relief, body, 0.6f, NAVY);
    }
    for (int index = 0; index < COUNT_OF(tracks); index++)
        track(relief, tracks[index][0], tracks[index][1], tracks[index][2],
              relief_random(relief, 0, 1));
    chip(relief, shape_chamfered(shape_box(49, 44, 30, 32), 3), 0);
    chip(relief, shape_box(22, 80, 18, 20), 0.3f);
    chip(relief, shape_box(96, 36, 18, 20), 0.6f);
    relief_lay(relief, shape_down(-8, 16), 0, SOOT);
    fit_plate(relief, shape_down(-8, 16), 3.5f, ENAMEL);
    for (int slot = 0; slot < 3; slot++)
        fit_slots(relief, shape_box(-4, 28 + 36 * (float)slot, 8, 14), 2);
    rail(relief);
}

static void conduit(Relief *relief) {
    relief_lay(relief, shape_all(), 0, NAVY);
    for (int side = 0; side < 2; side++) {
        float left = 64 * (float)side;
        fit_plate(relief, shape_down(left - 9, 18), 4, ENAMEL);
        relief_press(relief, shape_down(left - 1, 2), -1, 1);
        relief_round(relief, shape_down(left + 11, 11), 0, CHROME);
        relief_round(relief, shape_down(left + 42, 11), 0, SLATE);
        for (int rib = 0; rib < 32; rib++)
            relief_press(relief, shape_box(left + 42, 4 * (float)rib, 11, 2), -0.6f, 1);
        relief_round(relief, shape_down(left + 24, 16), -2, NAVY);
        relief_glow(relief, shape_down(left + 28, 8), GLOW_CYAN, 0.9f);
        for (int clamp = 0; clamp < 2; clamp++) {
            Shape band = shape_chamfered(shape_box(left + 8, 40 + 48 * (float)clamp, 48, 12), 3);
            relief_lay(relief, band, 5, SOOT);
            fit_plate(relief, band, 2.5f, ENAMEL);
            fit_slots(relief, shape_grown(band, -4), 8);
        }
    }
    rail(relief);
}

static void screen(Relief *relief, Shape glass) {
    fit_plate(relief, shape_rounded(shape_grown(glass, 4), 3), 2, NAVY);
    relief_raise(relief, glass, -1.5f, 1, SOOT);
    for (Brush brush = brush_start(relief, glass); brush_next(&brush);) {
        float line = (int)brush.point.y % 2 ? 0.2f : 0.27f;
        brush.spot->glow = color_scale((Color){0.1f, 0.65f, 1},
                                       line * (0.6f + 0.5f * smoothstep(0, 9, brush.depth)));
    }
}

/* What the machines are thinking about: a line that rolls round a pillar. */
static void tangent_display(Relief *relief, Vec2 center) {
    Vec2 out = angle_direction(360 * relief->phase), touch = vec2_along(center, out, 10);
    relief_glow(relief, shape_rim(shape_disc(center.x, center.y, 10.5f), 1.4f), GLOW_CYAN, 0.9f);
    relief_glow(relief, shape_line(center, touch, 0.5f), GLOW_CYAN, 0.6f);
    relief_glow(relief,
                shape_line(vec2_along(touch, vec2_right(out), -14),
                           vec2_along(touch, vec2_right(out), 14), 0.7f),
                GLOW_WHITE, 1);
}

static void readouts(Relief *relief) {
    for (int step = 0; step < 88; step++) {
        float x = (float)step / 2, y = 14 * fit_wave(x / 22 + relief->phase) * fit_wave(x / 44);
        relief_glow(relief, shape_disc(72 + x, 42 - y, 0.8f), GLOW_GREEN, 0.9f);
    }
    for (int bar = 0; bar < 9; bar++) {
        float height = 3 + roundf(11 * fit_wave(relief->phase + relief_random(relief, 0, 1)));
        relief_glow(relief, shape_box(72 + 5 * (float)bar, 74 - height, 3, height), GLOW_CYAN,
                    0.8f);
    }
    for (int word = 0; word < 10; word++) {
        Shape text = shape_box(13 + 8 * (float)(word % 5), word < 5 ? 68 : 72,
                               roundf(relief_random(relief, 3, 7)), 2);
        relief_glow(relief, text, GLOW_CYAN, 0.6f);
    }
}

static void screens(Relief *relief) {
    relief_lay(relief, shape_all(), 0, NAVY);
    fit_plate(relief, shape_box(0, 14, 128, 72), 2, SLATE);
    screen(relief, shape_box(9, 24, 48, 53));
    screen(relief, shape_box(68, 24, 51, 23));
    screen(relief, shape_box(68, 56, 51, 21));
    tangent_display(relief, vec2(33, 45));
    readouts(relief);
    fit_plate(relief, shape_box(0, 86, 128, 42), 3, ENAMEL);
    for (int key = 0; key < 16; key++) {
        Shape cap = shape_box(9 + 7 * (float)(key % 8), key < 8 ? 94 : 101, 6, 6);
        fit_plate(relief, cap, 1.5f, key % 5 ? SLATE : NAVY);
    }
    for (int lamp = 0; lamp < 5; lamp++) {
        bool lit = fit_fraction(relief->phase + relief_random(relief, 0, 1)) < 0.6f;
        fit_lamp(relief, shape_disc(78 + 9 * (float)lamp, 100, 1.8f),
                 lamp % 3 ? GLOW_CYAN : GLOW_GREEN, lit ? 1 : 0.25f);
    }
    fit_slots(relief, shape_box(8, 114, 112, 8), 28);
    rail(relief);
}

static void coil(Relief *relief) {
    relief_lay(relief, shape_all(), 0, NAVY);
    for (int turn = 0; turn < 8; turn++) {
        float top = 24 + 10 * (float)turn;
        float pulse = square(fit_wave(relief->phase + (float)turn / 8));
        relief_glow(relief, shape_across(top + 4, 2), GLOW_CYAN, 0.55f + 0.45f * pulse);
        relief_round(relief, shape_across(top - 4, 8), -1, NAVY);
        for (int wire = 0; wire < 32; wire++)
            relief_press(relief, shape_box(4 * (float)wire, top - 4, 3, 8), 0.6f, 1);
    }
    for (int rib = 0; rib < 4; rib++) {
        Shape bar = shape_down(32 * (float)rib - 6, 12);
        relief_lay(relief, bar, 3, SOOT);
        fit_plate(relief, bar, 2, SLATE);
        fit_rivets(relief, vec2(bar.center.x, 32), vec2(0, 20), 4, CHROME);
    }
    relief_lay(relief, shape_across(-26, 48), 5, NAVY);
    for (int part = 0; part < 4; part++) {
        float left = 32 * (float)part - 16;
        fit_plate(relief, shape_chamfered(shape_box(left, 0, 32, 22), 3), 2, ENAMEL);
        fit_plate(relief, shape_chamfered(shape_box(left, 102, 32, 26), 3), 2, ENAMEL);
        fit_slots(relief, shape_box(left + 8, 110, 16, 10), 4);
        fit_bolt(relief, left + 16, 11, 2, CHROME);
    }
}

const Recipe recipes_core_walls[] = {
    {panel, TEXTURE_PANEL, MOUNT_WALL, 0.2f, 1},
    {circuit, TEXTURE_CIRCUIT, MOUNT_WALL, 0.1f, 8},
    {conduit, TEXTURE_CONDUIT, MOUNT_WALL, 0.15f, 1},
    {screens, TEXTURE_SCREENS, MOUNT_WALL, 0.15f, 16},
    {coil, TEXTURE_COIL, MOUNT_PILLAR, 0.1f, 8},
    {0},
};
