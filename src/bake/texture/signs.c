/* Doors, lifts and the way out: the textures that tell the player something. Each key's door has a
 * symbol as well as a colour, for those who cannot tell the colours apart. */
#include "bake/texture/recipe.h"

static void door_leaf(Relief *relief, Stuff face) {
    Shape whole = shape_box(0, 0, 128, 128);
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, whole, 3, ZINC);

    Shape upper = shape_chamfered(shape_box(15, 9, 98, 88), 10);
    relief_raise(relief, upper, -2, 2, DARK_STEEL);
    fit_plate(relief, shape_grown(upper, -3), 1.5f, face);
    relief_raise(relief, shape_box(15, 103, 98, 18), -1.2f, 1, STEEL);
    fit_hazard(relief, shape_box(16, 104, 96, 16), 6);
    for (int side = 0; side < 2; side++) {
        float x = 7.5f + 113 * (float)side;
        fit_rivets(relief, vec2(x, 9), vec2(0, 14), 2, BRIGHT_STEEL);
        fit_rivets(relief, vec2(x, 91), vec2(0, 14), 3, BRIGHT_STEEL);
    }
    fit_scratches(relief, 30);
}

static void door_lamps(Relief *relief, uint32_t color) {
    fit_lamp(relief, shape_rounded(shape_box(6, 34, 3, 46), 1.5f), color, 1);
    fit_lamp(relief, shape_rounded(shape_box(119, 34, 3, 46), 1.5f), color, 1);
}

static void door(Relief *relief) {
    Shape port = shape_chamfered(shape_box(40, 22, 48, 16), 4);
    door_leaf(relief, SAGE_PAINT);
    fit_plate(relief, shape_grown(port, 4), 2, BRIGHT_STEEL);
    relief_raise(relief, port, -2, 1, GLASS);
    relief_glow(relief, port, GLOW_CYAN, 0.3f);
    relief_shade(relief, shape_line(vec2(52, 35), vec2(61, 25), 2.5f), 1.9f, 1);
    relief_shade(relief, shape_line(vec2(60, 35), vec2(69, 25), 0.8f), 1.9f, 0);
    relief_lay(relief, shape_box(15, 52, 98, 20), 3, SOOT);
    fit_plate(relief, shape_box(15, 52, 98, 20), 2, DARK_STEEL);
    fit_slots(relief, shape_box(20, 57, 20, 10), 4);
    fit_slots(relief, shape_box(88, 57, 20, 10), 4);
    fit_plate(relief, shape_disc(64, 62, 15), 2, BRIGHT_STEEL);
    relief_raise(relief, shape_disc(64, 62, 10), -2, 1.5f, DARK_STEEL);
    relief_round(relief, shape_line(vec2(56, 62), vec2(72, 62), 2.4f), 6, BRIGHT_STEEL);
    fit_louvre(relief, shape_box(44, 82, 40, 8), 4, SAGE_PAINT);
    door_lamps(relief, GLOW_CYAN);
}

static void locked_door(Relief *relief, Stuff paint, uint32_t color, Shape symbol) {
    Shape boss = shape_polygon(64, 53, 33, 8);
    door_leaf(relief, paint);
    for (int bar = 0; bar < 2; bar++) {
        Shape bolt = shape_box(14, 36 + 24 * (float)bar, 100, 10);
        relief_round(relief, bolt, 0.5f, BRIGHT_STEEL);
        relief_raise(relief, shape_box(21, bolt.center.y - 7, 6, 14), 1.5f, 1, DARK_STEEL);
        relief_raise(relief, shape_box(101, bolt.center.y - 7, 6, 14), 1.5f, 1, DARK_STEEL);
    }
    fit_corner_bolts(relief, shape_box(15, 9, 98, 88), 13, 2, BRIGHT_STEEL);
    relief_lay(relief, boss, 5, SOOT);
    fit_plate(relief, boss, 2, ZINC);
    relief_raise(relief, shape_grown(boss, -4), -2, 1, SOOT);
    relief_glow(relief, shape_rim(symbol, 6), color, 1);
    relief_glow(relief, shape_grown(symbol, -11), color, 0.8f);
    door_lamps(relief, color);
}

static void door_red(Relief *relief) {
    locked_door(relief, RED_PAINT, GLOW_RED, shape_polygon(64, 55, 14.5f, 3));
}

static void door_yellow(Relief *relief) {
    locked_door(relief, YELLOW_PAINT, GLOW_YELLOW, shape_disc(64, 53, 23));
}

static void door_blue(Relief *relief) {
    locked_door(relief, BLUE_PAINT, GLOW_BLUE, shape_box(45, 34, 38, 38));
}

static void jamb(Relief *relief) {
    relief_lay(relief, shape_all(), -4, SOOT);
    relief_round(relief, shape_down(62, 4), -4, BRIGHT_STEEL);
    for (int side = 0; side < 2; side++) {
        Shape cheek = shape_box(side ? 88 : 0, 0, 40, 128), guide = shape_down(side ? 72 : 40, 16);
        fit_plate(relief, cheek, 5, ZINC);
        relief_press(relief, shape_chamfered(shape_grown(cheek, -11), 4), -1.5f, 2);
        fit_corner_bolts(relief, cheek, 7, 2, BRIGHT_STEEL);
        fit_lamp(relief, shape_rounded(shape_box(cheek.center.x - 1.5f, 44, 3, 40), 1.5f),
                 GLOW_SODIUM, 1);
        fit_plate(relief, guide, 7, STEEL);
        fit_hazard(relief, shape_grown(guide, -2), 6);
    }
    fit_scratches(relief, 24);
}

/* A chevron that points along `heading`. */
static void chevron(Relief *relief, Vec2 tip, Vec2 heading, float size, uint32_t color,
                    float strength) {
    for (int side = -1; side <= 1; side += 2) {
        Vec2 tail =
            vec2_along(vec2_along(tip, heading, -size), vec2_right(heading), (float)side * size);
        relief_glow(relief, shape_line(tip, tail, 2.3f), color, strength);
    }
}

static void exit_pad(Relief *relief) {
    Shape whole = shape_box(0, 0, 128, 128), pad = shape_chamfered(shape_grown(whole, -7), 12);
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, whole, 2, ZINC);
    fit_corner_bolts(relief, whole, 6, 2, BRIGHT_STEEL);
    relief_raise(relief, pad, -1.5f, 1, GREEN_PAINT);
    for (int line = 0; line < 26; line++)
        relief_press(relief, shape_box(13 + 4 * (float)line, 13, 2, 102), -0.6f, 1);
    relief_glow(relief, pad, GLOW_GREEN, 0.14f);
    relief_glow(relief, shape_rim(shape_grown(pad, -1.5f), 4), GLOW_GREEN, 1);
    for (int side = 0; side < 4; side++) {
        Vec2 inward = angle_direction(90 * (float)side);
        for (int rank = 0; rank < 3; rank++) {
            float pulse = square(fit_wave(relief->phase + (float)rank / 4));
            chevron(relief, vec2_along(whole.center, inward, -17 - 11 * (float)rank), inward,
                    8 + 2 * (float)rank, GLOW_GREEN, 0.68f + 0.32f * pulse);
        }
    }
    relief_glow(relief, shape_disc(64, 64, 11), GLOW_GREEN,
                0.75f + 0.25f * fit_wave(relief->phase - 0.25f));
}

static void exit_sign(Relief *relief) {
    Shape whole = shape_box(0, 0, 128, 128), face = shape_chamfered(shape_box(11, 26, 106, 50), 5);
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, whole, 2, ZINC);
    fit_corner_bolts(relief, whole, 8, 2.2f, BRIGHT_STEEL);
    fit_scratches(relief, 24);
    relief_round(relief, shape_box(30, 1, 4, 24), 2, DARK_STEEL);
    relief_round(relief, shape_box(94, 1, 4, 24), 2, DARK_STEEL);
    fit_plate(relief, shape_grown(face, 5), 4, DARK_STEEL);
    relief_raise(relief, face, -1.5f, 1, SOOT);
    relief_glow(relief, face, GLOW_GREEN, 0.08f);
    relief_glow(relief, shape_rim(shape_grown(face, -2), 1.5f), GLOW_GREEN, 0.9f);
    stencil_glow(relief, "EXIT", 64, 51, 26, GLOW_GREEN);
    relief_raise(relief, shape_chamfered(shape_box(20, 90, 88, 26), 5), -1.5f, 1.5f, SOOT);
    for (int index = 0; index < 3; index++)
        chevron(relief, vec2(38 + 26 * (float)index, 107), vec2(0, 1), 8, GLOW_GREEN, 0.9f);
}

/* Barred, and with no handle. Its sign says that it waits for power. */
static void gate(Relief *relief) {
    Shape sign = shape_polygon(64, 53, 25, 6);
    door_leaf(relief, SOOT);
    for (int bar = 0; bar < 7; bar++)
        relief_round(relief, shape_box(22 + 13 * (float)bar, 11, 6, 84), 2, BRIGHT_STEEL);
    relief_lay(relief, shape_box(12, 43, 104, 20), 5, SOOT);
    fit_plate(relief, shape_box(12, 43, 104, 20), 2, STEEL);
    fit_hazard(relief, shape_box(14, 45, 100, 16), 6);
    relief_lay(relief, sign, 7, SOOT);
    fit_plate(relief, sign, 2, ZINC);
    relief_raise(relief, shape_grown(sign, -4), -2, 1, SOOT);
    relief_glow(relief, shape_rim(shape_disc(64, 55, 15), 4.5f), GLOW_SODIUM, 1);
    relief_lay(relief, shape_box(58, 38, 12, 10), 7, SOOT);
    relief_glow(relief, shape_line(vec2(64, 38), vec2(64, 53), 2.4f), GLOW_SODIUM, 1);
    door_lamps(relief, GLOW_SODIUM);
}

static void lift(Relief *relief) {
    Shape whole = shape_box(0, 0, 128, 128), deck = shape_chamfered(shape_grown(whole, -13), 8);
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, whole, 2, STEEL);
    fit_hazard(relief, shape_grown(whole, -2), 6);
    relief_lay(relief, deck, 1, SOOT);
    fit_plate(relief, deck, 1.5f, FLOOR_STEEL);
    for (int line = 0; line < 14; line++)
        relief_press(relief, shape_box(22, 23.5f + 6 * (float)line, 84, 3), -0.7f, 1);
    fit_corner_bolts(relief, deck, 8, 2, BRIGHT_STEEL);
    fit_scratches(relief, 24);
    relief_lay(relief, shape_disc(64, 64, 29), 1.5f, DARK_STEEL);
    relief_glow(relief, shape_rim(shape_disc(64, 64, 28), 2.5f), GLOW_CYAN, 0.8f);
    chevron(relief, vec2(64, 46), vec2(0, -1), 11, GLOW_CYAN, 1);
    chevron(relief, vec2(64, 82), vec2(0, 1), 11, GLOW_CYAN, 1);
}

/* Rams and racks that run from top to bottom, so that it looks right at any height. */
static void lift_side(Relief *relief) {
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, shape_down(44, 40), 2, DARK_STEEL);
    for (int side = 0; side < 2; side++) {
        Shape guide = shape_down(side ? 114 : 0, 14);
        float ram = side ? 91 : 21;
        fit_plate(relief, guide, 5, STEEL);
        fit_hazard(relief, shape_grown(guide, -2), 6);
        relief_round(relief, shape_down(ram, 16), 0, BRIGHT_STEEL);
        fit_plate(relief, shape_box(ram - 4, 58, 24, 12), 3, ZINC);
        for (int tooth = 0; tooth < 16; tooth++)
            relief_raise(relief, shape_box(side ? 78 : 44, 8 * (float)tooth, 6, 4), 2, 1, ZINC);
    }
    for (int mark = 0; mark < 4; mark++)
        chevron(relief, vec2(64, 11 + 32 * (float)mark), vec2(0, -1), 9, GLOW_CYAN, 0.9f);
    fit_scratches(relief, 20);
}

const Recipe recipes_signs[] = {
    {door, TEXTURE_DOOR, MOUNT_WALL, 0.45f, 1},
    {door_red, TEXTURE_DOOR_RED, MOUNT_WALL, 0.4f, 1},
    {door_yellow, TEXTURE_DOOR_YELLOW, MOUNT_WALL, 0.4f, 1},
    {door_blue, TEXTURE_DOOR_BLUE, MOUNT_WALL, 0.4f, 1},
    {jamb, TEXTURE_JAMB, MOUNT_WALL, 0.45f, 1},
    {exit_pad, TEXTURE_EXIT, MOUNT_FLAT, 0.3f, 8},
    {exit_sign, TEXTURE_EXIT_SIGN, MOUNT_WALL, 0.45f, 1},
    {gate, TEXTURE_GATE, MOUNT_WALL, 0.4f, 1},
    {lift, TEXTURE_LIFT, MOUNT_FLAT, 0.3f, 1},
    {lift_side, TEXTURE_LIFT_SIDE, MOUNT_WALL, 0.35f, 1},
    {0},
};
