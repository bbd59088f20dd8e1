/* The pistol and the hand that holds it, placed before an eye at the origin. */
#include "bake/sprite/recipes.h"

/* The gun's own origin is the back of its bore. */
static const Vec3 held_at = {560, 154, -116};
static const EulerAngles held_turn = {-8, 1, -3};
static const float slide_travel[] = {0, 34, 15}; /* by frame */

static void add_slide(Model *model, float back) {
    SOLID(model, BOX, GUNMETAL, {96 - back, 0, 2}, {200, 46, 42}, .bevel = 7,
          .top = {0.03f, 0.14f});
    CUT(model, BOX, IRON, {-84, 23, -2}, {5, 7, 40}, {0, -14, 0}, .count = 5, .step = {11, 0, 0},
        .flip = FLIP_Y);
    CUT(model, BOX, SOOT, {30, 23, -2}, {100, 7, 17}, .round = 3, .flip = FLIP_Y);
    PAINT(model, BOX, LIT_CYAN, {30, 20, -2}, {92, 4, 7}, .flip = FLIP_Y);
    CUT(model, BOX, SOOT, {-100, 0, -3}, {10, 28, 24}, .bevel = 4);
    PAINT(model, BOX, LIT_CYAN, {-95, -8, -3}, {4, 4, 13}, .count = 3, .step = {0, 8, 0});
    SOLID(model, BOX, BONE, {122 - back, 0, 20}, {132, 34, 14}, .bevel = 4, .top = {0.04f, 0.2f});
    CUT(model, BOX, HOLLOW, {6, 0, 7}, {8, 18, 8}, .count = 3, .step = {16, 0, 0});
    PAINT(model, BOX, TEAL, {-42, 0, 0}, {18, 60, 40});
    SOLID(model, BOX, SOOT, {14 - back, 0, 28}, {20, 32, 14}, .bevel = 3, .top = {0.3f, 0.1f});
    CUT(model, BOX, SOOT, {0, 0, 5}, {40, 9, 12});
    PAINT(model, ROD_X, LIT_CYAN, {-9, 9.5f, 1}, {8, 5, 5}, .flip = FLIP_Y);
    SOLID(model, BOX, SOOT, {182 - back, 0, 32}, {16, 7, 14}, .top = {0.4f, 0});
    PAINT(model, BOX, LIT_CYAN, {-6, 0, 3}, {10, 10, 7});
}

static void add_frame(Model *model) {
    SOLID(model, ROD_X, CHROME, {130, 0, 2}, {170, 24, 24});
    SOLID(model, BOX, IRON, {214, 0, -6}, {34, 52, 58}, .bevel = 9);
    CUT(model, BOX, LIT_CYAN, {-6, 26, 6}, {5, 8, 22}, .count = 2, .step = {11, 0, 0},
        .flip = FLIP_Y);
    SOLID(model, BOX, IRON, {94, 0, -29}, {208, 44, 24}, .bevel = 5);
    SEAM(model, BOX, HOLLOW, {60, 0, 0}, {70, 90, 90});
    SOLID(model, ROD_X, LIT_CYAN, {156, 0, -48}, {70, 30, 30}, .round = 6);
    SOLID(model, ROD_X, SOOT, {122, 0, -48}, {11, 40, 40}, .bevel = 2, .count = 4,
          .step = {23, 0, 0});
    SOLID(model, ROD_Y, BRASS, {62, 0, -28}, {10, 50, 10}, .round = 2);
    SOLID(model, BOX, SOOT, {30, 0, -24}, {28, 54, 7}, .round = 2);
    SOLID(model, RING_Y, IRON, {84, 0, -54}, {56, 8, 56});
    SOLID(model, BOX, IRON, {-10, 0, -32}, {36, 32, 10}, {0, -12, 0}, .round = 4);
    SOLID(model, BOX, RUBBER, {20, 0, -92}, {56, 36, 120}, {0, -14, 0}, .round = 10);
}

static void add_glove(Model *model) {
    SOLID(model, BOX, GLOVE, {10, 17, -86}, {92, 34, 86}, .round = 16);
    FUSE(model, ROD_Y, GLOVE, {-22, -14, 34}, {34, 58, 28}, .round = 13);
    FUSE(model, BALL, GLOVE, {-22, -24, -4}, {58, 44, 72});
    FUSE(model, ROD_X, GLOVE, {-2, -41, 22}, {70, 28, 28}, {-12, 26, 0}, .round = 14);
    FUSE(model, ROD_X, GLOVE, {44, -47, 38}, {56, 21, 21}, {3, 4, 0}, .round = 10);
    FUSE(model, ROD_X, GLOVE, {-56, 4, -12}, {90, 52, 52}, {-20, 15, 0}, .round = 20);
    PAINT(model, ROD_Y, LEATHER, {2, -14, 44}, {100, 110, 60});
    SEAM(model, ROD_Y, SOOT, {2, -14, 44}, {100, 110, 60});
    SEAM(model, BOX, SOOT, {-52, -10, -10}, {9, 100, 100}, {-20, 15, 0}, .count = 2,
         .step = {17, -6, 5});
    SEAM(model, BOX, SOOT, {40, -47, 38}, {9, 40, 40});
    SOLID(model, BOX, BONE, {14, -37, -60}, {34, 9, 22}, {-12, 26, 14}, .bevel = 3);
    SOLID(model, BOX, BONE, {50, -39, -45}, {20, 7, 15}, {3, 4, 20}, .bevel = 2);
    SOLID(model, BOX, BONE, {-26, 28, -68}, {48, 40, 12}, {-14, 26, 38}, .bevel = 4,
          .nose = {-0.2f, 0});
    PAINT(model, BOX, TEAL, {0, 0, 0}, {80, 10, 30});
    SOLID(model, BOX, IRON, {10, 30, -50}, {18, 24, 14}, {0, 0, 40}, .bevel = 4, .count = 2,
          .step = {22, 0, 0});
}

static void add_fingers(Model *model) {
    TUBE(model, GLOVE, 22, {40, 28, -54}, {84, 22, -54}, {86, -6, -58});
    for (int finger = 0; finger < 3; finger++) {
        float x = 62 - 6 * (float)finger, z = -80 - 21 * (float)finger;
        TUBE(model, GLOVE, 22, {x, 22, z}, {x, -22, z});
        TUBE(model, LEATHER, 20, {x - 4, -25, z}, {x - 28, -28, z - 2});
    }
}

static void add_forearm(Model *model) {
    const EulerAngles reach = {-20, 15, 0};
    SOLID(model, ROD_X, RUBBER, {-62, 27, -102}, {18, 62, 62}, reach, .round = 4);
    SOLID(model, ROD_X, IRON, {-84, 35, -108}, {30, 70, 70}, reach, .bevel = 4, .sides = 10);
    CUT(model, BOX, SOOT, {0, -12, 32}, {16, 34, 8}, {0, 0, -20}, .round = 2);
    PAINT(model, BOX, LIT_CYAN, {0, -21, 25}, {9, 6, 8}, {0, 0, -20}, .count = 3,
          .step = {0, 9.4f, 3.4f});
    SOLID(model, ROD_X, CLOTH, {-170, 66, -133}, {170, 90, 90}, reach, .round = 12,
          .nose = {0.16f, 0.16f});
    FUSE(model, RING_X, CLOTH, {66, 0, 0}, {12, 84, 84}, {10, 8, 0}, .count = 3,
         .step = {-24, 0, 0});
}

static void model_pistol(Model *model, int frame) {
    model_place(model, held_at, held_turn);
    add_slide(model, slide_travel[frame]);
    add_frame(model);
    add_glove(model);
    add_fingers(model);
    add_forearm(model);
}

const Recipe pistol_recipes[SPRITE_COUNT] = {
    [SPRITE_PISTOL] = {model_pistol, 1200, .held = true},
};
