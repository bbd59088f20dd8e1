#include "bake/sprite/robot_parts.h"

#include "stock/robot.h"
#include "stock/sprites.h"

static void face_view(Model *model, int view) {
    model_place(model, vec3(0, 0, 0), (EulerAngles){.yaw = -360 * (float)view / LIMB_VIEWS});
}

/* A tapering casting, with a ram down its back and a hose down its front. */
void robot_add_upper(Model *model, int frame, Livery livery) {
    face_view(model, frame);
    SOLID(model, BOX, IRON, {0, 0, 325}, {84, 104, 660}, .bevel = 16);
    SOLID(model, BOX, livery.paint, {0, 0, 325}, {168, 156, 520}, .bevel = 30,
          .top = {0.26f, 0.2f});
    CUT(model, BOX, IRON, {0, 78, -30}, {62, 44, 250}, .round = 20, .flip = FLIP_Y);
    PAINT(model, BOX, livery.trim, {0, 0, 170}, {300, 300, 56});
    PAINT(model, BOX, HAZARD, {0, 0, -215}, {300, 300, 56});
    SEAM(model, BOX, SOOT, {0, 0, 170}, {300, 300, 60});
    SOLID(model, ROD_Y, STEEL, {0, 0, 215}, {26, 142, 26}, .bevel = 4, .count = 3,
          .step = {0, 0, 80});
    SOLID(model, ROD_Z, SOOT, {112, 0, 200}, {54, 54, 280}, .round = 8);
    PAINT(model, BOX, BRASS, {0, 0, 124}, {80, 80, 18});
    SOLID(model, ROD_Z, CHROME, {106, 0, 450}, {26, 26, 250}, {0, 3, 0});
    SOLID(model, BOX, IRON, {86, 0, 574}, {74, 50, 44}, .bevel = 8);
    SOLID(model, BOX, IRON, {96, 0, 70}, {80, 62, 44}, .bevel = 8);
    TUBE(model, RUBBER, 22, {-56, 24, 30}, {-108, 24, 120}, {-124, 24, 300}, {-98, 24, 500},
         {-46, 24, 620});
    TUBE(model, RUBBER, 22, {-56, -24, 30}, {-104, -24, 140}, {-112, -24, 320}, {-90, -24, 500},
         {-46, -24, 620});
}

/* A motor, then a slimmer beam. */
void robot_add_boom(Model *model, int frame, Livery livery) {
    face_view(model, frame);
    SOLID(model, ROD_Z, IRON, {0, 0, 300}, {78, 78, 610}, .round = 10);
    SOLID(model, BOX, livery.paint, {0, 0, 150}, {142, 136, 200}, .bevel = 26);
    CUT(model, BOX, HOLLOW, {0, 68, -36}, {60, 20, 12}, .count = 4, .step = {0, 0, 24},
        .flip = FLIP_Y);
    PAINT(model, BOX, livery.trim, {70, 0, 0}, {30, 50, 300});
    SOLID(model, ROD_Z, STEEL, {0, 0, 262}, {112, 112, 14}, .round = 4, .count = 2,
          .step = {0, 0, 22});
    SOLID(model, BOX, livery.paint, {0, 0, 425}, {116, 112, 250}, .bevel = 22, .top = {0.2f, 0.2f});
    PAINT(model, BOX, livery.trim, {0, 0, 50}, {300, 300, 34}, {0, 25, 0});
    PAINT(model, BOX, livery.trim, {0, 0, -10}, {300, 300, 14}, {0, 25, 0});
    TUBE(model, RUBBER, 20, {66, 0, 230}, {90, 0, 310}, {82, 0, 440}, {44, 0, 560});
}

/* A drum about the hinge's axis, with a bolted cap at each end. */
void robot_add_hub(Model *model, int frame, Livery livery) {
    (void)frame;
    SOLID(model, ROD_Z, IRON, {0, 0, 0}, {196, 196, 150}, .bevel = 12);
    SEAM(model, BOX, HOLLOW, {0, 0, 0}, {300, 300, 40});
    SOLID(model, ROD_Z, livery.trim, {0, 0, 76}, {208, 208, 44}, .bevel = 14, .flip = FLIP_Z);
    SOLID(model, ROD_Z, SOOT, {0, 0, 98}, {138, 138, 14}, .bevel = 4, .flip = FLIP_Z);
    SOLID(model, ROD_Z, STEEL, {0, 0, 106}, {64, 64, 26}, .bevel = 6, .flip = FLIP_Z);
    SOLID(model, ROD_Z, CHROME, {51, 0, 106}, {15, 15, 10}, .count = 8, .swing = {45, 0, 0},
          .flip = FLIP_Z);
}

/* Three talons round a lens, which is lit when they are open. Origin: midway from the wrist to the
 * tip. */
void robot_add_claw(Model *model, int frame, Livery livery) {
    bool open = frame == CLAW_OPEN;
    MaterialId lens = open ? livery.light : HOLLOW;
    SOLID(model, ROD_Z, IRON, {0, 0, -135}, {80, 80, 90}, .bevel = 8);
    SOLID(model, ROD_Z, livery.paint, {0, 0, -66}, {148, 148, 90}, .bevel = 18, .sides = 6);
    PAINT(model, BOX, lens, {0, 0, -4}, {300, 300, 14});
    SOLID(model, ROD_Z, SOOT, {0, 0, -14}, {100, 100, 30}, .bevel = 8);
    SOLID(model, BALL, lens, {0, 0, 4}, {68, 68, 56});
    if (open) PAINT(model, ROD_Z, LIT_WHITE, {0, 0, 26}, {22, 22, 20});
    SOLID(model, BOX, livery.trim, {open ? 112 : 84, 0, open ? 2 : 12}, {36, 46, 130},
          {0, open ? -48 : -18, 0}, .bevel = 8, .count = 3, .swing = {120, 0, 0});
    SOLID(model, ROD_Y, IRON, {open ? 158 : 102, 0, open ? 44 : 70}, {42, 56, 42}, .bevel = 5,
          .count = 3, .swing = {120, 0, 0});
    SOLID(model, BOX, STEEL, {open ? 158 : 70, 0, open ? 112 : 128}, {38, 36, 134},
          {0, open ? 0 : 30, 0}, .bevel = 5, .top = {0.8f, 0.75f}, .count = 3,
          .swing = {120, 0, 0});
}
