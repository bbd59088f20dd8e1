/* The gimbal lesson: a craft in three rings, one for each Euler angle, and beside it two ways to
 * get to that pose from another. The outer ring has radius 1, and angles are in degrees. */
#include "lab/lesson.h"
#include "math/angle.h"

#define AHEAD ((Vec3){1, 0, 0})
#define RIGHT ((Vec3){0, 1, 0})
#define MIDDLE ((Vec3){0, 0, 0})
#define FLOOR_HEIGHT (-1.3f)
#define WORLD_ORIGIN ((Vec3){-1.1f, -0.6f, FLOOR_HEIGHT})
#define AXLE_LENGTH 0.16f /* also the gap from one ring to the next */
#define RING_THICKNESS 0.04f
#define CAGED_CRAFT_SIZE 0.6f
#define LOCKED_WITHIN 0.5f
#define NEAR_LOCK 20.0f
#define RINGS_SHARE 0.62f /* of the sheet's width */
#define START_POSE ((EulerAngles){180, 60, 180})
enum { RING_PIECES = 96, TRAIL_PIECES = 45, BLEND_TICKS = 200, REST_TICKS = 60 };

typedef enum { AXES_ALL, AXES_WORLD, AXES_INERTIAL, AXES_BODY, AXES_NONE } Axes;

typedef struct {
    EulerAngles angles;
    Axes axes;
    float share; /* of the way through the blends */
    float facing;
    int rested_ticks; /* at their end */
} Gimbal;

static const Knob knobs[] = {
    {"yaw", "Yaw", "Turn the outer ring about the world's up. Or drag the picture sideways.",
     KNOB_SLIDER, offsetof(Gimbal, angles.yaw), .low = -180, .high = 180, .step = 1, .unit = "°",
     .wraps = true, .sweep = SWEEP_ACROSS},
    {"pitch", "Pitch", "Raise the nose with the middle ring. At 90 either way the rings lock.",
     KNOB_SLIDER, offsetof(Gimbal, angles.pitch), .low = -90, .high = 90, .step = 1, .unit = "°",
     .sweep = SWEEP_DOWN},
    {"roll", "Roll", "Turn the inner ring about the nose, right side down.", KNOB_SLIDER,
     offsetof(Gimbal, angles.roll), .low = -180, .high = 180, .step = 1, .unit = "°",
     .wraps = true},
    {"axes", "Axes",
     "The world's are fixed, the inertial go with the body, and the body's turn too.", KNOB_CHOICE,
     offsetof(Gimbal, axes), .choices = {"all", "world", "inertial", "body", "none"}},
    {"share", "Blend", "How far the two small craft are from their start to the pose in the rings.",
     KNOB_SLIDER, offsetof(Gimbal, share), .high = 1, .step = 0.01f},
    {"facing", "Camera", "The way that the camera faces.", KNOB_SLIDER, offsetof(Gimbal, facing),
     .high = 360, .step = 2, .unit = "°", .wraps = true},
};

static void start(void *state, const RendererOptions *options) {
    (void)options;
    *(Gimbal *)state = (Gimbal){.angles = {-8, 25, 30}, .share = 1, .facing = 304};
}

/* Blends that have ended wait while the pose is changed, so that their trails can be watched. */
static void change(void *state, const Knob *knob) {
    (void)knob;
    ((Gimbal *)state)->rested_ticks = 0;
}

static void step(void *state) {
    Gimbal *gimbal = state;
    if (gimbal->share < 1)
        gimbal->share = min_float(gimbal->share + 1.0f / BLEND_TICKS, 1);
    else
        gimbal->rested_ticks++;
    if (gimbal->rested_ticks <= REST_TICKS) return;
    gimbal->rested_ticks = 0;
    gimbal->share = 0;
}

static Ink dimmed(Ink ink, float brightness) {
    uint32_t pixel = INK_PANE;
    ink_blend(&pixel, ink_faded(ink, brightness));
    return pixel | INK_NIGHT;
}

/* A paper dart. Each face runs from the nose to two corners of the tail. */
typedef struct {
    Vec3 tail[2];
    Ink ink;
} Face;

static const Face faces[] = {{{{-0.7f, -0.65f, 0.05f}, {-0.5f, -0.12f, 0}}, INK_TEXT},
                             {{{-0.5f, -0.12f, 0}, {-0.5f, 0.12f, 0}}, INK_QUIET},
                             {{{-0.5f, 0.12f, 0}, {-0.7f, 0.65f, 0.05f}}, INK_TEXT},
                             {{{-0.5f, 0, 0}, {-0.75f, 0, 0.42f}}, INK_DANGER}};

static void draw_face(const Sketch *sketch, const Face *face, Quaternion rotation, float size) {
    const Vec3 sun = {0.36f, 0.48f, 0.8f};
    const float shade = 0.7f;
    Vec3 corners[] = {AHEAD, face->tail[0], face->tail[1]};
    for (int index = 0; index < COUNT_OF(corners); index++)
        corners[index] = vec3_scale(quaternion_rotate(rotation, corners[index]), size);
    Vec3 normal = vec3_normalize(
        vec3_cross(vec3_subtract(corners[1], corners[0]), vec3_subtract(corners[2], corners[0])));
    sketch_polygon(sketch, corners, COUNT_OF(corners),
                   dimmed(face->ink, lerp(shade, 1, fabsf(vec3_dot(normal, sun)))));
    for (int index = 0; index < COUNT_OF(corners); index++)
        sketch_line(sketch, corners[index], corners[(index + 1) % COUNT_OF(corners)], 1, face->ink);
}

/* The fin is the last face, and is behind the others when the craft is seen from below. */
static void draw_craft(const Sketch *sketch, Quaternion rotation, float size) {
    bool is_from_below = vec3_dot(quaternion_rotate(rotation, VEC3_UP), sketch->eye) < 0;
    for (int index = 0; index < COUNT_OF(faces); index++)
        draw_face(sketch, &faces[is_from_below ? COUNT_OF(faces) - 1 - index : index], rotation,
                  size);
}

typedef struct {
    const char *name;
    Vec3 axle, across; /* the two unit directions in its plane; it turns about the first */
    float radius;
    Ink ink;
} Ring;

enum { RING_YAW, RING_PITCH, RING_ROLL, RING_COUNT };

/* A ring is turned by its own angle and by those of the rings outside it. */
static void hang_rings(EulerAngles angles, Ring rings[RING_COUNT]) {
    Quaternion outer = quaternion_yaw(angles.yaw), inner = quaternion_from_euler(angles);
    Quaternion middle = quaternion_from_euler((EulerAngles){angles.yaw, angles.pitch, 0});
    rings[RING_YAW] = (Ring){"yaw", VEC3_UP, quaternion_rotate(outer, RIGHT), 1, INK_CYAN};
    rings[RING_PITCH] = (Ring){"pitch", quaternion_rotate(middle, RIGHT),
                               quaternion_rotate(middle, AHEAD), 1 - AXLE_LENGTH, INK_GREEN};
    rings[RING_ROLL] = (Ring){"roll", quaternion_rotate(inner, AHEAD),
                              quaternion_rotate(inner, VEC3_UP), 1 - 2 * AXLE_LENGTH, INK_SODIUM};
}

static void draw_tube(const Sketch *sketch, Vec3 from, Vec3 to, Ink ink, bool near_half) {
    const float farthest_brightness = 0.35f;
    float depth = sketch_depth(sketch, vec3_lerp(from, to, 0.5f));
    if ((depth < 0) != near_half) return;
    float thickness = RING_THICKNESS * sketch_scale(sketch, from);
    ink = dimmed(ink, lerp(1, farthest_brightness, smoothstep(-1, 1, depth)));
    sketch_line(sketch, from, to, thickness, ink);
    sketch_dot(sketch, to, thickness / 2, ink);
}

static Vec3 ring_point(const Ring *ring, int piece) {
    Vec2 round = vec2_scale(angle_direction(360 * (float)piece / RING_PIECES), ring->radius);
    return vec3_along(vec3_scale(ring->axle, round.x), ring->across, round.y);
}

static void draw_half_ring(const Sketch *sketch, const Ring *ring, bool near_half) {
    for (int piece = 0; piece < RING_PIECES; piece++)
        draw_tube(sketch, ring_point(ring, piece), ring_point(ring, piece + 1), ring->ink,
                  near_half);
    for (int end = -1; end <= 1; end += 2)
        draw_tube(sketch, vec3_scale(ring->axle, (float)end * ring->radius),
                  vec3_scale(ring->axle, (float)end * (ring->radius + AXLE_LENGTH)), ring->ink,
                  near_half);
}

/* The rings lie on spheres, one inside another, so this order is from back to front. */
static void draw_caged_craft(const Sketch *sketch, const Ring *rings, Quaternion rotation) {
    for (int ring = 0; ring < RING_COUNT; ring++) draw_half_ring(sketch, &rings[ring], false);
    draw_craft(sketch, rotation, CAGED_CRAFT_SIZE);
    for (int ring = RING_COUNT - 1; ring >= 0; ring--) draw_half_ring(sketch, &rings[ring], true);
}

/* Its name, and the letters of its axes, are written past the arrows' tips. */
static void draw_axes(const Sketch *sketch, const char *name, Vec3 origin, Quaternion rotation,
                      float length, Ink ink) {
    const Vec2 label_gap = {46, 15};
    const Vec3 axes[] = {AHEAD, RIGHT, VEC3_UP};
    for (int index = 0; index < COUNT_OF(axes); index++) {
        Vec3 tip = vec3_along(origin, quaternion_rotate(rotation, axes[index]), length);
        Vec2 way =
            vec2_normalize(vec2_subtract(sketch_point(sketch, tip), sketch_point(sketch, origin)));
        char label[SHEET_NUMBER_BYTES];
        snprintf(label, sizeof label, "%s %c", name, "xyz"[index]);
        sketch_arrow(sketch, origin, tip, 1.5f, ink);
        sketch_label(sketch, tip, vec2(way.x * label_gap.x, way.y * label_gap.y), label, ink);
    }
}

static void draw_frames(const Sketch *sketch, Axes axes, Quaternion rotation) {
    const float world = 0.5f, inertial = 1.3f, body = 1.05f; /* the lengths of their arrows */
    if (axes == AXES_ALL || axes == AXES_WORLD)
        draw_axes(sketch, "world", WORLD_ORIGIN, QUATERNION_IDENTITY, world, INK_HAZARD);
    if (axes == AXES_ALL || axes == AXES_INERTIAL) {
        sketch_dashes(sketch, WORLD_ORIGIN, MIDDLE, 1, INK_TRACK);
        draw_axes(sketch, "inertial", MIDDLE, QUATERNION_IDENTITY, inertial, INK_QUIET);
    }
    if (axes == AXES_ALL || axes == AXES_BODY)
        draw_axes(sketch, "body", MIDDLE, rotation, body, INK_MAGENTA);
}

/* How far the roll axle is from the yaw axle. */
static float lock_margin(const Gimbal *gimbal) { return 90 - fabsf(gimbal->angles.pitch); }

static Orbit orbit_of(const Gimbal *gimbal, float reach) {
    return (Orbit){MIDDLE, gimbal->facing, .pitch = -20, .distance = 9, .reach = reach};
}

static void draw_key(const Sheet *sheet, Box box, const Ring *rings) {
    const float line_height = 20;
    for (int ring = 0; ring < RING_COUNT; ring++)
        font_draw(sheet->font, sheet->canvas,
                  vec2(box.x + box.width - SHEET_GAP, box.y + line_height * (float)(ring + 1)),
                  rings[ring].name, theme_body(rings[ring].ink, ALIGN_RIGHT));
}

static void draw_gimbal(const Gimbal *gimbal, const Sheet *sheet, Box box) {
    const float reach = 1.6f, glow_thickness = 22, glow_opacity = 0.45f;
    Sketch sketch = sketch_wire(sheet, box, orbit_of(gimbal, reach));
    Quaternion rotation = quaternion_from_euler(gimbal->angles);
    Ring rings[RING_COUNT];
    hang_rings(gimbal->angles, rings);
    sketch_grid(&sketch, (Box){-2, -2, 4, 4}, FLOOR_HEIGHT);
    sketch_line(&sketch, vec3_scale(VEC3_UP, FLOOR_HEIGHT), vec3_scale(VEC3_UP, -FLOOR_HEIGHT),
                glow_thickness,
                ink_faded(INK_DANGER, glow_opacity * (1 - lock_margin(gimbal) / NEAR_LOCK)));
    draw_caged_craft(&sketch, rings, rotation);
    draw_frames(&sketch, gimbal->axes, rotation);
    draw_key(sheet, box, rings);
    sheet_title(sheet, box, lock_margin(gimbal) < LOCKED_WITHIN ? "GIMBAL LOCK" : "THREE RINGS");
}

typedef Quaternion Blend(EulerAngles from, EulerAngles to, float share);

/* To be fair to them, each angle goes its own short way round. */
static Quaternion blend_angles(EulerAngles from, EulerAngles to, float share) {
    return quaternion_from_euler((EulerAngles){
        from.yaw + angle_difference(from.yaw, to.yaw) * share, lerp(from.pitch, to.pitch, share),
        from.roll + angle_difference(from.roll, to.roll) * share});
}

static Quaternion blend_quaternions(EulerAngles from, EulerAngles to, float share) {
    return quaternion_slerp(quaternion_from_euler(from), quaternion_from_euler(to), share);
}

/* Draws the paths of the nose and a wing tip, and returns how far the craft turns in all. */
static float draw_trails(const Sketch *sketch, const Gimbal *gimbal, Blend *blend, Ink ink) {
    const float opacity_to_come = 0.25f;
    const Vec3 tips[] = {AHEAD, faces[0].tail[0]};
    Quaternion last = blend(START_POSE, gimbal->angles, 0);
    float turned = 0;
    for (int piece = 1; piece <= TRAIL_PIECES; piece++) {
        float share = (float)piece / TRAIL_PIECES;
        Quaternion next = blend(START_POSE, gimbal->angles, share);
        for (int tip = 0; tip < COUNT_OF(tips); tip++)
            sketch_line(sketch, quaternion_rotate(last, tips[tip]),
                        quaternion_rotate(next, tips[tip]), tip == 0 ? 3 : 1.5f,
                        dimmed(ink, share <= gimbal->share ? 1 : opacity_to_come));
        turned += quaternion_angle(quaternion_multiply(next, quaternion_inverse(last)));
        last = next;
    }
    return turned;
}

static float draw_blend(const Gimbal *gimbal, const Sheet *sheet, Box box, Blend *blend, Ink ink) {
    const float reach = 1.2f;
    Sketch sketch = sketch_wire(sheet, box, orbit_of(gimbal, reach));
    sketch_ball(&sketch, (Sphere){MIDDLE, 1}, 0, INK_TRACK);
    sketch_arc(&sketch, MIDDLE, VEC3_UP, AHEAD, 360, 1, INK_TRACK);
    draw_craft(&sketch, blend(START_POSE, gimbal->angles, gimbal->share), 1);
    sketch_dot(&sketch, quaternion_rotate(quaternion_from_euler(START_POSE), AHEAD), 4, ink);
    return draw_trails(&sketch, gimbal, blend, ink);
}

static void report_pose(const Gimbal *gimbal, Sheet *sheet) {
    const float hundredth = 0.01f;
    Quaternion q = quaternion_from_euler(gimbal->angles);
    EulerAngles back = quaternion_to_euler(q);
    sheet_number(sheet, "Quaternion x, y, z, w", INK_TEXT, "%.2f, %.2f, %.2f, %.2f",
                 sheet_round(q.x, hundredth), sheet_round(q.y, hundredth),
                 sheet_round(q.z, hundredth), sheet_round(q.w, hundredth));
    sheet_number(sheet, "Angles read back from it", INK_TEXT, "%.0f°, %.0f°, %.0f°",
                 sheet_round(back.yaw, 1), sheet_round(back.pitch, 1), sheet_round(back.roll, 1));
}

static void explain(const Gimbal *gimbal, Sheet *sheet, float by_angles, float by_slerp) {
    if (lock_margin(gimbal) < LOCKED_WITHIN)
        sheet_caption(sheet,
                      "Locked: the roll axle lies along the yaw axle, so both turn the craft about "
                      "the red line and only yaw %s roll counts. Try each. No ring can swing the "
                      "nose sideways.",
                      gimbal->angles.pitch > 0 ? "minus" : "plus");
    else if (lock_margin(gimbal) < NEAR_LOCK)
        sheet_caption(sheet,
                      "The roll axle is only %.0f° from the yaw axle, so the two do almost the "
                      "same thing. Take the pitch all the way.",
                      lock_margin(gimbal));
    else
        sheet_caption(sheet,
                      "Each ring carries those inside it. To reach this pose, blending the angles "
                      "turns the craft %.0f° further than slerp, which keeps to one axis. Now "
                      "take the pitch to 90°.",
                      max_float(roundf(by_angles) - roundf(by_slerp), 0));
}

static void draw(void *state, Sheet *sheet) {
    const Gimbal *gimbal = state;
    Box lower = sheet->area;
    draw_gimbal(gimbal, sheet, sheet_cut_left(&lower, RINGS_SHARE));
    Box upper = sheet_cut_top(&lower, 0.5f);
    float by_angles = draw_blend(gimbal, sheet, upper, blend_angles, INK_HAZARD);
    float by_slerp = draw_blend(gimbal, sheet, lower, blend_quaternions, INK_CYAN);
    sheet_title(sheet, upper, "EULER ANGLES");
    sheet_title(sheet, lower, "SLERP");
    report_pose(gimbal, sheet);
    sheet_number(sheet, "Euler angles turn it", INK_HAZARD, "%.0f°", by_angles);
    sheet_number(sheet, "Slerp turns it", INK_CYAN, "%.0f°", by_slerp);
    explain(gimbal, sheet, by_angles, by_slerp);
}

const Lesson lesson_gimbal = {.name = "gimbal",
                              .title = "GIMBAL",
                              .summary = "Why three angles are not enough.",
                              .knobs = knobs,
                              .knob_count = COUNT_OF(knobs),
                              .state_size = sizeof(Gimbal),
                              .start = start,
                              .change = change,
                              .step = step,
                              .draw = draw};
