/* The foundry's plant and fittings. Props stand on their origin and fill their size in
 * world/thing.c. */
#include "bake/sprite/recipes.h"

static void add_monitor(Model *model) {
    model_place(model, vec3(-30, 0, 450), (EulerAngles){.pitch = 10});
    SOLID(model, BOX, BONE, {0, 0, 0}, {150, 240, 196}, .bevel = 16, .nose = {-0.14f, -0.06f});
    CUT(model, BOX, SOOT, {76, 0, 6}, {36, 222, 150}, .round = 12);
    CUT(model, BOX, HOLLOW, {-76, 0, -40}, {14, 150, 9}, .count = 5, .step = {0, 0, 20});
    CUT(model, ROD_Y, IRON, {-6, 130, 0}, {70, 18, 70}, .flip = FLIP_Y);
    SOLID(model, BOX, LIT_SCREEN, {58, 0, 6}, {12, 206, 136}, .round = 5);
    PAINT(model, RING_X, LIT_CYAN, {6, -46, -8}, {7, 76, 76});
    PAINT(model, BOX, LIT_AMBER, {6, -38, 30}, {8, 120, 5}, {0, 0, -18});
    PAINT(model, BOX, LIT_CYAN, {6, 62, 46}, {8, 54, 12});
    PAINT(model, BOX, LIT_GREEN, {6, 68, 20}, {8, 42, 6}, .count = 2, .step = {0, 0, -36});
    PAINT(model, BOX, LIT_GREEN, {6, 58, 2}, {8, 62, 6}, .count = 2, .step = {0, 0, -36});
}

static void model_terminal(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {0, 0, 16}, {250, 260, 32}, .bevel = 10);
    SOLID(model, BOX, TEAL, {-24, 0, 190}, {160, 210, 330}, .bevel = 14);
    SEAM(model, BOX, SOOT, {80, 0, -40}, {60, 150, 180}, .round = 8, .flip = FLIP_X);
    CUT(model, BOX, HOLLOW, {0, 105, -100}, {90, 14, 9}, .count = 5, .step = {0, 0, 22},
        .flip = FLIP_Y);
    PAINT(model, TEXT, BONE, {80, 0, -10}, {20, 90, 40}, .text = "C3");
    PAINT(model, BOX, HAZARD, {80, 0, -96}, {20, 130, 34});
    TUBE(model, RUBBER, 22, {-110, 50, 400}, {-140, 60, 300}, {-132, 70, 120}, {-140, 40, 20});
    model_place(model, vec3(76, 0, 312), (EulerAngles){.pitch = -22});
    SOLID(model, BOX, IRON, {0, 0, 0}, {130, 260, 36}, .bevel = 9);
    SOLID(model, BOX, BONE, {-26, 0, 20}, {19, 170, 12}, .round = 3, .count = 3,
          .step = {26, 0, 0});
    CUT(model, BOX, SOOT, {0, -61, 4}, {40, 5, 14}, .count = 6, .step = {0, 24, 0});
    SOLID(model, BALL, LIT_AMBER, {0, 106, 18}, {24, 24, 18}, .flip = FLIP_Y);
    add_monitor(model);
}

static void add_engine(Model *model) {
    SOLID(model, BOX, YELLOW, {0, -86, 200}, {250, 220, 280}, .bevel = 24);
    CUT(model, BOX, HOLLOW, {125, 0, -84}, {22, 140, 12}, .count = 4, .step = {0, 0, 26},
        .flip = FLIP_X);
    CUT(model, BOX, SOOT, {125, 0, 66}, {14, 150, 70}, .round = 6);
    PAINT(model, TEXT, SOOT, {-125, 0, 66}, {20, 130, 52}, {180, 0, 0}, .text = "440");
    CUT(model, ROD_Y, HOLLOW, {0, -110, 0}, {180, 40, 180});
    SOLID(model, BOX, STEEL, {0, -188, 155}, {170, 8, 10}, .count = 4, .step = {0, 0, 30});
    SOLID(model, RING_Y, STEEL, {0, -192, 200}, {130, 9, 130});
    SOLID(model, ROD_Y, IRON, {0, -186, 200}, {60, 26, 60}, .bevel = 6);
    SOLID(model, ROD_X, LIT_WHITE, {120, -48, 266}, {10, 46, 46});
    PAINT(model, BOX, RED, {4, 4, 6}, {10, 5, 28}, {0, 0, 30});
    SOLID(model, BALL, LIT_GREEN, {120, -98, 266}, {16, 20, 20}, .count = 2, .step = {0, -32, 0});
    SOLID(model, ROD_Z, RUST, {-50, -130, 385}, {44, 44, 110}, .round = 3);
    CUT(model, ROD_Z, HOLLOW, {0, 0, 50}, {32, 32, 50});
    SOLID(model, ROD_Z, STEEL, {50, -60, 346}, {56, 56, 20}, .bevel = 4, .sides = 8);
}

static void model_generator(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {0, 0, 34}, {290, 450, 56}, .bevel = 10);
    PAINT(model, BOX, HAZARD, {0, 0, 0}, {400, 600, 28});
    add_engine(model);
    SOLID(model, ROD_Y, BRASS, {0, 100, 176}, {190, 170, 190});
    SOLID(model, ROD_Y, IRON, {0, 44, 176}, {232, 12, 232}, .round = 4, .count = 5,
          .step = {0, 26, 0});
    SOLID(model, ROD_Y, TEAL, {0, 186, 176}, {224, 54, 224}, .bevel = 20);
    CUT(model, RING_Y, HOLLOW, {0, 27, 0}, {130, 20, 130});
    SOLID(model, BOX, TEAL, {0, 110, 306}, {110, 110, 56}, .bevel = 8);
    TUBE(model, RUBBER, 20, {20, 90, 330}, {20, 60, 378}, {20, 10, 378}, {20, -20, 336});
}

static void model_valve(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 12}, {240, 240, 24}, .bevel = 6);
    SOLID(model, ROD_Z, STEEL, {96, 0, 30}, {24, 24, 16}, .sides = 6, .count = 8,
          .swing = {45, 0, 0});
    SOLID(model, ROD_Z, TEAL, {0, 0, 200}, {112, 112, 380});
    PAINT(model, BOX, YELLOW, {0, 0, -110}, {200, 200, 36});
    SOLID(model, ROD_Z, STEEL, {0, 0, 170}, {164, 164, 18}, .bevel = 3, .count = 2,
          .step = {0, 0, 21});
    SOLID(model, ROD_Z, BRASS, {69, 0, 180}, {15, 15, 60}, .sides = 6, .count = 6,
          .swing = {60, 0, 0});
    SOLID(model, BALL, TEAL, {0, 0, 306}, {168, 168, 184});
    SOLID(model, ROD_Z, STEEL, {0, 0, 396}, {124, 124, 22}, .bevel = 6);
    SOLID(model, ROD_Z, BRASS, {0, 0, 416}, {20, 20, 40});
    SOLID(model, ROD_X, STEEL, {0, 0, 462}, {30, 76, 76}, .bevel = 4);
    CUT(model, ROD_X, BONE, {15, 0, 0}, {8, 60, 60});
    PAINT(model, BOX, RED, {11, -6, 8}, {6, 5, 34}, {0, 0, -35});
    model_place(model, vec3(122, 0, 306), (EulerAngles){.roll = 18});
    SOLID(model, ROD_X, BRASS, {-20, 0, 0}, {70, 38, 38}, .bevel = 5, .sides = 6);
    SOLID(model, RING_X, RED, {0, 0, 0}, {22, 196, 196});
    SOLID(model, ROD_Z, RED, {0, 0, 48}, {14, 14, 84}, .count = 5, .swing = {0, 0, 72});
}

static void add_gear(Model *model, Vec3 at, EulerAngles turn) {
    model_place(model, at, turn);
    SOLID(model, ROD_Z, STEEL, {0, 0, 0}, {130, 130, 22}, .bevel = 3);
    CUT(model, ROD_Z, RUST, {0, 0, 0}, {34, 34, 40});
    CUT(model, RING_Z, RUST, {0, 0, 13}, {104, 104, 20});
    SOLID(model, BOX, STEEL, {70, 0, 0}, {26, 24, 20}, .nose = {0.4f, 0}, .count = 10,
          .swing = {36, 0, 0});
}

static void model_scrap(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, RUST, {-20, 10, 30}, {230, 170, 10}, {20, 12, -6});
    CUT(model, BALL, RUST, {100, 70, 0}, {110, 90, 60});
    SOLID(model, BOX, YELLOW, {-30, -20, 58}, {320, 56, 56}, {-50, -13, 20});
    CUT(model, BOX, RUST, {0, 24, 0}, {400, 38, 40}, .flip = FLIP_Y);
    SOLID(model, ROD_X, TEAL, {70, 90, 30}, {190, 54, 54}, {-24, 4, 0});
    CUT(model, ROD_X, HOLLOW, {0, 0, 0}, {300, 40, 40});
    SOLID(model, BOX, BONE, {-90, -90, 28}, {110, 90, 40}, {30, 14, 16}, .bevel = 12);
    PAINT(model, BOX, ORANGE, {30, 0, 0}, {34, 200, 200});
    SOLID(model, ROD_Z, BRASS, {150, 10, 8}, {32, 32, 16}, .sides = 6, .count = 3,
          .swing = {135, 0, 0});
    CUT(model, ROD_Z, IRON, {0, 0, 0}, {16, 16, 40});
    TUBE(model, RUBBER, 14, {-150, 30, 8}, {-110, 70, 60}, {-50, 120, 40}, {-30, 170, 8});
    add_gear(model, vec3(70, -40, 56), (EulerAngles){10, -38, 10});
}

/* A caged bulb under a shade. Origin: the middle of the bulb. */
static void model_lamp(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, LIT_WHITE, {0, 0, 2}, {62, 62, 92}, .round = 30);
    SOLID(model, ROD_Z, TEAL, {0, 0, 50}, {200, 200, 44}, .round = 3, .top = {0.62f, 0.62f});
    CUT(model, ROD_Z, LIT_WHITE, {0, 0, -12}, {190, 190, 26}, .top = {0.4f, 0.4f});
    SOLID(model, RING_Z, IRON, {0, 0, 28}, {206, 206, 8});
    SOLID(model, ROD_Z, IRON, {0, 0, 84}, {60, 60, 36}, .bevel = 8);
    SEAM(model, BOX, HOLLOW, {0, 0, 0}, {100, 100, 10});
    SOLID(model, RING_Z, SOOT, {0, 0, -12}, {96, 96, 6});
    SOLID(model, ROD_Z, SOOT, {44, 0, 8}, {6, 6, 48}, .count = 6, .swing = {60, 0, 0});
    SOLID(model, RING_Y, SOOT, {0, 0, -12}, {94, 6, 94}, .count = 3, .swing = {60, 0, 0});
    CUT(model, BOX, SOOT, {0, 0, 50}, {200, 200, 100});
}

/* A length of tube with no ends, to stretch as a limb. The frames are a cord and a mast. */
static void model_pole(Model *model, int frame) {
    SOLID(model, ROD_Z, frame ? STEEL : RUBBER, {0, 0, 0}, {36, 36, 400});
}

static void model_mast_foot(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 8}, {120, 120, 16}, .bevel = 4);
    SOLID(model, BOX, IRON, {32, 0, 40}, {40, 8, 56}, .top = {0.8f, 0}, .count = 6,
          .swing = {60, 0, 0});
    SOLID(model, ROD_Z, HAZARD, {0, 0, 100}, {52, 52, 180}, .bevel = 6);
}

/* Its lever and its lamp are added live: see render/figure/prop.c. */
static void model_switch(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {0, 0, 20}, {260, 320, 40}, .bevel = 12);
    SOLID(model, BOX, HAZARD, {0, 0, 140}, {130, 190, 220}, .bevel = 12);
    SOLID(model, BOX, YELLOW, {0, 0, 400}, {170, 310, 330}, .bevel = 24);
    CUT(model, BOX, SOOT, {85, 0, 0}, {24, 250, 270}, .round = 12);
    CUT(model, BOX, HOLLOW, {85, 0, 0}, {90, 44, 230}, .round = 8);
    CUT(model, BOX, HOLLOW, {-85, 0, -90}, {16, 190, 14}, .count = 6, .step = {0, 0, 36});
    SOLID(model, BOX, LIT_CYAN, {74, 82, 316}, {10, 50, 26}, .round = 3, .count = 5,
          .step = {0, 0, 42}, .flip = FLIP_Y);
    SOLID(model, BOX, LIT_CYAN, {0, 155, 400}, {30, 8, 220}, .round = 3, .flip = FLIP_Y);
    SOLID(model, ROD_Y, STEEL, {70, 0, 400}, {70, 84, 70}, .bevel = 6);
    SOLID(model, ROD_Z, IRON, {0, 0, 578}, {120, 120, 34}, .bevel = 8);
}

/* Pale, so that the light it is drawn in gives it its colour. */
static void model_switch_lamp(Model *model, int frame) {
    (void)frame;
    SOLID(model, BALL, BONE, {0, 0, 0}, {100, 100, 100});
}

const Recipe plant_recipes[SPRITE_COUNT] = {
    [SPRITE_TERMINAL] = {model_terminal, 300, .elevation = 8},
    [SPRITE_GENERATOR] = {model_generator, 280, .elevation = 10},
    [SPRITE_VALVE] = {model_valve, 300, .elevation = 9},
    [SPRITE_SCRAP] = {model_scrap, 300, .elevation = 18},
    [SPRITE_LAMP] = {model_lamp, 560, .elevation = -12},
    [SPRITE_POLE] = {model_pole, 400, .elevation = 0},
    [SPRITE_SWITCH] = {model_switch, 245, .elevation = 6},
    [SPRITE_SWITCH_LAMP] = {model_switch_lamp, 400, .elevation = 0},
    [SPRITE_MAST_FOOT] = {model_mast_foot, 420, .elevation = 11},
};
