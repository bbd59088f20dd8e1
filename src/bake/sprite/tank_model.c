/* The tank: a bare ball, and the flat parts that render/figure/tank.c lays on it in true
 * perspective. They are modelled for a tank of radius 500. */
#include "bake/sprite/recipes.h"

static void model_tank_shell(Model *model, int frame) {
    (void)frame;
    SOLID(model, BALL, TEAL, {0, 0, 0}, {1000, 1000, 1000});
}

static void model_tank_belt(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, HAZARD, {0, 0, 0}, {20, 262, 110});
    SOLID(model, BOX, GUNMETAL, {6, 0, 62}, {30, 262, 38}, .round = 5, .flip = FLIP_Z);
    SOLID(model, BALL, STEEL, {21, -96, 62}, {14, 18, 18}, .count = 4, .step = {0, 64, 0},
          .flip = FLIP_Z);
}

static void model_tank_strap(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, GUNMETAL, {0, 0, 0}, {20, 40, 262}, .round = 3);
    SOLID(model, BALL, STEEL, {10, 0, -96}, {14, 18, 18}, .count = 4, .step = {0, 0, 64});
}

static void add_hatch(Model *model) {
    SOLID(model, ROD_X, GUNMETAL, {0, 0, 0}, {30, 244, 244}, .bevel = 7);
    SOLID(model, ROD_X, STEEL, {18, 0, 100}, {14, 20, 20}, .sides = 6, .count = 10,
          .swing = {0, 0, 36});
    SOLID(model, ROD_X, BONE, {14, 0, 0}, {30, 164, 164}, .round = 10);
    SOLID(model, RING_X, ORANGE, {46, 0, 0}, {16, 116, 116});
    SOLID(model, BOX, ORANGE, {44, 0, 0}, {10, 12, 104}, .count = 2, .swing = {0, 0, 90});
}

static void add_gauge(Model *model) {
    SOLID(model, ROD_X, BRASS, {0, 0, 0}, {40, 170, 170}, .round = 10);
    CUT(model, ROD_X, BONE, {20, 0, 0}, {16, 134, 134});
    SOLID(model, BOX, SOOT, {13, 0, 54}, {4, 6, 16}, .count = 12, .swing = {0, 0, 30});
    SOLID(model, BOX, SOOT, {16, 14, 14}, {4, 8, 70}, {0, 0, 45});
}

static void add_number_plate(Model *model) {
    SOLID(model, BOX, BONE, {0, 0, 0}, {20, 240, 140}, .round = 8);
    PAINT(model, TEXT, SOOT, {10, 0, 14}, {20, 170, 66}, .text = "H2");
    PAINT(model, BOX, ORANGE, {0, 0, -50}, {40, 260, 26});
}

static void model_tank_fitting(Model *model, int frame) {
    static void (*const fittings[])(Model *) = {add_hatch, add_gauge, add_number_plate};
    fittings[frame](model);
}

static void model_tank_leg(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, STEEL, {0, 0, 30}, {110, 110, 60}, .bevel = 6, .top = {0.25f, 0.25f});
    SOLID(model, ROD_Z, ORANGE, {0, 0, 150}, {70, 70, 260}, .bevel = 5);
    SOLID(model, ROD_Z, STEEL, {0, 0, 360}, {46, 46, 220});
    SOLID(model, ROD_Z, GUNMETAL, {0, 0, 468}, {84, 84, 64}, .round = 18);
}

const Recipe tank_recipes[SPRITE_COUNT] = {
    [SPRITE_TANK_SHELL] = {.build = model_tank_shell, .resolution = 560},
    [SPRITE_TANK_BELT] = {.build = model_tank_belt, .resolution = 600},
    [SPRITE_TANK_STRAP] = {.build = model_tank_strap, .resolution = 640},
    [SPRITE_TANK_FITTING] = {.build = model_tank_fitting, .resolution = 600},
    [SPRITE_TANK_LEG] = {.build = model_tank_leg, .resolution = 500},
};
