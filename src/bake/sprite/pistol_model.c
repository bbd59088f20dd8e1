/* The pistol and the hand that holds it, placed before an eye at the origin. */
#include "bake/sprite/gauntlet.h"
#include "bake/sprite/recipes.h"

/* The gun's own origin is the back of its bore. */
static const Vec3 held_at = {620, 186, -140};

static void model_slide(Model *model, int frame) {
    (void)frame;
    model_place(model, held_at, HELD_TURN);
    SOLID(model, BOX, GUNMETAL, {96, 0, 2}, {200, 46, 42}, .bevel = 7, .top = {0.03f, 0.14f});
    CUT(model, BOX, IRON, {-84, 23, -2}, {5, 7, 40}, {0, -14, 0}, .count = 5, .step = {11, 0, 0},
        .flip = FLIP_Y);
    CUT(model, BOX, SOOT, {30, 23, -2}, {100, 7, 17}, .round = 3, .flip = FLIP_Y);
    PAINT(model, BOX, LIT_CYAN, {30, 20, -2}, {92, 4, 7}, .flip = FLIP_Y);
    CUT(model, BOX, SOOT, {-100, 0, -3}, {10, 28, 24}, .bevel = 4);
    PAINT(model, BOX, LIT_CYAN, {-95, -8, -3}, {4, 4, 13}, .count = 3, .step = {0, 8, 0});
    SOLID(model, BOX, BONE, {122, 0, 20}, {132, 34, 14}, .bevel = 4, .top = {0.04f, 0.2f});
    CUT(model, BOX, HOLLOW, {6, 0, 7}, {8, 18, 8}, .count = 3, .step = {16, 0, 0});
    PAINT(model, BOX, TEAL, {-42, 0, 0}, {18, 60, 40});
    SOLID(model, BOX, SOOT, {14, 0, 28}, {20, 32, 14}, .bevel = 3, .top = {0.3f, 0.1f});
    CUT(model, BOX, SOOT, {0, 0, 5}, {40, 9, 12});
    PAINT(model, ROD_X, LIT_CYAN, {-9, 9.5f, 1}, {8, 5, 5}, .flip = FLIP_Y);
    SOLID(model, BOX, SOOT, {182, 0, 32}, {16, 7, 14}, .top = {0.4f, 0});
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
    SOLID(model, BOX, IRON, {-10, 0, -32}, {36, 32, 10}, {0, -12, 0}, .round = 4);
}

static void model_pistol(Model *model, int frame) {
    (void)frame;
    gauntlet_hold(model, held_at);
    add_frame(model);
}

const Recipe pistol_recipes[SPRITE_COUNT] = {
    [SPRITE_PISTOL] = {model_pistol, HELD_RESOLUTION, .held = true},
    [SPRITE_PISTOL_SLIDE] = {model_slide, HELD_RESOLUTION, .held = true},
};
