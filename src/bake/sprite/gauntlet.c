#include "bake/sprite/gauntlet.h"

#include "math/angle.h"

/* One bone of a finger: a soft glove, in a hard shell that stops short of the joints. */
static void add_bone(Model *model, Vec3 from, Vec3 to, float width, MaterialId shell) {
    Vec3 line = vec3_subtract(to, from);
    Vec2 plan = vec3_plan(line);
    EulerAngles along = {angle_of(plan), angle_of(vec2(vec2_length(plan), line.z)), 0};
    TUBE(model, GLOVE, width - 1, from, to);
    SOLID(model, BOX, shell, vec3_lerp(from, to, 0.5f),
          {0.8f * vec3_length(line), width + 2, width + 1}, along, .bevel = 5.5f, .round = 1,
          .nose = {0.08f, 0.08f});
}

static void add_fingers(Model *model) {
    for (int finger = 0; finger < 3; finger++) {
        float x = 60 - 6 * (float)finger, z = -82 - 21 * (float)finger;
        add_bone(model, vec3(x - 28, 30, z), vec3(x + 4, 24, z), 20, IRON);
        add_bone(model, vec3(x + 4, 24, z), vec3(x + 2, -20, z), 19, IRON);
        add_bone(model, vec3(x + 4, -24, z), vec3(x - 22, -30, z - 3), 17, GUNMETAL);
    }
    add_bone(model, vec3(36, 30, -59), vec3(78, 24, -56), 20, IRON);
    add_bone(model, vec3(78, 24, -56), vec3(82, -6, -58), 18, IRON);
}

static void add_thumb(Model *model) {
    const Vec3 joints[] = {{-24, -17, -75}, {8, -30, -59}, {42, -32, -51}, {72, -28, -51}};
    add_bone(model, joints[0], joints[1], 25, GUNMETAL);
    add_bone(model, joints[1], joints[2], 21, GUNMETAL);
    add_bone(model, joints[2], joints[3], 18, GUNMETAL);
    SOLID(model, ROD_Y, BRASS, {8, -38, -59}, {9, 10, 9}, .round = 2);
}

static void add_palm(Model *model) {
    SOLID(model, BOX, GLOVE, {2, 20, -90}, {80, 28, 82}, .round = 13);
    FUSE(model, ROD_Y, GLOVE, {-14, -16, 34}, {24, 48, 22}, .round = 10);
    FUSE(model, BALL, GLOVE, {-18, -26, -6}, {46, 38, 62});
    FUSE(model, ROD_X, GLOVE, {-46, -6, -4}, {70, 42, 46}, {-20, 15, 0}, .round = 16);
    PAINT(model, BALL, RUBBER, {-22, -40, -22}, {70, 56, 62});
    SEAM(model, BALL, SOOT, {-22, -40, -22}, {70, 56, 62});
}

/* A plate on the back of the hand, and padded ribs from the thumb down to the wrist. */
static void add_plates(Model *model) {
    SOLID(model, BOX, GUNMETAL, {-6, 36, -88}, {58, 12, 66}, {-4, 6, -4}, .bevel = 5,
          .nose = {0, -0.2f});
    PAINT(model, BOX, TEAL, {0, 0, 12}, {90, 30, 9});
    CUT(model, BOX, SOOT, {-8, 6, -8}, {26, 5, 4}, .count = 2, .step = {0, 0, -9});
    SOLID(model, ROD_X, GLOVE, {-13, 5, -72}, {19, 64, 58}, {-14, 26, 6}, .round = 6,
          .nose = {0.06f, 0.06f}, .count = 3, .step = {-13, 4, -7.5f});
    SOLID(model, BOX, GUNMETAL, {-22, 8, -46}, {19, 36, 8}, {-14, 24, 6}, .bevel = 3,
          .nose = {-0.12f, 0}, .count = 3, .step = {-13, 4, -7.5f});
}

static void add_forearm(Model *model) {
    const EulerAngles reach = {-20, 15, 0};
    SOLID(model, ROD_X, RUBBER, {-46, 15, -94}, {7, 54, 58}, reach, .round = 3, .count = 3,
          .step = {-7.3f, 2.6f, -2});
    SOLID(model, ROD_X, IRON, {-88, 30, -106}, {56, 72, 74}, reach, .bevel = 4, .sides = 8,
          .nose = {0.14f, 0.14f});
    PAINT(model, BOX, TEAL, {-19, 0, 0}, {8, 90, 90});
    CUT(model, BOX, SOOT, {0, 0, 34}, {27, 22, 14}, .round = 2);
    PAINT(model, BOX, LIT_CYAN, {-7, 0, 27}, {4, 15, 6}, .count = 3, .step = {7, 0, 0});
    SOLID(model, ROD_X, CLOTH, {-232, 82, -147}, {280, 84, 84}, reach, .round = 12,
          .nose = {0.16f, 0.16f});
    FUSE(model, RING_X, CLOTH, {122, 0, 0}, {8, 72, 72}, {10, 8, 0});
    FUSE(model, RING_X, CLOTH, {66, 0, 0}, {8, 72, 72}, {-18, -14, 0});
    SEAM(model, BOX, SOOT, {0, 0, 40}, {300, 30, 30});
}

static void add_handle(Model *model) {
    SOLID(model, BOX, RUBBER, {20, 0, -88}, {54, 34, 112}, {0, -14, 0}, .round = 10);
    SOLID(model, BOX, IRON, {7, 0, -142}, {62, 40, 12}, {0, -14, 0}, .bevel = 4);
}

void gauntlet_add_grip(Model *model) {
    add_handle(model);
    SOLID(model, RING_Y, IRON, {84, 0, -54}, {56, 8, 56});
}

static void add_hand(Model *model) {
    add_palm(model);
    add_plates(model);
    add_thumb(model);
    add_fingers(model);
    add_forearm(model);
}

void gauntlet_hold(Model *model, Vec3 at) {
    model_place(model, at, HELD_TURN);
    gauntlet_add_grip(model);
    add_hand(model);
}

/* The mirror image of the right, turned so that its arm comes from the other shoulder. */
void gauntlet_add_left(Model *model, Vec3 offset) {
    Frame weapon = model->place;
    model_place(model, vec3_add(weapon.origin, frame_direction_out(&weapon, offset)),
                (EulerAngles){6, 12, 14});
    model->place.y = vec3_scale(model->place.y, -1);
    add_handle(model);
    add_hand(model);
    model->place = weapon;
}
