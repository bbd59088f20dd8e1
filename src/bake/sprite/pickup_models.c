/* What the player picks up. These float, so each one's origin is its middle. */
#include "bake/sprite/recipes.h"

static void model_health(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = 24});
    SOLID(model, BOX, BONE, {0, 0, 0}, {84, 184, 136}, .round = 8, .bevel = 14);
    SEAM(model, BOX, SOOT, {60, 0, 0}, {120, 300, 300});
    CUT(model, ROD_X, SOOT, {42, 0, 0}, {10, 112, 112}, .sides = 8, .flip = FLIP_X);
    SOLID(model, BOX, LIT_GREEN, {0, 0, 0}, {86, 80, 27}, .round = 4, .count = 2,
          .swing = {0, 0, 90});
    SOLID(model, BOX, IRON, {0, 78, 54}, {92, 38, 38}, .bevel = 10, .flip = FLIP_Y | FLIP_Z);
    SOLID(model, ROD_Z, LIT_GREEN, {0, 88, 0}, {30, 30, 80}, .flip = FLIP_Y);
    TUBE(model, STEEL, 12, {0, -38, 66}, {0, -30, 92}, {0, 30, 92}, {0, 38, 66});
    SOLID(model, ROD_Y, RUBBER, {0, 0, 92}, {18, 46, 18}, .round = 4);
}

/* The frames are the red, yellow and blue keys. The head of each is its symbol. */
static void model_key(Model *model, int frame) {
    static const struct {
        MaterialId light;
        int sides;
        float size, height;
    } heads[] = {{LIT_RED, 3, 164, 30}, {LIT_YELLOW, 0, 116, 46}, {LIT_BLUE, 4, 148, 44}};
    MaterialId light = heads[frame].light;
    int sides = heads[frame].sides;
    float size = heads[frame].size, z = heads[frame].height;
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = 20});
    SOLID(model, ROD_X, STEEL, {0, 0, z}, {22, size, size}, .bevel = 5, .sides = sides);
    CUT(model, ROD_X, light, {0, 0, 0}, {60, size * 0.3f, size * 0.3f}, .sides = sides);
    SOLID(model, ROD_X, light, {0, 0, z}, {32, size * 0.8f, size * 0.8f}, .bevel = 6,
          .sides = sides);
    CUT(model, ROD_X, LIT_WHITE, {0, 0, 0}, {60, size * 0.3f, size * 0.3f}, .sides = sides);
    SOLID(model, BOX, IRON, {0, 0, -16}, {28, 44, 18}, .bevel = 5);
    SOLID(model, BOX, CHROME, {0, 0, -60}, {16, 26, 88}, .bevel = 4);
    PAINT(model, BOX, light, {0, 0, 2}, {40, 8, 66});
    SOLID(model, BOX, BRASS, {0, -22, -92}, {12, 30, 14}, .bevel = 2, .count = 2,
          .step = {0, 5, 24});
}

static void model_armour(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = 18});
    SOLID(model, BOX, TEAL, {0, 0, 34}, {84, 150, 116}, .bevel = 20, .round = 4,
          .top = {0.1f, -0.2f});
    CUT(model, ROD_X, SOOT, {0, 0, 72}, {140, 76, 76});
    SEAM(model, BOX, SOOT, {0, 0, -60}, {140, 96, 150});
    SOLID(model, BOX, BONE, {0, 96, 78}, {88, 58, 34}, {0, 0, 24}, .bevel = 11, .flip = FLIP_Y);
    PAINT(model, BOX, TEAL, {0, 8, 0}, {120, 11, 60});
    SOLID(model, BOX, STEEL, {0, 0, -38}, {74, 124, 28}, .bevel = 8, .top = {-0.1f, -0.1f},
          .count = 3, .step = {-3, 0, -26});
    SOLID(model, BOX, SOOT, {40, 0, 14}, {16, 52, 52}, {0, 0, 45}, .bevel = 4);
    PAINT(model, BOX, LIT_CYAN, {8, 0, 0}, {8, 32, 32});
}

const Recipe pickup_recipes[SPRITE_COUNT] = {
    [SPRITE_HEALTH] = {model_health, 640, .elevation = 12},
    [SPRITE_ARMOUR] = {model_armour, 640, .elevation = 10},
    [SPRITE_KEY] = {model_key, 640, .elevation = 8},
};
