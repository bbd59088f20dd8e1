/* The riveter: a yellow shop tool with a belt of rivets and a head of barrels that spins. */
#include "bake/sprite/gauntlet.h"
#include "bake/sprite/recipes.h"
#include "math/angle.h"

enum { BARRELS = 6 };
static const Vec3 held_at = {540, 214, -152};

static void add_motor(Model *model) {
    SOLID(model, BOX, YELLOW, {74, 0, 0}, {176, 72, 76}, .bevel = 14, .round = 3,
          .top = {0.06f, 0.08f});
    PAINT(model, BOX, HAZARD, {66, 0, 0}, {34, 99, 99});
    SEAM(model, BOX, SOOT, {66, 0, 0}, {34, 99, 99});
    CUT(model, BOX, HOLLOW, {-62, 36, 6}, {6, 10, 30}, {0, -14, 0}, .count = 4, .step = {12, 0, 0},
        .flip = FLIP_Y);
    SOLID(model, ROD_X, IRON, {-16, 0, 2}, {22, 58, 58}, .bevel = 5, .sides = 12);
    CUT(model, ROD_X, LIT_SCREEN, {-11, 0, 0}, {8, 42, 42});
    PAINT(model, BOX, LIT_CYAN, {-8, -14, -4}, {8, 7, 3}, .count = 7, .swing = {0, 0, 35});
    SOLID(model, BOX, LIT_WHITE, {-24, -4, 7}, {2, 2.5f, 18}, {0, 0, -35});
    TUBE(model, IRON, 13, {22, 0, 36}, {36, 0, 60}, {120, 0, 60}, {136, 0, 36});
    SOLID(model, ROD_X, RUBBER, {48, 0, 60}, {9, 19, 19}, .round = 3, .count = 7,
          .step = {10, 0, 0});
    SOLID(model, ROD_X, IRON, {176, 0, 0}, {36, 78, 78}, .bevel = 6, .sides = 12);
}

static void add_feed(Model *model) {
    SOLID(model, BOX, SOOT, {98, -38, 2}, {62, 16, 34}, .bevel = 4);
    for (int link = 0; link < 7; link++) {
        Vec2 round = angle_direction(17 * (float)link);
        float y = -44 - 40 * round.y, z = -38 + 42 * round.x;
        SOLID(model, ROD_X, BRASS, {100, y, z}, {46, 9, 9}, .round = 3);
        SOLID(model, BALL, CHROME, {77, y, z}, {9, 12.5f, 12.5f});
        SOLID(model, ROD_X, SOOT, {102, y, z}, {14, 14, 14}, .bevel = 2);
    }
    SOLID(model, ROD_X, IRON, {102, -66, -84}, {66, 70, 70}, .bevel = 8);
    CUT(model, ROD_X, YELLOW, {-33, 0, 0}, {8, 48, 48});
    PAINT(model, BOX, SOOT, {-30, 0, 16}, {12, 5, 11}, .count = 8, .swing = {0, 0, 45});
    PAINT(model, ROD_X, LIT_CYAN, {-30, 0, 0}, {12, 16, 16});
}

/* `turn` is the share of the way from one barrel to the next. */
static void add_head(Model *model, float turn, bool hot) {
    const EulerAngles next = {0, 0, 360.0f / BARRELS};
    Vec2 first = vec2_scale(angle_direction(-turn * next.roll), 30);
    SOLID(model, ROD_X, hot ? LIT_YELLOW : SOOT, {280, 0, 0}, {190, 36, 36});
    SOLID(model, ROD_X, STEEL, {300, first.x, first.y}, {220, 21, 21}, .round = 2, .count = BARRELS,
          .swing = next);
    if (hot) PAINT(model, BOX, LIT_AMBER, {30, 0, 0}, {200, 40, 40});
    if (hot) PAINT(model, BOX, LIT_YELLOW, {100, 0, 0}, {70, 40, 40});
    SOLID(model, ROD_X, IRON, {262, 0, 0}, {14, 90, 90}, {0, 0, turn * next.roll}, .bevel = 3,
          .count = 2, .step = {104, 0, 0});
    CUT(model, BOX, hot ? LIT_AMBER : SOOT, {0, 0, 45}, {30, 14, 9}, .count = BARRELS,
        .swing = next);
}

static void add_body(Model *model) {
    add_motor(model);
    add_feed(model);
}

static void model_held(Model *model, int frame) {
    (void)frame;
    gauntlet_hold(model, held_at);
    add_body(model);
}

static void model_head(Model *model, int frame) {
    model_place(model, held_at, HELD_TURN);
    add_head(model, (float)(frame % RIVETER_TURNS) / RIVETER_TURNS, frame >= RIVETER_TURNS);
}

static void model_lying(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(46, -184, 0), LYING_TURN);
    add_body(model);
    gauntlet_add_grip(model);
    add_head(model, 0, false);
}

static void model_rivets(Model *model, int frame) {
    (void)frame;
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = 26});
    SOLID(model, ROD_X, YELLOW, {0, 0, 0}, {66, 156, 156}, .bevel = 9);
    CUT(model, ROD_X, SOOT, {33, 0, 0}, {30, 126, 126});
    SOLID(model, ROD_X, BRASS, {22, 0, 47}, {24, 24, 24}, .round = 10, .count = 10,
          .swing = {0, 0, 36});
    SOLID(model, ROD_X, IRON, {20, 0, 0}, {30, 56, 56}, .bevel = 5, .sides = 6);
    CUT(model, ROD_X, LIT_CYAN, {15, 0, 0}, {6, 30, 30});
    SOLID(model, BOX, IRON, {0, 0, 80}, {54, 52, 26}, .bevel = 5);
}

const Recipe riveter_recipes[SPRITE_COUNT] = {
    [SPRITE_RIVETER] = {model_held, HELD_RESOLUTION, .held = true},
    [SPRITE_RIVETER_HEAD] = {model_head, HELD_RESOLUTION, .held = true},
    [SPRITE_RIVETER_PICKUP] = {model_lying, LYING_RESOLUTION, .elevation = 12},
    [SPRITE_RIVETS] = {model_rivets, LYING_RESOLUTION, .elevation = 10},
};
