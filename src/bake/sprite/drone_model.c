/* The drone: a wasp between two ducted rotors, which render/figure/drone.c hangs on its wings. */
#include "bake/sprite/recipes.h"

enum { BLADES = 3, BLADE_FRAMES = 3 };

static void add_head(Model *model) {
    SOLID(model, BOX, SOOT, {92, 0, -4}, {96, 92, 66}, .bevel = 14, .nose = {0.25f, 0.2f});
    SOLID(model, BOX, BONE, {98, 0, 32}, {136, 104, 34}, {0, -13, 0}, .bevel = 10,
          .top = {0.15f, 0.3f}, .nose = {0.5f, 0.4f});
    PAINT(model, BOX, SOOT, {0, 0, 0}, {200, 30, 80});
    PAINT(model, BOX, ORANGE, {0, 0, 0}, {200, 15, 80});
    SOLID(model, ROD_X, IRON, {140, 0, -6}, {26, 52, 52}, .bevel = 4);
    SOLID(model, BALL, LIT_RED, {151, 0, -6}, {28, 40, 40});
    PAINT(model, ROD_X, LIT_WHITE, {14, 0, 0}, {20, 13, 13});
    SOLID(model, BOX, LIT_RED, {112, 40, 2}, {46, 8, 10}, {-10, -10, 0}, .round = 3,
          .flip = FLIP_Y);
    SOLID(model, BOX, ORANGE, {100, 40, -36}, {84, 16, 30}, {-8, -10, -18}, .bevel = 5,
          .nose = {0, 0.6f}, .flip = FLIP_Y);
    SOLID(model, ROD_X, STEEL, {124, 18, -50}, {100, 15, 15}, .flip = FLIP_Y);
    CUT(model, ROD_X, HOLLOW, {50, 0, 0}, {20, 9, 9});
}

static void add_thorax(Model *model) {
    SOLID(model, BOX, BONE, {0, 0, 10}, {130, 112, 88}, .bevel = 22, .top = {0.15f, 0.25f});
    PAINT(model, BOX, ORANGE, {0, 0, 40}, {200, 34, 30});
    SEAM(model, BOX, SOOT, {0, 0, 0}, {56, 200, 200});
    SOLID(model, BOX, IRON, {14, 0, -42}, {116, 70, 36}, .bevel = 10);
    CUT(model, BOX, LIT_RED, {-30, 0, -18}, {9, 40, 8}, .count = 4, .step = {18, 0, 0});
    SOLID(model, BOX, ORANGE, {0, 76, 14}, {70, 70, 24}, {0, 0, -6}, .bevel = 7, .flip = FLIP_Y);
    SOLID(model, ROD_Y, STEEL, {0, 0, 12}, {26, 240, 26}, .bevel = 3);
}

static void add_tail(Model *model) {
    SOLID(model, BOX, YELLOW, {-108, 0, 8}, {112, 72, 62}, {180, 4, 0}, .round = 20,
          .nose = {0.6f, 0.6f});
    PAINT(model, BOX, SOOT, {-30, 0, 0}, {15, 100, 100}, .count = 3, .step = {30, 0, 0});
    SOLID(model, BALL, LIT_RED, {-165, 0, 12}, {20, 18, 18});
    SOLID(model, BOX, BONE, {-116, 34, 62}, {58, 9, 96}, {0, 26, 32}, .bevel = 3, .top = {0.5f, 0},
          .flip = FLIP_Y);
    PAINT(model, BOX, ORANGE, {0, 0, 38}, {100, 30, 36});
}

/* Origin: its centre. */
static void model_drone_hull(Model *model, int frame) {
    (void)frame;
    add_head(model);
    add_thorax(model);
    add_tail(model);
}

/* The same all round, but for its blades, which the frames turn. Origin: its hub. */
static void model_drone_duct(Model *model, int frame) {
    float spin = 360 * (float)frame / (BLADES * BLADE_FRAMES);
    SOLID(model, ROD_Z, BONE, {0, 0, 0}, {168, 168, 56}, .round = 12, .top = {-0.06f, -0.06f});
    PAINT(model, BOX, ORANGE, {0, 0, 22}, {200, 200, 20});
    PAINT(model, BOX, SOOT, {0, 0, -24}, {200, 200, 18});
    CUT(model, ROD_Z, SOOT, {0, 0, 0}, {138, 138, 90});
    SOLID(model, RING_Z, LIT_RED, {0, 0, -28}, {144, 144, 7});
    SOLID(model, BALL, GUNMETAL, {0, 0, 0}, {42, 42, 96});
    PAINT(model, BOX, ORANGE, {0, 0, 42}, {60, 60, 20});
    model_place(model, vec3(0, 0, 0), (EulerAngles){spin, 0, 0});
    SOLID(model, BOX, STEEL, {40, 0, 6}, {58, 22, 5}, {0, 0, 22}, .round = 2, .nose = {-0.5f, 0},
          .count = BLADES, .swing = {360.0f / BLADES, 0, 0});
}

static void model_drone_dead_hull(Model *model, int frame) {
    model->burnt = true;
    model_drone_hull(model, frame);
}

static void model_drone_dead_duct(Model *model, int frame) {
    model->burnt = true;
    model_drone_duct(model, frame);
}

const Recipe drone_recipes[SPRITE_COUNT] = {
    [SPRITE_DRONE_HULL] = {.build = model_drone_hull, .resolution = 280},
    [SPRITE_DRONE_DUCT] = {.build = model_drone_duct, .resolution = 360},
    [SPRITE_DRONE_DEAD_HULL] = {model_drone_dead_hull, 280, .elevation = 18},
    [SPRITE_DRONE_DEAD_DUCT] = {.build = model_drone_dead_duct, .resolution = 300},
};
