/* Props of the stores and the yard. Each stands on its origin and fills its size in world/thing.c.
 */
#include "bake/sprite/recipes.h"

static void add_warning_sign(Model *model) {
    SOLID(model, ROD_X, SOOT, {148, 0, 206}, {28, 164, 164}, .round = 4, .sides = 3);
    PAINT(model, ROD_X, LIT_AMBER, {14, 0, 0}, {10, 132, 132}, .sides = 3);
    PAINT(model, BOX, HOLLOW, {14, 0, 16}, {10, 9, 40}, .top = {0, -0.6f});
    PAINT(model, ROD_X, HOLLOW, {14, 0, -18}, {10, 14, 14});
}

static void model_barrel(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, RED, {0, 0, 215}, {310, 310, 430}, .round = 14);
    PAINT(model, BOX, YELLOW, {0, 0, -145}, {400, 400, 60});
    PAINT(model, BOX, SOOT, {150, 0, -145}, {60, 36, 60}, .count = 14,
          .swing = {360 / 14.0f, 0, 0});
    CUT(model, RING_Z, LIT_AMBER, {0, 0, 150}, {322, 322, 16});
    SOLID(model, RING_Z, RED, {0, 0, 130}, {332, 332, 22}, .count = 2, .step = {0, 0, 190});
    SOLID(model, ROD_Z, IRON, {0, 0, 14}, {330, 330, 28}, .bevel = 6, .count = 2,
          .step = {0, 0, 406});
    CUT(model, ROD_Z, RED, {0, 0, 14}, {296, 296, 16});
    SOLID(model, ROD_Z, STEEL, {0, 0, 436}, {90, 90, 28}, .bevel = 6, .sides = 8);
    SOLID(model, BALL, LIT_AMBER, {0, 0, 448}, {52, 52, 34});
    add_warning_sign(model);
}

static void model_drum(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, NAVY, {0, 0, 218}, {316, 316, 432}, .round = 4);
    CUT(model, ROD_Z, STEEL, {0, 0, 216}, {296, 296, 26});
    PAINT(model, BOX, BONE, {0, 0, 0}, {400, 400, 124});
    PAINT(model, TEXT, SOOT, {140, -10, 0}, {90, 170, 56}, .text = "H2O");
    PAINT(model, BOX, RUST, {0, 0, -216}, {400, 400, 50}, {0, 4, 3});
    SOLID(model, RING_Z, NAVY, {0, 0, 146}, {336, 336, 22}, .count = 2, .step = {0, 0, 144});
    SOLID(model, RING_Z, STEEL, {0, 0, 8}, {330, 330, 16}, .count = 2, .step = {0, 0, 424});
    SOLID(model, ROD_Z, BRASS, {40, 80, 428}, {46, 46, 20}, .bevel = 3, .sides = 6);
}

/* One face, seen square on. The frames are a side, an end and the lid. */
static void model_crate(Model *model, int frame) {
    SOLID(model, BOX, OLIVE, {-20, 0, 0}, {30, 420, 420});
    if (frame == 0) {
        PAINT(model, TEXT, BONE, {0, 0, 46}, {60, 220, 84}, .text = "T42");
        PAINT(model, BOX, HAZARD, {0, 0, -84}, {60, 420, 64});
        SEAM(model, BOX, SOOT, {0, 0, -84}, {60, 500, 84});
    } else {
        CUT(model, BOX, OLIVE, {20, -112, 0}, {34, 40, 270}, .bevel = 12, .count = 5,
            .step = {0, 56, 0});
    }
    if (frame == 1) {
        SOLID(model, BOX, IRON, {-4, 0, 40}, {16, 170, 84}, .bevel = 5);
        TUBE(model, STEEL, 16, {10, -56, 60}, {18, -48, 20}, {18, 48, 20}, {10, 56, 60});
    }
    SOLID(model, BOX, IRON, {0, 0, 184}, {30, 420, 44}, .bevel = 6, .count = 4,
          .swing = {0, 0, 90});
    CUT(model, BALL, STEEL, {16, -80, -2}, {12, 14, 14}, .count = 3, .step = {0, 80, 0});
    SOLID(model, BOX, YELLOW, {6, 170, 170}, {34, 84, 84}, .bevel = 7, .flip = FLIP_Y | FLIP_Z);
    CUT(model, BOX, YELLOW, {0, -44, -44}, {60, 56, 56}, {0, 0, 45});
    SOLID(model, ROD_X, STEEL, {24, 174, 174}, {10, 26, 26}, .bevel = 2, .sides = 6,
          .flip = FLIP_Y | FLIP_Z);
}

static void add_bottle(Model *model, Vec2 at, MaterialId paint, float height) {
    model_place(model, vec3_at(at, height), (EulerAngles){.yaw = at.y});
    SOLID(model, ROD_Z, paint, {0, 0, -height / 2 - 20}, {136, 136, height + 40}, .round = 60);
    CUT(model, BOX, paint, {0, 0, -height / 2}, {200, 200, 60});
    PAINT(model, BOX, BONE, {0, 0, height / 2 - 40}, {200, 200, 36});
    PAINT(model, ROD_X, YELLOW, {0, 0, 90}, {200, 60, 60}, {0, 0, 45}, .sides = 4);
    SOLID(model, ROD_Z, BRASS, {0, 0, 20}, {30, 30, 56}, .round = 4);
    SOLID(model, ROD_Z, RED, {0, 0, 52}, {58, 58, 12}, .round = 5);
    SOLID(model, ROD_X, STEEL, {26, 0, 24}, {22, 40, 40}, .bevel = 3);
    PAINT(model, ROD_X, BONE, {11, 0, 0}, {6, 30, 30});
}

static void model_bottles(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 16}, {336, 336, 32}, .bevel = 8);
    PAINT(model, BOX, HAZARD, {0, 0, -2}, {400, 400, 18});
    SOLID(model, RING_Z, STEEL, {0, 0, 270}, {326, 326, 14});
    SOLID(model, ROD_Z, IRON, {-156, 0, 150}, {16, 16, 250}, .count = 3, .swing = {120, 0, 0});
    add_bottle(model, vec2(82, 0), TEAL, 440);
    add_bottle(model, vec2(-41, 71), OLIVE, 520);
    add_bottle(model, vec2(-41, -71), NAVY, 490);
}

static void model_cone(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, RUBBER, {0, 0, 9}, {190, 190, 18}, .bevel = 5, .sides = 8);
    SOLID(model, ROD_Z, ORANGE, {0, 0, 22}, {146, 146, 12}, .round = 5);
    SOLID(model, ROD_Z, ORANGE, {0, 0, 128}, {126, 126, 224}, .round = 5, .top = {0.78f, 0.78f});
    PAINT(model, BOX, BONE, {0, 0, -22}, {200, 200, 34}, .count = 2, .step = {0, 0, 66});
    CUT(model, ROD_Z, HOLLOW, {0, 0, 112}, {16, 16, 30});
}

static void model_bollard(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 10}, {148, 148, 20}, .bevel = 5);
    SOLID(model, ROD_Z, STEEL, {60, 0, 24}, {18, 18, 12}, .sides = 6, .count = 6,
          .swing = {60, 0, 0});
    SOLID(model, ROD_Z, YELLOW, {0, 0, 156}, {100, 100, 280}, .round = 4);
    PAINT(model, BOX, SOOT, {0, 0, -80}, {200, 200, 36}, {0, 0, 24}, .count = 3,
          .step = {0, 0, 78});
    SOLID(model, ROD_Z, LIT_AMBER, {0, 0, 306}, {84, 84, 26});
    SOLID(model, BOX, IRON, {43, 0, 306}, {10, 10, 30}, .count = 6, .swing = {60, 0, 0});
    SOLID(model, ROD_Z, IRON, {0, 0, 339}, {108, 108, 42}, .round = 14, .top = {0.15f, 0.15f});
}

const Recipe store_recipes[SPRITE_COUNT] = {
    [SPRITE_BARREL] = {model_barrel, 480, .elevation = 10},
    [SPRITE_DRUM] = {model_drum, 480, .elevation = 10},
    [SPRITE_CRATE] = {model_crate, 480, .elevation = 0},
    [SPRITE_BOTTLES] = {model_bottles, 280, .elevation = 9},
    [SPRITE_CONE] = {model_cone, 480, .elevation = 14},
    [SPRITE_BOLLARD] = {model_bollard, 480, .elevation = 11},
};
