/* The gunner, in the parts that render/figure/gunner.c poses. Each part's origin is its joint. */
#include "bake/sprite/recipes.h"
#include "stock/sprites.h"

/* A low, wedge-browed helmet over one wide eye. Origin: the top of the neck. */
static void model_gunner_head(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {-6, 0, 0}, {44, 44, 44}, .round = 4);
    SOLID(model, BOX, SOOT, {8, 0, 42}, {104, 88, 60}, .bevel = 12, .nose = {0.2f, 0});
    SOLID(model, BOX, BONE, {12, 0, 74}, {142, 112, 42}, {0, -15, 0}, .bevel = 11,
          .top = {0.22f, 0.3f}, .nose = {0.22f, 0.3f});
    PAINT(model, BOX, SOOT, {0, 0, 0}, {200, 30, 80});
    PAINT(model, BOX, ORANGE, {0, 0, 0}, {200, 14, 80});
    SEAM(model, BOX, SOOT, {-70, 0, 0}, {90, 200, 80});
    SOLID(model, BOX, BONE, {4, 45, 34}, {96, 18, 58}, {-9, 0, 12}, .bevel = 6, .nose = {0, 0.55f},
          .flip = FLIP_Y);
    SOLID(model, ROD_Y, IRON, {-16, 0, 44}, {36, 122, 36}, .bevel = 4);
    PAINT(model, ROD_Y, ORANGE, {0, 0, 0}, {16, 140, 16});
    SOLID(model, BOX, LIT_RED, {52, 24, 43}, {24, 36, 9}, {20, 0, -12}, .round = 4, .flip = FLIP_Y);
    SOLID(model, ROD_X, IRON, {58, 0, 37}, {22, 38, 38}, .bevel = 3);
    SOLID(model, BALL, LIT_RED, {67, 0, 37}, {20, 28, 28});
    PAINT(model, ROD_X, LIT_WHITE, {10, 0, 0}, {20, 10, 10});
    SOLID(model, BOX, STEEL, {46, 0, 6}, {40, 40, 24}, {0, -12, 0}, .bevel = 4, .top = {0, -0.4f});
    CUT(model, BOX, HOLLOW, {20, -10, 0}, {14, 4, 16}, .count = 3, .step = {0, 10, 0});
    TUBE(model, IRON, 5, {-22, -56, 50}, {-52, -62, 118});
}

/* The cannon lies along x, with its muzzle 220 ahead and 60 above the torso's origin. */
static void add_cannon(Model *model) {
    SOLID(model, BOX, IRON, {92, 0, 56}, {120, 70, 78}, .bevel = 10);
    CUT(model, BOX, LIT_RED, {-6, 36, 10}, {7, 8, 22}, {0, 20, 0}, .count = 3, .step = {15, 0, 0},
        .flip = FLIP_Y);
    SOLID(model, BOX, ORANGE, {112, 0, 94}, {110, 58, 18}, .bevel = 6, .nose = {0.3f, 0.2f});
    SOLID(model, ROD_X, STEEL, {168, 0, 60}, {54, 42, 42});
    SOLID(model, ROD_X, SOOT, {160, 0, 60}, {8, 56, 56}, .round = 2, .count = 3,
          .step = {13, 0, 0});
    SOLID(model, ROD_X, STEEL, {207, 0, 60}, {28, 68, 68}, .bevel = 4, .sides = 8);
    CUT(model, ROD_X, HOLLOW, {10, 0, 0}, {36, 40, 40});
    PAINT(model, RING_X, LIT_RED, {-8, 0, 0}, {5, 24, 24});
    CUT(model, BOX, HOLLOW, {0, 30, 0}, {10, 12, 22}, .flip = FLIP_Y);
    SOLID(model, ROD_Y, SOOT, {84, 0, 10}, {62, 58, 62}, .bevel = 6);
    PAINT(model, ROD_Y, BRASS, {0, 0, 0}, {24, 80, 24});
}

static void add_arms(Model *model) {
    SOLID(model, BALL, IRON, {-6, 122, 152}, {74, 74, 74}, .flip = FLIP_Y);
    SOLID(model, BOX, BONE, {-6, 150, 190}, {136, 104, 66}, {0, 0, 20}, .bevel = 17,
          .top = {0.22f, 0.18f}, .flip = FLIP_Y);
    PAINT(model, BOX, ORANGE, {0, 42, 0}, {200, 56, 90});
    PAINT(model, BOX, SOOT, {0, 10, 0}, {200, 8, 90});
    CUT(model, ROD_X, IRON, {62, -22, -6}, {12, 12, 12}, .flip = FLIP_X);
    SOLID(model, BOX, ORANGE, {-6, 186, 140}, {104, 18, 54}, {0, 0, -10}, .bevel = 6,
          .top = {-0.12f, 0}, .flip = FLIP_Y);
    PAINT(model, BOX, HAZARD, {0, 0, -14}, {200, 40, 26});
    SOLID(model, BOX, IRON, {-16, 150, 100}, {44, 40, 100}, {0, -14, -8}, .bevel = 8,
          .flip = FLIP_Y);
    SOLID(model, ROD_Z, CHROME, {18, 146, 104}, {13, 13, 90}, {0, 6, -8}, .flip = FLIP_Y);
    SOLID(model, ROD_Y, STEEL, {-24, 156, 50}, {50, 54, 50}, {-20, 0, 0}, .bevel = 6,
          .flip = FLIP_Y);
    PAINT(model, ROD_Y, SOOT, {0, 0, 0}, {24, 80, 24});
    SOLID(model, BOX, BONE, {38, 118, 44}, {118, 60, 66}, {-34, -3, 0}, .bevel = 13,
          .nose = {0.2f, 0.25f}, .flip = FLIP_Y);
    PAINT(model, BOX, ORANGE, {-18, 0, 0}, {22, 90, 90});
    SEAM(model, BOX, SOOT, {60, 0, 0}, {70, 90, 90});
    SOLID(model, ROD_X, IRON, {94, 74, 42}, {50, 34, 34}, {-42, 0, 0}, .flip = FLIP_Y);
    SOLID(model, BOX, SOOT, {118, 48, 28}, {40, 28, 12}, {-35, 0, 0}, .round = 4, .count = 3,
          .step = {0, 0, 14}, .flip = FLIP_Y);
}

static void add_back_pack(Model *model) {
    SOLID(model, BOX, ORANGE, {-92, 0, 122}, {64, 132, 132}, .bevel = 14, .top = {0, -0.1f});
    CUT(model, BOX, HOLLOW, {-32, 0, -34}, {14, 76, 8}, .count = 3, .step = {0, 0, 15});
    PAINT(model, BOX, LIT_RED, {-25, 0, -19}, {3, 64, 40});
    PAINT(model, TEXT, SOOT, {-32, 0, 28}, {20, 64, 26}, {180, 0, 0}, .text = "07");
    SOLID(model, ROD_Z, IRON, {-100, 84, 170}, {34, 34, 140}, {0, 12, 5}, .round = 3,
          .flip = FLIP_Y);
    CUT(model, ROD_Z, HOLLOW, {0, 0, 70}, {24, 24, 50});
    PAINT(model, BOX, STEEL, {0, 0, 56}, {50, 50, 18});
}

/* Origin: the top of the waist. */
static void model_gunner_torso(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {-12, 0, 44}, {96, 104, 100}, .bevel = 16, .top = {-0.2f, -0.5f});
    SEAM(model, BOX, HOLLOW, {0, 0, -20}, {200, 300, 22});
    SOLID(model, BOX, BONE, {-6, 0, 138}, {138, 164, 104}, {0, -8, 0}, .bevel = 20,
          .top = {0, -0.36f});
    CUT(model, BOX, SOOT, {26, 0, 62}, {130, 104, 52}, .bevel = 14);
    SEAM(model, BOX, SOOT, {-60, 0, 0}, {100, 300, 200});
    SOLID(model, BOX, BONE, {62, 46, 134}, {26, 82, 64}, {20, -8, -14}, .bevel = 9, .flip = FLIP_Y);
    CUT(model, BOX, HOLLOW, {14, 6, -12}, {10, 40, 6}, .count = 2, .step = {0, 0, 12});
    PAINT(model, BOX, ORANGE, {0, 0, 26}, {60, 120, 22});
    add_cannon(model);
    add_arms(model);
    add_back_pack(model);
}

/* A ribbed bellows, the same from every side. Origin: its middle. */
static void model_gunner_waist(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, RUBBER, {0, 0, 0}, {70, 70, 90}, .round = 10);
    SOLID(model, ROD_Z, STEEL, {0, 0, -27}, {80, 80, 10}, .round = 4, .count = 4,
          .step = {0, 0, 18});
}

/* Origin: midway between the hips. */
static void model_gunner_pelvis(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Y, IRON, {0, 0, 0}, {52, 130, 52}, .bevel = 6);
    SOLID(model, BOX, SOOT, {0, 0, 26}, {100, 132, 28}, .bevel = 9);
    PAINT(model, BOX, HAZARD, {0, 0, 0}, {200, 200, 12});
    SOLID(model, BOX, ORANGE, {36, 0, -6}, {40, 36, 76}, {0, -10, 0}, .bevel = 9,
          .top = {0, -0.9f});
    CUT(model, BOX, HOLLOW, {20, 0, 4}, {8, 24, 5}, .count = 2, .step = {0, 0, 11});
    SOLID(model, BOX, BONE, {-42, 0, 2}, {30, 60, 60}, {0, 10, 0}, .bevel = 9, .top = {0, -0.5f});
}

/* A limb's frames are its views: frame k is seen from the facing 360 * k / LIMB_VIEWS. */
static void turn_limb(Model *model, int frame) {
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = -360 * (float)frame / LIMB_VIEWS});
}

/* From the knee at the origin up to the hip. */
static void model_gunner_thigh(Model *model, int frame) {
    turn_limb(model, frame);
    SOLID(model, ROD_Y, IRON, {0, 0, 180}, {60, 70, 60}, .bevel = 7);
    PAINT(model, ROD_Y, STEEL, {0, 0, 0}, {30, 90, 30});
    SOLID(model, BOX, IRON, {-4, 0, 92}, {44, 42, 152}, .bevel = 8);
    SOLID(model, BOX, BONE, {8, 0, 102}, {62, 64, 128}, .bevel = 14, .top = {-0.32f, -0.34f});
    SEAM(model, BOX, SOOT, {0, 0, -60}, {200, 200, 60});
    PAINT(model, BOX, ORANGE, {0, 0, 26}, {200, 200, 20}, {0, -18, 0});
    CUT(model, ROD_Y, IRON, {0, 38, -6}, {14, 10, 14}, .flip = FLIP_Y);
    SOLID(model, ROD_Z, CHROME, {-34, 0, 70}, {14, 14, 120}, {0, 4, 0});
}

/* From the ankle at the origin up to the knee. */
static void model_gunner_shin(Model *model, int frame) {
    turn_limb(model, frame);
    SOLID(model, ROD_Y, STEEL, {0, 0, 180}, {52, 68, 52}, .bevel = 6);
    PAINT(model, ROD_Y, SOOT, {0, 0, 0}, {26, 90, 26});
    SOLID(model, BOX, ORANGE, {29, 0, 176}, {36, 60, 72}, {0, -6, 0}, .bevel = 11,
          .top = {0.1f, -0.15f});
    SOLID(model, BOX, IRON, {-2, 0, 86}, {30, 32, 170}, .bevel = 7, .top = {-0.3f, -0.3f});
    SOLID(model, BOX, BONE, {10, 0, 88}, {48, 58, 116}, .bevel = 12, .top = {-0.25f, -0.25f});
    CUT(model, BOX, HOLLOW, {27, 0, 0}, {10, 24, 5}, .count = 3, .step = {1, 0, 12});
    SOLID(model, ROD_Z, SOOT, {-32, 0, 120}, {24, 24, 70}, {0, 6, 0}, .round = 4);
    SOLID(model, ROD_Z, CHROME, {-25, 0, 52}, {12, 12, 90}, {0, 6, 0});
    SOLID(model, ROD_Y, STEEL, {0, 0, 2}, {36, 50, 36}, .bevel = 5);
}

/* Two toes and a spur. Origin: the sole, under the ankle. */
static void model_gunner_foot(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {2, 0, 19}, {96, 84, 38}, .bevel = 9, .top = {0.25f, 0.25f});
    SOLID(model, BOX, BONE, {54, 26, 22}, {76, 42, 44}, {9, -9, 0}, .bevel = 9,
          .nose = {0.2f, 0.55f}, .flip = FLIP_Y);
    PAINT(model, BOX, IRON, {36, 0, 0}, {30, 60, 60});
    PAINT(model, BOX, ORANGE, {8, 0, 0}, {16, 60, 60});
    SOLID(model, BOX, STEEL, {-56, 0, 13}, {50, 42, 26}, {180, -6, 0}, .bevel = 5,
          .nose = {0.3f, 0.4f});
}

static void model_gunner_dead_head(Model *model, int frame) {
    model->burnt = true;
    model_place(model, vec3(0, 0, 0), GUNNER_FALLEN_HEAD);
    model_gunner_head(model, frame);
}

static void model_gunner_dead_torso(Model *model, int frame) {
    model->burnt = true;
    model_place(model, vec3(0, 0, 0), GUNNER_FALLEN_TORSO);
    model_gunner_torso(model, frame);
}

const Recipe gunner_recipes[SPRITE_COUNT] = {
    [SPRITE_GUNNER_HEAD] = {model_gunner_head, 600, .elevation = 0},
    [SPRITE_GUNNER_TORSO] = {model_gunner_torso, 540, .elevation = 3},
    [SPRITE_GUNNER_WAIST] = {model_gunner_waist, 480, .elevation = 6},
    [SPRITE_GUNNER_PELVIS] = {model_gunner_pelvis, 450, .elevation = 8},
    [SPRITE_GUNNER_THIGH] = {model_gunner_thigh, 520, .elevation = 0},
    [SPRITE_GUNNER_SHIN] = {model_gunner_shin, 520, .elevation = 0},
    [SPRITE_GUNNER_FOOT] = {model_gunner_foot, 420, .elevation = 14},
    [SPRITE_GUNNER_DEAD_HEAD] = {model_gunner_dead_head, 380, .elevation = 16},
    [SPRITE_GUNNER_DEAD_TORSO] = {model_gunner_dead_torso, 280, .elevation = 16},
};
