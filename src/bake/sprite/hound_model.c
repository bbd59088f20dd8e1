/* The hound, in the parts that render/figure/hound.c poses. Each part's origin is its joint. */
#include "bake/sprite/recipes.h"
#include "stock/sprites.h"

static void add_skull(Model *model) {
    SOLID(model, BOX, SOOT, {18, 0, 2}, {104, 92, 70}, .bevel = 16, .nose = {0.15f, 0.1f});
    SOLID(model, BOX, YELLOW, {30, 0, 36}, {130, 104, 36}, {0, -9, 0}, .bevel = 11,
          .top = {0.15f, 0.3f}, .nose = {0.35f, 0.3f});
    PAINT(model, BOX, SOOT, {0, 0, 0}, {200, 22, 80});
    SOLID(model, BOX, YELLOW, {122, 0, 8}, {112, 66, 36}, {0, -7, 0}, .bevel = 9, .top = {0, 0.25f},
          .nose = {0.35f, 0.3f});
    PAINT(model, BOX, SOOT, {0, 0, 0}, {200, 22, 80});
    PAINT(model, BOX, IRON, {52, 0, 0}, {34, 90, 80});
    CUT(model, BOX, HOLLOW, {-8, 30, 0}, {5, 14, 16}, {0, 25, 0}, .count = 3, .step = {12, -1, 0},
        .flip = FLIP_Y);
    SOLID(model, BOX, LIT_RED, {66, 34, 17}, {46, 22, 14}, {-28, -14, -14}, .round = 5,
          .flip = FLIP_Y);
    SOLID(model, ROD_Y, STEEL, {2, 0, -12}, {46, 106, 46}, .bevel = 5);
    PAINT(model, ROD_Y, SOOT, {0, 0, 0}, {22, 140, 22});
    SOLID(model, BOX, SOOT, {-22, 42, 82}, {50, 20, 92}, {-12, 20, 14}, .bevel = 4,
          .top = {0.85f, 0.5f}, .flip = FLIP_Y);
    PAINT(model, BOX, YELLOW, {0, 0, 30}, {90, 60, 50});
    SOLID(model, ROD_Z, BONE, {84, 25, -17}, {13, 10, 22}, {0, 0, 180}, .top = {0.8f, 0.8f},
          .count = 4, .step = {17, -1.5f, -1}, .flip = FLIP_Y);
    SOLID(model, ROD_Z, BONE, {158, 17, -28}, {15, 13, 40}, {0, 0, 180}, .top = {0.85f, 0.85f},
          .flip = FLIP_Y);
}

static void add_jaw(Model *model) {
    SOLID(model, BOX, GUNMETAL, {84, 0, -26}, {150, 64, 22}, .bevel = 7, .nose = {0.45f, 0.3f});
    PAINT(model, BOX, LIT_RED, {-6, 0, 11}, {120, 26, 8});
    SOLID(model, ROD_Z, BONE, {76, 23, -9}, {12, 10, 22}, .top = {0.8f, 0.8f}, .count = 5,
          .step = {17, -2, 0}, .flip = FLIP_Y);
    SOLID(model, BALL, LIT_RED, {58, 0, -12}, {56, 48, 36});
}

/* Jaws shut, then gaping. Origin: the end of the neck. */
static void model_hound_head(Model *model, int frame) {
    model_place(model, vec3(0, 0, 0), (EulerAngles){.pitch = frame ? 12 : 0});
    add_skull(model);
    model_place(model, vec3(0, 0, -6), (EulerAngles){.pitch = frame ? -26 : -2});
    add_jaw(model);
}

/* A deep keel under a hump of armour, with hackles. Origin: midway between the shoulders. */
static void model_hound_chest(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {-8, 0, -22}, {170, 84, 120}, {0, -10, 0}, .bevel = 24,
          .top = {-0.25f, -0.6f});
    SEAM(model, BOX, HOLLOW, {-30, 0, 0}, {36, 300, 300});
    CUT(model, BOX, LIT_RED, {86, 0, -22}, {22, 36, 7}, .count = 3, .step = {3, 0, 15});
    SOLID(model, BOX, YELLOW, {-14, 0, 64}, {206, 168, 96}, {0, 7, 0}, .bevel = 24,
          .top = {0.2f, 0.36f}, .nose = {0.08f, -0.1f});
    PAINT(model, BOX, HAZARD, {-76, 0, 0}, {50, 300, 200});
    PAINT(model, BOX, SOOT, {0, 0, 50}, {300, 40, 60});
    SEAM(model, BOX, SOOT, {-110, 0, 0}, {120, 300, 200});
    CUT(model, BOX, LIT_RED, {-14, 74, 12}, {8, 26, 30}, {0, 24, 0}, .count = 3, .step = {20, 0, 0},
        .flip = FLIP_Y);
    SOLID(model, BOX, GUNMETAL, {24, 0, 134}, {52, 16, 66}, {0, 34, 0}, .bevel = 3,
          .top = {0.85f, 0.5f}, .count = 3, .step = {-44, 0, -9});
    SOLID(model, ROD_Y, SOOT, {0, 0, 0}, {76, 160, 76}, .bevel = 8);
    SOLID(model, ROD_X, SOOT, {82, 0, 62}, {40, 100, 100}, {0, 28, 0}, .bevel = 8);
    PAINT(model, BOX, STEEL, {0, 0, 0}, {12, 200, 200});
}

/* Origin: midway between the hips. */
static void model_hound_haunch(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {6, 0, 4}, {110, 84, 80}, .bevel = 18);
    SOLID(model, ROD_Y, SOOT, {0, 0, 0}, {70, 156, 70}, .bevel = 8);
    SOLID(model, BOX, YELLOW, {4, 0, 54}, {148, 140, 62}, {180, -9, 0}, .bevel = 18,
          .top = {0.2f, 0.35f}, .nose = {0.25f, 0.3f});
    PAINT(model, BOX, SOOT, {0, 0, 30}, {300, 36, 50});
    SEAM(model, BOX, SOOT, {-70, 0, 0}, {60, 300, 200});
    SOLID(model, ROD_X, STEEL, {-66, 28, 12}, {50, 32, 32}, {0, -12, 0}, .bevel = 3,
          .flip = FLIP_Y);
    CUT(model, ROD_X, HOLLOW, {-24, 0, 0}, {24, 21, 21});
}

/* Upright, and the same from every side: it serves as the back and as the neck. */
static void model_hound_spine(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, RUBBER, {0, 0, 100}, {66, 66, 220}, .round = 24, .top = {-0.2f, -0.2f});
    SOLID(model, ROD_Z, STEEL, {0, 0, 30}, {76, 76, 15}, .round = 5, .top = {-0.15f, -0.15f},
          .count = 3, .step = {0, 0, 28});
    SOLID(model, ROD_Z, YELLOW, {0, 0, 114}, {88, 88, 15}, .round = 5, .top = {-0.15f, -0.15f},
          .count = 3, .step = {0, 0, 28});
}

static void model_hound_tail(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 80}, {26, 26, 180}, .round = 6, .top = {0.55f, 0.55f});
    SOLID(model, ROD_Z, STEEL, {0, 0, 24}, {30, 30, 10}, .round = 3, .count = 4,
          .step = {0, 0, 26});
    SOLID(model, ROD_Z, YELLOW, {0, 0, 174}, {34, 34, 76}, .bevel = 4, .top = {0.9f, 0.9f});
}

/* From the knee at the origin up to the hip. */
static void model_hound_thigh(Model *model, int frame) {
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = -360 * (float)frame / LIMB_VIEWS});
    SOLID(model, BOX, IRON, {0, 0, 76}, {36, 32, 150}, .bevel = 7);
    SOLID(model, BOX, YELLOW, {0, 0, 122}, {62, 46, 176}, .bevel = 15, .top = {-0.75f, -0.3f});
    PAINT(model, BOX, SOOT, {0, 0, -44}, {200, 200, 18}, {0, 24, 0});
    SEAM(model, BOX, SOOT, {0, 0, -60}, {200, 200, 110}, {0, 24, 0});
    SOLID(model, ROD_Y, IRON, {0, 0, 170}, {54, 68, 54}, .bevel = 6);
    PAINT(model, ROD_Y, STEEL, {0, 0, 0}, {26, 90, 26});
    SOLID(model, ROD_Z, CHROME, {-30, 0, 56}, {11, 11, 110}, {0, 9, 0});
}

/* From the ankle at the origin up to the knee. */
static void model_hound_shin(Model *model, int frame) {
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = -360 * (float)frame / LIMB_VIEWS});
    SOLID(model, ROD_Y, STEEL, {0, 0, 170}, {46, 52, 46}, .bevel = 6);
    PAINT(model, ROD_Y, SOOT, {0, 0, 0}, {22, 90, 22});
    SOLID(model, BOX, GUNMETAL, {0, 0, 112}, {28, 28, 104}, .bevel = 7, .top = {-0.6f, -0.4f});
    PAINT(model, BOX, YELLOW, {0, 0, -28}, {90, 90, 18});
    SOLID(model, BOX, GUNMETAL, {8, 0, 196}, {30, 18, 46}, {0, -14, 0}, .top = {0.8f, 0.6f});
    SOLID(model, ROD_Z, CHROME, {0, 0, 40}, {19, 19, 80});
    SOLID(model, BALL, IRON, {0, 0, 2}, {34, 34, 34});
}

/* Origin: the sole, under the ankle. */
static void model_hound_paw(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {6, 0, 17}, {62, 56, 34}, .bevel = 9, .top = {0.25f, 0.2f});
    SOLID(model, BOX, STEEL, {46, -19, 12}, {42, 14, 20}, {0, -14, 0}, .bevel = 3,
          .nose = {0.6f, 0.7f}, .count = 3, .step = {0, 19, 0});
}

static void model_hound_dead_head(Model *model, int frame) {
    (void)frame;
    model->burnt = true;
    model_place(model, vec3(0, 0, 0), (EulerAngles){0, 2, 38});
    add_skull(model);
    model_place(model, vec3(0, 0, -4), (EulerAngles){14, -12, 20});
    add_jaw(model);
}

static void model_hound_dead_chest(Model *model, int frame) {
    model->burnt = true;
    model_place(model, vec3(0, 0, 0), (EulerAngles){0, -8, 24});
    model_hound_chest(model, frame);
}

const Recipe hound_recipes[SPRITE_COUNT] = {
    [SPRITE_HOUND_HEAD] = {model_hound_head, 520, .elevation = 4},
    [SPRITE_HOUND_CHEST] = {model_hound_chest, 480, .elevation = 7},
    [SPRITE_HOUND_HAUNCH] = {model_hound_haunch, 420, .elevation = 8},
    [SPRITE_HOUND_SPINE] = {model_hound_spine, 450, .elevation = 0},
    [SPRITE_HOUND_TAIL] = {model_hound_tail, 480, .elevation = 0},
    [SPRITE_HOUND_THIGH] = {model_hound_thigh, 480, .elevation = 0},
    [SPRITE_HOUND_SHIN] = {model_hound_shin, 480, .elevation = 0},
    [SPRITE_HOUND_PAW] = {model_hound_paw, 400, .elevation = 16},
    [SPRITE_HOUND_DEAD_HEAD] = {model_hound_dead_head, 340, .elevation = 16},
    [SPRITE_HOUND_DEAD_CHEST] = {model_hound_dead_chest, 320, .elevation = 16},
};
