/* The foreman, in the parts that render/figure/foreman.c poses. */
#include "bake/sprite/recipes.h"
#include "bake/sprite/robot_parts.h"

static const Livery livery = {BONE, RED, LIT_RED};

/* A furnace in a cage, the same from every side. The second frame is burnt out. */
static void model_tower(Model *model, int frame) {
    model->burnt = frame == 1;
    SOLID(model, ROD_Z, IRON, {0, 0, 36}, {1200, 1200, 72}, .bevel = 16);
    PAINT(model, BOX, HAZARD, {0, 0, 0}, {1300, 1300, 44});
    SOLID(model, ROD_Z, GUNMETAL, {0, 0, 150}, {1060, 1060, 170}, .bevel = 20,
          .top = {0.22f, 0.22f});
    CUT(model, BOX, HOLLOW, {462, 124, 0}, {60, 110, 60}, {15, 0, 0}, .count = 12,
        .swing = {30, 0, 0});
    SOLID(model, ROD_Z, LIT_RED, {0, 0, 440}, {500, 500, 420}, .round = 60);
    PAINT(model, BOX, LIT_AMBER, {0, 0, 0}, {600, 600, 200});
    PAINT(model, BOX, LIT_WHITE, {0, 0, 0}, {600, 600, 56});
    SOLID(model, ROD_Z, SOOT, {0, 0, 290}, {540, 540, 20}, .round = 6, .count = 6,
          .step = {0, 0, 60});
    SOLID(model, BOX, BONE, {330, 190, 440}, {110, 84, 440}, {30, 0, 0}, .bevel = 18, .count = 6,
          .swing = {60, 0, 0});
    PAINT(model, BOX, RED, {0, 0, 130}, {200, 200, 60});
    CUT(model, BOX, IRON, {56, 0, -50}, {24, 34, 200}, .round = 8);
    SOLID(model, ROD_Z, IRON, {0, 0, 668}, {900, 900, 60}, .bevel = 20);
    SOLID(model, ROD_Z, RED, {0, 0, 745}, {1100, 1100, 110}, .bevel = 30);
    PAINT(model, BOX, SOOT, {0, 0, 0}, {1200, 1200, 26});
    SOLID(model, BALL, LIT_AMBER, {548, 0, 745}, {26, 40, 22}, .count = 12, .swing = {30, 0, 0});
}

/* A hard hat, a scowl, and a cannon for a mouth. Origin: the top of the tower. */
static void model_head(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 30}, {400, 400, 70}, .bevel = 10);
    SOLID(model, BOX, GUNMETAL, {0, 0, 200}, {440, 420, 290}, .bevel = 50, .top = {0, -0.08f});
    CUT(model, BOX, HOLLOW, {220, 0, 70}, {70, 340, 90}, .bevel = 12);
    CUT(model, BOX, LIT_RED, {-220, 0, -50}, {20, 240, 16}, .count = 4, .step = {0, 0, 40});
    SOLID(model, BOX, LIT_RED, {196, 92, 268}, {40, 130, 36}, {0, 0, -16}, .round = 10,
          .flip = FLIP_Y);
    PAINT(model, ROD_X, LIT_WHITE, {0, -16, 0}, {80, 24, 24});
    SOLID(model, BOX, BONE, {130, 190, 140}, {210, 70, 190}, {-14, 0, 0}, .bevel = 22,
          .nose = {0.1f, 0.35f}, .flip = FLIP_Y);
    CUT(model, BOX, HOLLOW, {-40, 36, 0}, {14, 16, 90}, .count = 3, .step = {34, 0, 0});
    SOLID(model, ROD_Y, STEEL, {-60, 0, 230}, {130, 500, 130}, .bevel = 16);
    PAINT(model, ROD_Y, RED, {0, 0, 0}, {64, 600, 64});
    SOLID(model, ROD_X, SOOT, {290, 0, 150}, {200, 120, 120}, .round = 6);
    SOLID(model, ROD_X, STEEL, {390, 0, 150}, {60, 150, 150}, .bevel = 10, .sides = 8);
    CUT(model, ROD_X, HOLLOW, {20, 0, 0}, {70, 96, 96});
    PAINT(model, ROD_X, LIT_RED, {-14, 0, 0}, {10, 60, 60});
    SOLID(model, ROD_Z, YELLOW, {44, 0, 340}, {610, 530, 26}, {0, -4, 0}, .round = 12);
    SOLID(model, BALL, YELLOW, {0, 0, 352}, {480, 450, 320});
    CUT(model, BOX, IRON, {0, 0, -110}, {600, 600, 200});
    SOLID(model, BALL, YELLOW, {0, 0, 376}, {504, 110, 310});
    CUT(model, BOX, IRON, {0, 0, -120}, {600, 600, 200});
    SOLID(model, ROD_X, STEEL, {226, 0, 420}, {60, 84, 84}, .bevel = 8);
    PAINT(model, ROD_X, LIT_RED, {30, 0, 0}, {20, 58, 58});
}

static void model_dead_head(Model *model, int frame) {
    model->burnt = true;
    model_place(model, vec3(0, 0, 0), (EulerAngles){0, -18, 20});
    model_head(model, frame);
}

/* One of the shield's three plates, seen square on. */
static void model_plate(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, GUNMETAL, {0, 0, 0}, {50, 464, 644}, .bevel = 20);
    PAINT(model, BOX, HAZARD, {0, 0, -250}, {200, 420, 80});
    SOLID(model, BOX, BONE, {24, 0, 40}, {50, 380, 460}, .bevel = 22);
    PAINT(model, BOX, RED, {0, 90, -10}, {200, 300, 70}, {0, 0, -35}, .flip = FLIP_Y);
    CUT(model, BOX, LIT_RED, {26, 0, 170}, {16, 250, 16});
    SEAM(model, BOX, SOOT, {0, 0, -220}, {200, 500, 140});
    SOLID(model, BALL, STEEL, {26, 208, -170}, {24, 26, 26}, .count = 4, .step = {0, 0, 150},
          .flip = FLIP_Y);
}

ROBOT_BUILDER(model_upper, robot_add_upper, livery)
ROBOT_BUILDER(model_boom, robot_add_boom, livery)
ROBOT_BUILDER(model_hub, robot_add_hub, livery)
ROBOT_BUILDER(model_claw, robot_add_claw, livery)

const Recipe foreman_recipes[SPRITE_COUNT] = {
    [SPRITE_FOREMAN_UPPER] = {model_upper, 270, .elevation = 0},
    [SPRITE_FOREMAN_BOOM] = {model_boom, 270, .elevation = 0},
    [SPRITE_FOREMAN_HUB] = {model_hub, 260, .elevation = 0},
    [SPRITE_FOREMAN_CLAW] = {model_claw, 440, .elevation = 0},
    [SPRITE_FOREMAN_TOWER] = {model_tower, 240, .elevation = 3},
    [SPRITE_FOREMAN_HEAD] = {model_head, 170, .elevation = -6},
    [SPRITE_FOREMAN_DEAD_HEAD] = {model_dead_head, 130, .elevation = 0},
    [SPRITE_FOREMAN_PLATE] = {model_plate, 320, .elevation = 0},
};
