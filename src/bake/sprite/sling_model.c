/* The sling: a slim white body, and a fork that holds a hoop. A ring of light spins in the hoop. */
#include "bake/sprite/gauntlet.h"
#include "bake/sprite/recipes.h"
#include "math/angle.h"

#define HOOP_AHEAD 250.0f
static const Vec3 held_at = {590, 196, -156};

static void add_stock(Model *model) {
    SOLID(model, BOX, BONE, {56, 0, -2}, {160, 58, 50}, .bevel = 12, .round = 3,
          .nose = {0.3f, 0.25f}, .top = {0.12f, 0.1f});
    PAINT(model, BOX, TEAL, {44, 0, 0}, {22, 90, 90});
    CUT(model, BOX, SOOT, {-14, 0, 24}, {84, 28, 26}, .round = 4);
    CUT(model, BOX, SOOT, {-20, 28, -2}, {70, 8, 11}, .round = 3, .flip = FLIP_Y);
    SOLID(model, ROD_X, LIT_CYAN, {42, 0, 17}, {76, 19, 19}, .round = 6);
    SOLID(model, RING_X, BRASS, {14, 0, 17}, {5, 27, 27}, .count = 5, .step = {14, 0, 0});
    SOLID(model, ROD_X, IRON, {-24, 0, -2}, {16, 38, 38}, .bevel = 4, .sides = 6);
    PAINT(model, RING_X, LIT_CYAN, {-8, 0, 0}, {4, 22, 22});
    SOLID(model, BOX, IRON, {70, 0, -30}, {170, 40, 20}, .bevel = 5);
    SOLID(model, ROD_X, CHROME, {160, 0, 0}, {70, 22, 22}, .nose = {0.6f, 0.6f});
}

static void add_fork(Model *model) {
    SOLID(model, BOX, BONE, {150, 44, -6}, {112, 15, 28}, {36, 2, 0}, .bevel = 5, .flip = FLIP_Y);
    PAINT(model, BOX, LIT_CYAN, {4, 0, 0}, {70, 30, 5});
    SOLID(model, BOX, TEAL, {228, 78, 0}, {84, 20, 38}, .bevel = 6, .flip = FLIP_Y);
    SOLID(model, ROD_Z, BRASS, {194, 76, -2}, {18, 18, 44}, .bevel = 3, .flip = FLIP_Y);
    TUBE(model, IRON, 13, {140, 0, -32}, {206, 0, -74}, {HOOP_AHEAD, 0, -74});
}

static void add_hoop(Model *model) {
    SOLID(model, ROD_X, GUNMETAL, {HOOP_AHEAD, 0, 0}, {20, 160, 160}, .bevel = 4);
    CUT(model, ROD_X, IRON, {0, 0, 0}, {60, 134, 134});
    SOLID(model, BOX, BONE, {HOOP_AHEAD, 53, 53}, {30, 34, 19}, {0, 0, 45}, .bevel = 4,
          .flip = FLIP_Y | FLIP_Z);
    PAINT(model, BOX, LIT_CYAN, {-14, 0, 0}, {8, 16, 5});
}

/* Three blades of light, each thinning toward its tail. */
static void add_ring(Model *model, float ahead) {
    const EulerAngles next = {0, 0, 120};
    SOLID(model, RING_X, LIT_BLUE, {ahead, 0, 0}, {3, 112, 112});
    for (int bead = 0; bead < 14; bead++) {
        float roll = 6.5f * (float)bead, width = 14 - 0.8f * (float)bead;
        Vec2 at = vec2_scale(angle_direction(roll), 55);
        SOLID(model, ROD_Y, bead < 2 ? LIT_WHITE : LIT_CYAN, {ahead, at.y, at.x},
              {width, width + 7, width}, {0, 0, roll}, .round = width / 2, .count = 3,
              .swing = next);
    }
}

static void add_body(Model *model) {
    add_stock(model);
    add_fork(model);
    add_hoop(model);
}

static void model_held(Model *model, int frame) {
    (void)frame;
    gauntlet_hold(model, held_at);
    add_body(model);
}

/* Seen square on, so that the game can spin the one picture. */
static void model_ring(Model *model, int frame) {
    (void)frame;
    add_ring(model, 0);
}

/* Turned further than the others, or its hoop would be only a line. */
static void model_lying(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(80, -108, 0), (EulerAngles){128, 12, 0});
    add_body(model);
    gauntlet_add_grip(model);
    add_ring(model, HOOP_AHEAD);
}

static void model_charges(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = 18});
    SOLID(model, ROD_Z, LIT_CYAN, {0, -46, 0}, {34, 34, 120}, .count = 3, .step = {0, 46, 0});
    SOLID(model, RING_Z, BRASS, {0, -46, 18}, {44, 44, 7}, .count = 3, .step = {0, 46, 0},
          .flip = FLIP_Z);
    SOLID(model, BOX, BONE, {0, 0, 62}, {56, 156, 32}, .bevel = 9, .flip = FLIP_Z);
    PAINT(model, BOX, TEAL, {0, 0, 0}, {80, 40, 60});
}

const Recipe sling_recipes[SPRITE_COUNT] = {
    [SPRITE_SLING] = {model_held, HELD_RESOLUTION, .held = true},
    [SPRITE_SLING_RING] = {model_ring, .resolution = 1500},
    [SPRITE_SLING_PICKUP] = {model_lying, LYING_RESOLUTION, .elevation = 12},
    [SPRITE_CHARGES] = {model_charges, LYING_RESOLUTION, .elevation = 10},
};
