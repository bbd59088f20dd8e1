/* The scattergun: twin barrels in a pierced shield, a pump under them, and shells on its side. */
#include "bake/sprite/gauntlet.h"
#include "bake/sprite/recipes.h"

static const Vec3 held_at = {500, 196, -140};

static void add_receiver(Model *model) {
    SOLID(model, BOX, GUNMETAL, {70, 0, -6}, {190, 60, 66}, .bevel = 9, .top = {0.12f, 0.1f});
    CUT(model, BOX, GUNMETAL, {-104, 0, 30}, {60, 90, 50}, {0, 38, 0});
    CUT(model, BOX, SOOT, {10, 0, 33}, {120, 24, 8}, .round = 2);
    SEAM(model, BOX, SOOT, {0, 0, -40}, {300, 90, 40});
    SOLID(model, BOX, STEEL, {36, 0, 26}, {7, 20, 8}, .bevel = 1.5f, .count = 7,
          .step = {14, 0, 0});
    SOLID(model, BOX, SOOT, {-13, 0, 4}, {10, 34, 26}, {0, -40, 0}, .bevel = 3);
    PAINT(model, BOX, LIT_CYAN, {-5, 7, 0}, {6, 8, 15}, .flip = FLIP_Y);
    SOLID(model, RING_X, IRON, {16, 0, 36}, {6, 26, 26});
    SOLID(model, BOX, ORANGE, {168, 0, -4}, {34, 72, 72}, .bevel = 12);
    PAINT(model, BOX, BONE, {0, 0, 0}, {9, 90, 90});
}

static void add_spare_shells(Model *model) {
    SOLID(model, ROD_Z, TEAL, {30, -38, -10}, {19, 19, 46}, .round = 3, .count = 4,
          .step = {27, 0, 0});
    SOLID(model, ROD_Z, BRASS, {30, -38, 15}, {21, 21, 13}, .bevel = 1.5f, .count = 4,
          .step = {27, 0, 0});
    CUT(model, ROD_Z, IRON, {0, 0, 7}, {7, 7, 3});
    SOLID(model, BOX, RUBBER, {70, -38, -12}, {114, 23, 15}, .round = 5);
}

static void add_barrels(Model *model) {
    SOLID(model, ROD_X, STEEL, {310, 16, 8}, {290, 29, 29}, .flip = FLIP_Y);
    SOLID(model, BOX, SOOT, {290, 0, 10}, {206, 68, 40}, .round = 15);
    CUT(model, BOX, CHROME, {-76, 30, 6}, {18, 16, 17}, .round = 6, .count = 6, .step = {30, 0, 0},
        .flip = FLIP_Y);
    SOLID(model, BOX, IRON, {300, 0, 31}, {240, 13, 8}, .bevel = 2);
    PAINT(model, BOX, LIT_CYAN, {0, 0, 4}, {200, 3.5f, 4});
    SOLID(model, BOX, ORANGE, {446, 0, 6}, {58, 76, 48}, .bevel = 10, .nose = {-0.2f, -0.1f});
    CUT(model, BOX, HOLLOW, {-14, 38, 2}, {8, 24, 26}, .count = 3, .step = {15, 0, 0},
        .flip = FLIP_Y);
    SOLID(model, BOX, SOOT, {452, 0, 38}, {20, 8, 20}, .top = {0.4f, 0});
    PAINT(model, BOX, LIT_CYAN, {-7, 0, 5}, {12, 12, 9});
}

static void add_pump(Model *model) {
    SOLID(model, ROD_X, CHROME, {314, 0, -28}, {262, 24, 24});
    SOLID(model, BOX, ORANGE, {330, 0, -34}, {140, 70, 48}, .bevel = 12);
    CUT(model, BOX, SOOT, {-44, 36, 0}, {9, 12, 60}, .count = 6, .step = {18, 0, 0},
        .flip = FLIP_Y);
}

static void add_body(Model *model) {
    add_receiver(model);
    add_spare_shells(model);
    add_barrels(model);
}

static void model_held(Model *model, int frame) {
    (void)frame;
    gauntlet_hold(model, held_at);
    add_body(model);
}

static void model_pump(Model *model, int frame) {
    (void)frame;
    model_place(model, held_at, HELD_TURN);
    add_pump(model);
    gauntlet_add_left(model, vec3(290, -14, -16));
}

static void model_lying(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(52, -212, 0), LYING_TURN);
    add_body(model);
    gauntlet_add_grip(model);
    add_pump(model);
}

static void model_shells(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = 22});
    SOLID(model, BOX, ORANGE, {0, 0, -32}, {66, 176, 72}, .bevel = 8);
    PAINT(model, BOX, BONE, {0, 0, 0}, {90, 200, 26});
    PAINT(model, BOX, LIT_CYAN, {30, 0, 0}, {20, 110, 10});
    SOLID(model, ROD_Z, TEAL, {0, -60, 22}, {36, 36, 64}, .round = 4, .count = 4,
          .step = {0, 40, 0});
    SOLID(model, ROD_Z, BRASS, {0, -60, 56}, {38, 38, 26}, .bevel = 3, .count = 4,
          .step = {0, 40, 0});
    CUT(model, ROD_Z, IRON, {0, 0, 13}, {13, 13, 5});
}

const Recipe scattergun_recipes[SPRITE_COUNT] = {
    [SPRITE_SCATTERGUN] = {model_held, HELD_RESOLUTION, .held = true},
    [SPRITE_SCATTERGUN_PUMP] = {model_pump, HELD_RESOLUTION, .held = true},
    [SPRITE_SCATTERGUN_PICKUP] = {model_lying, LYING_RESOLUTION, .elevation = 12},
    [SPRITE_SHELLS] = {model_shells, LYING_RESOLUTION, .elevation = 16},
};
