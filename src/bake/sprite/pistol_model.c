/* The pistol and the hand that holds it, placed before an eye at the origin. */
#include "bake/sprite/models.h"

/* The gun's own origin is the back of its bore. */
static const Vec3 held_at = {440, 118, -84};
static const EulerAngles held_turn = {-7, 2, -4};
static const float slide_travel[] = {0, 34, 15}; /* by frame */

static void add_slide(Model *model, float back) {
    SOLID(model, BOX, STEEL, {96 - back, 0, 2}, {200, 46, 42}, .bevel = 7, .top = {0.03f, 0.14f});
    CUT(model, BOX, IRON, {-84, 23, -2}, {5, 7, 40}, {0, -14, 0}, .count = 5, .step = {11, 0, 0}, .flip = FLIP_Y);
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
    CUT(model, BOX, LIT_CYAN, {-6, 26, 6}, {5, 8, 22}, .count = 2, .step = {11, 0, 0}, .flip = FLIP_Y);
    SOLID(model, BOX, IRON, {94, 0, -29}, {208, 44, 24}, .bevel = 5);
    SEAM(model, BOX, HOLLOW, {60, 0, 0}, {70, 90, 90});
    SOLID(model, ROD_X, LIT_CYAN, {156, 0, -48}, {70, 30, 30}, .round = 6);
    SOLID(model, ROD_X, SOOT, {122, 0, -48}, {11, 40, 40}, .bevel = 2, .count = 4, .step = {23, 0, 0});
    SOLID(model, ROD_Y, BRASS, {62, 0, -28}, {10, 50, 10}, .round = 2);
    SOLID(model, BOX, SOOT, {30, 0, -24}, {28, 54, 7}, .round = 2);
    SOLID(model, RING_Y, IRON, {84, 0, -54}, {56, 8, 56});
    SOLID(model, BOX, IRON, {-10, 0, -32}, {36, 32, 10}, {0, -12, 0}, .round = 4);
    SOLID(model, BOX, RUBBER, {20, 0, -92}, {56, 36, 120}, {0, -14, 0}, .round = 10);
}

static void add_hand(Model *model) {
    SOLID(model, BOX, GLOVE, {2, 16, -84}, {92, 54, 90}, {-14, -12, 0}, .round = 25);
    SOLID(model, BALL, GLOVE, {-10, -6, -80}, {76, 58, 76});
    SEAM(model, BOX, RUBBER, {-50, 0, 0}, {60, 200, 200}, {-25, 20, 0});
    TUBE(model, GLOVE, 33, {-18, -8, -66}, {16, -29, -54});
    TUBE(model, GLOVE, 25, {16, -30, -54}, {48, -32, -47});
    TUBE(model, RUBBER, 22, {48, -32, -47}, {74, -29, -47});
    SOLID(model, BOX, IRON, {26, -41, -48}, {30, 8, 20}, {-6, 12, 22}, .bevel = 3);
    TUBE(model, GLOVE, 23, {40, 32, -52}, {84, 24, -54}, {86, -4, -58});
    for (int finger = 0; finger < 3; finger++) {
        float x = 62 - 6 * (float)finger, z = -80 - 22 * (float)finger;
        TUBE(model, GLOVE, 24, {x, 22, z}, {x, -20, z});
        TUBE(model, RUBBER, 22, {x, -21, z}, {x - 30, -28, z - 2});
    }
    SOLID(model, BOX, BONE, {-6, 38, -64}, {64, 16, 46}, {-14, -12, -38}, .bevel = 5);
}

static void add_forearm(Model *model) {
    const EulerAngles reach = {-26, 15, 0};
    SOLID(model, ROD_X, RUBBER, {-50, 30, -104}, {60, 64, 64}, reach, .round = 14);
    SEAM(model, BOX, HOLLOW, {0, 0, 0}, {14, 200, 200});
    SOLID(model, ROD_X, STEEL, {-76, 43, -112}, {24, 78, 78}, reach, .bevel = 4, .sides = 10);
    PAINT(model, BOX, LIT_CYAN, {0, -10, 40}, {6, 40, 30});
    SOLID(model, ROD_X, CLOTH, {-160, 84, -137}, {180, 100, 100}, reach, .round = 14, .nose = {0.2f, 0.2f});
    SEAM(model, BOX, SOOT, {70, 0, 0}, {60, 200, 200});
}

void model_pistol(Model *model, int frame) {
    model_place(model, held_at, held_turn);
    add_slide(model, slide_travel[frame]);
    add_frame(model);
    add_hand(model);
    add_forearm(model);
}
