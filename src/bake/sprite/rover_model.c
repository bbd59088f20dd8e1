/* The rover, in the parts that render/figure/rover.c poses. */
#include "bake/sprite/recipes.h"
#include "stock/rover_build.h"

static void add_nose(Model *model) {
    SOLID(model, BOX, YELLOW, {168, 0, 6}, {150, 232, 104}, {0, -13, 0}, .bevel = 16,
          .top = {0.1f, 0.16f}, .nose = {0.2f, 0.5f});
    PAINT(model, BOX, SOOT, {0, 0, 40}, {300, 74, 80});
    CUT(model, BOX, HOLLOW, {-34, 0, 46}, {10, 54, 26}, .count = 4, .step = {20, 0, -4});
    SOLID(model, BOX, SOOT, {232, 0, -12}, {36, 190, 40}, .bevel = 8);
    CUT(model, BOX, LIT_RED, {18, 56, 3}, {12, 52, 14}, {0, 0, -12}, .flip = FLIP_Y);
    CUT(model, BOX, HOLLOW, {18, -14, 0}, {12, 7, 22}, .count = 3, .step = {0, 14, 0});
    SOLID(model, BOX, HAZARD, {246, 0, -54}, {22, 226, 46}, {0, 22, 0}, .bevel = 6);
    SOLID(model, ROD_X, STEEL, {214, 66, -50}, {70, 18, 18}, .flip = FLIP_Y);
}

static void add_engine(Model *model) {
    SOLID(model, BOX, YELLOW, {-172, 0, 30}, {132, 214, 112}, {0, -5, 0}, .bevel = 15,
          .top = {0.18f, 0.16f});
    CUT(model, BOX, HOLLOW, {-64, 0, -20}, {24, 110, 9}, .count = 4, .step = {3, 0, 17});
    PAINT(model, BOX, LIT_RED, {-62, 80, -14}, {30, 18, 34}, .flip = FLIP_Y);
    CUT(model, BOX, HOLLOW, {-30, 100, 14}, {9, 20, 36}, {0, 16, 0}, .count = 4, .step = {19, 0, 0},
        .flip = FLIP_Y);
    SOLID(model, ROD_Z, STEEL, {-200, 62, 104}, {28, 28, 84}, {0, 18, 0}, .flip = FLIP_Y);
    CUT(model, ROD_Z, HOLLOW, {0, 0, 42}, {19, 19, 40});
    PAINT(model, BOX, SOOT, {0, 0, -10}, {50, 50, 40});
    SOLID(model, BOX, HAZARD, {-242, 0, -42}, {20, 200, 30}, .bevel = 5);
}

/* A wedge with its engine behind. Origin: its middle. */
static void model_rover_hull(Model *model, int frame) {
    (void)frame;
    SOLID(model, BOX, IRON, {0, 0, -44}, {440, 170, 64}, .bevel = 20, .top = {-0.05f, -0.2f});
    SOLID(model, BOX, YELLOW, {0, 0, 22}, {226, 280, 108}, .bevel = 18, .top = {0, 0.26f});
    PAINT(model, BOX, SOOT, {0, 0, -44}, {300, 400, 32});
    PAINT(model, TEXT, SOOT, {0, 130, 8}, {60, 76, 38}, {90, 0, 0}, .text = "42");
    PAINT(model, TEXT, SOOT, {0, -130, 8}, {60, 76, 38}, {-90, 0, 0}, .text = "42");
    SEAM(model, BOX, SOOT, {0, 0, 0}, {136, 400, 300});
    SOLID(model, ROD_X, STEEL, {0, 134, -46}, {130, 34, 34}, .round = 10, .flip = FLIP_Y);
    PAINT(model, BOX, SOOT, {38, 0, 0}, {12, 60, 60}, .flip = FLIP_X);
    SOLID(model, ROD_Z, IRON, {0, 0, 80}, {168, 168, 22}, .bevel = 5, .sides = 12);
    SOLID(model, BOX, IRON, {140, 112, 58}, {40, 54, 24}, .bevel = 6, .flip = FLIP_X | FLIP_Y);
    add_nose(model);
    add_engine(model);
}

/* A hoop, in which the bolt gathers: its middle is 110 ahead and 120 above the turret's origin. */
static void add_emitter(Model *model) {
    SOLID(model, RING_X, SOOT, {110, 0, 120}, {36, 206, 206});
    PAINT(model, ROD_X, LIT_RED, {0, 0, 0}, {80, 152, 152});
    SOLID(model, BOX, YELLOW, {118, 0, 210}, {96, 46, 40}, .bevel = 8, .nose = {0.4f, 0.4f});
    PAINT(model, BOX, STEEL, {46, 0, 0}, {34, 80, 80});
    SOLID(model, BOX, YELLOW, {118, 78, 75}, {96, 46, 40}, {0, 0, 120}, .bevel = 8,
          .nose = {0.4f, 0.4f}, .flip = FLIP_Y);
    PAINT(model, BOX, STEEL, {46, 0, 0}, {34, 80, 80});
    TUBE(model, IRON, 18, {0, 0, 160}, {84, 0, 208});
    SOLID(model, ROD_X, IRON, {40, 62, 84}, {100, 18, 18}, {18, -10, 0}, .flip = FLIP_Y);
    SOLID(model, ROD_X, IRON, {44, 0, 120}, {70, 72, 72}, .bevel = 8, .nose = {0.3f, 0.3f});
    SOLID(model, BALL, LIT_RED, {82, 0, 120}, {44, 44, 44});
    PAINT(model, ROD_X, LIT_WHITE, {20, 0, 0}, {20, 16, 16});
}

/* Origin: the middle of its ring. */
static void model_rover_turret(Model *model, int frame) {
    (void)frame;
    SOLID(model, ROD_Z, GUNMETAL, {0, 0, 12}, {132, 132, 36}, .bevel = 8, .top = {0.2f, 0.2f});
    SOLID(model, BOX, IRON, {-16, 0, 50}, {70, 76, 70}, .bevel = 10);
    SOLID(model, BOX, YELLOW, {-44, 0, 116}, {132, 126, 100}, .bevel = 20, .top = {0.15f, 0.2f});
    PAINT(model, BOX, SOOT, {0, 0, 0}, {200, 36, 200});
    SEAM(model, BOX, SOOT, {-60, 0, 0}, {60, 200, 200});
    SOLID(model, ROD_Y, IRON, {-30, 0, 108}, {62, 150, 62}, .bevel = 7);
    PAINT(model, ROD_Y, LIT_RED, {0, 0, 0}, {22, 170, 22});
    SOLID(model, ROD_X, BRASS, {-132, 0, 116}, {56, 58, 58}, .round = 8);
    SOLID(model, ROD_X, SOOT, {-146, 0, 116}, {8, 76, 76}, .round = 3, .count = 3,
          .step = {15, 0, 0});
    TUBE(model, IRON, 6, {-84, 40, 150}, {-110, 46, 226});
    add_emitter(model);
}

/* Origin: the hub. It is the same from either side. */
static void model_rover_wheel(Model *model, int frame) {
    enum {
        LUGS = 4
    }; /* to a spoke: one more than the frames, so that the tread runs forward too */
    const float sector = 360.0f / ROVER_SPOKES;
    float rolled = sector * (float)frame / (float)stock_sprites[SPRITE_ROVER_WHEEL].frames;
    model_place(model, vec3(0, 0, 0), (EulerAngles){.pitch = -rolled});
    SOLID(model, ROD_Y, RUBBER, {0, 0, 0}, {184, 92, 184}, .round = 22);
    CUT(model, ROD_Y, HOLLOW, {0, 46, 0}, {112, 40, 112}, .flip = FLIP_Y);
    SOLID(model, BOX, RUBBER, {0, 24, 88}, {17, 44, 22}, {22, 0, 0}, .bevel = 4,
          .count = LUGS * ROVER_SPOKES, .swing = {0, sector / LUGS, 0}, .flip = FLIP_Y);
    SOLID(model, RING_Y, YELLOW, {0, 38, 0}, {122, 15, 122}, .flip = FLIP_Y);
    SOLID(model, BOX, YELLOW, {0, 0, 32}, {20, 78, 46}, .bevel = 4, .count = ROVER_SPOKES,
          .swing = {0, sector, 0});
    SOLID(model, ROD_Y, STEEL, {0, 0, 0}, {42, 98, 42}, .bevel = 7);
}

/* From the hub at the origin up to the hull. */
static void model_rover_strut(Model *model, int frame) {
    if (frame == ROVER_STRUT_ARM) {
        SOLID(model, ROD_Z, IRON, {0, 0, 100}, {28, 28, 220}, .round = 8, .top = {-0.5f, -0.5f});
        return;
    }
    SOLID(model, ROD_Z, CHROME, {0, 0, 100}, {16, 16, 200});
    SOLID(model, RING_Z, RED, {0, 0, 62}, {46, 46, 11}, {0, 0, 12}, .count = 6, .step = {0, 0, 21});
    SOLID(model, ROD_Z, STEEL, {0, 0, 44}, {48, 48, 14}, .bevel = 3, .count = 2,
          .step = {0, 0, 144});
}

static void model_rover_dead_hull(Model *model, int frame) {
    model->burnt = true;
    model_place(model, vec3(0, 0, 0), ROVER_FALLEN_HULL);
    model_rover_hull(model, frame);
    SOLID(model, ROD_Z, HOLLOW, {0, 0, 84}, {126, 126, 20});
    TUBE(model, BRASS, 9, {0, 10, 80}, {20, 30, 140}, {70, 70, 130});
    TUBE(model, RED, 9, {-10, -10, 80}, {-30, -30, 150}, {-20, -80, 160});
}

static void model_rover_dead_turret(Model *model, int frame) {
    model->burnt = true;
    model_place(model, vec3(0, 0, 0), ROVER_FALLEN_TURRET);
    model_rover_turret(model, frame);
}

const Recipe rover_recipes[SPRITE_COUNT] = {
    [SPRITE_ROVER_HULL] = {model_rover_hull, 320, .elevation = 9},
    [SPRITE_ROVER_TURRET] = {model_rover_turret, 380, .elevation = 3},
    [SPRITE_ROVER_WHEEL] = {model_rover_wheel, 310, .elevation = 10},
    [SPRITE_ROVER_STRUT] = {model_rover_strut, 450, .elevation = 0},
    [SPRITE_ROVER_DEAD_HULL] = {model_rover_dead_hull, 230, .elevation = 15},
    [SPRITE_ROVER_DEAD_TURRET] = {model_rover_dead_turret, 230, .elevation = 15},
};
