/* The arm and the crane, in the parts that render/figure/robot.c poses. */
#include "bake/sprite/recipes.h"
#include "bake/sprite/robot_parts.h"

static const Livery arm_livery = {ORANGE, BONE, LIT_RED},
                    crane_livery = {YELLOW, YELLOW, LIT_GREEN};

/* The link before the wrist, the same from every side. */
static void model_ram(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, GUNMETAL, {0, 0, 115}, {96, 96, 240}, .round = 8);
    PAINT(model, BOX, HAZARD, {0, 0, 40}, {200, 200, 70});
    SOLID(model, ROD_Z, STEEL, {0, 0, 232}, {110, 110, 26}, .bevel = 6);
    SOLID(model, ROD_Z, CHROME, {0, 0, 330}, {54, 54, 200});
    SOLID(model, ROD_Z, RUBBER, {0, 0, 350}, {78, 78, 14}, .round = 6, .count = 4,
          .step = {0, 0, 18});
}

static void model_plinth(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 22}, {620, 620, 44}, .bevel = 10);
    PAINT(model, BOX, HAZARD, {0, 0, -4}, {700, 700, 30});
    SOLID(model, ROD_Z, GUNMETAL, {0, 0, 104}, {500, 500, 130}, .bevel = 12, .top = {0.2f, 0.2f});
    SOLID(model, BOX, IRON, {240, 0, 88}, {90, 30, 100}, .bevel = 6, .top = {0.6f, 0}, .count = 8,
          .swing = {45, 0, 0});
    SOLID(model, ROD_Z, STEEL, {256, 106, 52}, {34, 34, 24}, .sides = 6, .count = 8,
          .swing = {45, 0, 0});
    SOLID(model, ROD_Z, STEEL, {0, 0, 184}, {430, 430, 32}, .bevel = 6);
    CUT(model, BOX, HOLLOW, {214, 0, 0}, {20, 14, 40}, .count = 30, .swing = {12, 0, 0});
}

/* A yoke for the shoulder, with its eye in front and its motor behind. Origin: the plinth's top. */
static void add_turret(Model *model, int frame, Livery livery) {
    (void)frame;
    SOLID(model, ROD_Z, livery.paint, {0, 0, 56}, {400, 400, 112}, .bevel = 26);
    PAINT(model, BOX, livery.light, {0, 0, -28}, {500, 500, 14});
    SOLID(model, BOX, livery.paint, {0, 132, 200}, {270, 56, 270}, .bevel = 22, .top = {0.42f, 0},
          .flip = FLIP_Y);
    PAINT(model, BOX, livery.trim, {0, 0, -50}, {400, 100, 36});
    SOLID(model, ROD_Y, IRON, {0, 0, 250}, {128, 360, 128}, .bevel = 12);
    PAINT(model, ROD_Y, STEEL, {0, 0, 0}, {60, 400, 60});
    SOLID(model, BOX, SOOT, {158, 0, 104}, {110, 170, 110}, .bevel = 18, .nose = {0.15f, 0.2f});
    SOLID(model, ROD_X, STEEL, {210, 0, 104}, {20, 88, 88}, .bevel = 4);
    SOLID(model, BALL, livery.light, {218, 0, 104}, {36, 68, 68});
    PAINT(model, ROD_X, LIT_WHITE, {16, 0, 0}, {20, 20, 20});
    SOLID(model, BOX, GUNMETAL, {-190, 0, 126}, {150, 210, 150}, .bevel = 20);
    CUT(model, BOX, livery.light, {-74, 0, -32}, {14, 130, 12}, .count = 3, .step = {0, 0, 32});
}

static void model_dead_turret(Model *model, int frame) {
    model->burnt = true;
    add_turret(model, frame, arm_livery);
}

ROBOT_BUILDER(model_arm_upper, robot_add_upper, arm_livery)
ROBOT_BUILDER(model_arm_boom, robot_add_boom, arm_livery)
ROBOT_BUILDER(model_arm_hub, robot_add_hub, arm_livery)
ROBOT_BUILDER(model_arm_claw, robot_add_claw, arm_livery)
ROBOT_BUILDER(model_arm_turret, add_turret, arm_livery)
ROBOT_BUILDER(model_crane_upper, robot_add_upper, crane_livery)
ROBOT_BUILDER(model_crane_boom, robot_add_boom, crane_livery)
ROBOT_BUILDER(model_crane_hub, robot_add_hub, crane_livery)
ROBOT_BUILDER(model_crane_claw, robot_add_claw, crane_livery)
ROBOT_BUILDER(model_crane_turret, add_turret, crane_livery)

const Recipe arm_recipes[SPRITE_COUNT] = {
    [SPRITE_ROBOT_RAM] = {model_ram, 420, .elevation = 0},
    [SPRITE_ROBOT_PLINTH] = {model_plinth, 380, .elevation = 12},
    [SPRITE_ARM_UPPER] = {model_arm_upper, 280, .elevation = 0},
    [SPRITE_ARM_BOOM] = {model_arm_boom, 280, .elevation = 0},
    [SPRITE_ARM_HUB] = {model_arm_hub, 270, .elevation = 0},
    [SPRITE_ARM_CLAW] = {model_arm_claw, 440, .elevation = 0},
    [SPRITE_ARM_TURRET] = {model_arm_turret, 210, .elevation = 6},
    [SPRITE_ARM_DEAD_TURRET] = {model_dead_turret, 150, .elevation = 6},
    [SPRITE_CRANE_UPPER] = {model_crane_upper, 220, .elevation = 0},
    [SPRITE_CRANE_BOOM] = {model_crane_boom, 220, .elevation = 0},
    [SPRITE_CRANE_HUB] = {model_crane_hub, 220, .elevation = 0},
    [SPRITE_CRANE_CLAW] = {model_crane_claw, 210, .elevation = 0},
    [SPRITE_CRANE_TURRET] = {model_crane_turret, 160, .elevation = 6},
};
