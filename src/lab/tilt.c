/* The tilt lesson: a camera beside each machine on the hill, and under it a plot of its lean. */
#include "sim/tilt.h"
#include "lab/hill.h"
#include "lab/lesson.h"
#include "math/angle.h"
#include "render/camera.h"
#include "render/figure/gunner_body.h"
#include "world/ground.h"

#define OPENING_PLACE 5.6f
#define PLACE_STEP 0.05f
#define CAMERA_DISTANCE 1.9f
#define CAMERA_CLEARANCE 0.2f /* over the ground under it */
#define LOOKS_AT_HEIGHT 0.3f
#define SHOWN_WIDTH 1.15f /* in cells, at the machine */
#define ARROW_LENGTH 0.85f
#define NOTICED_GAP 0.012f
#define PICTURE_SHARE 0.7f /* of a column's height; the plot has the rest */
#define PLOTTED_DEGREES 60.0f
#define OUTLINE_SHARE 0.3f /* of a plot's height, for each cell of the hill's */
#define MARK_THICKNESS 2.0f
#define MARK_RIM 1.0f /* dark, so that a mark shows against anything */
#define SLOW_PACE 0.25f

typedef struct {
    Hill hill;
    HillAids aids;
    float place, facing, eye_height;
    bool slow, marks;
    float blend; /* how far the picture is through the last tick */
} Tilt;

static const struct {
    const char *title, *jolt_label;
    Ink ink;
} looks[HILL_RUNNERS] = {[HILL_GUNNER] = {"BIPED", "Gunner's worst jolt", INK_CYAN},
                         [HILL_HOUND] = {"QUADRUPED", "Hound's worst jolt", INK_GREEN},
                         [HILL_ROVER] = {"VEHICLE", "Rover's worst jolt", INK_SODIUM}};

static const Knob knobs[] = {
    {"smoothing", "Smoothing", "Ease toward the ground's tilt, instead of taking it at once.",
     KNOB_SWITCH, .offset = offsetof(Tilt, aids.smoothing)},
    {"footprint", "Footprint", "Read the ground at several points, instead of one.", KNOB_SWITCH,
     .offset = offsetof(Tilt, aids.footprint)},
    {"spine", "Spine", "Give each part of the gunner less tilt than the one below it.", KNOB_SWITCH,
     .offset = offsetof(Tilt, aids.spine)},
    {"feet", "Foot IK", "Put each foot and wheel on the ground, and fit the leg to it.",
     KNOB_SWITCH, .offset = offsetof(Tilt, aids.foot_ik)},
    {"place", "Place",
     "Drag all three along the hill. The crests are at 6 and 8, and the step at 12.", KNOB_SLIDER,
     offsetof(Tilt, place), .low = HILL_START, .high = HILL_END, .step = PLACE_STEP},
    {"facing", "Camera", "The way that the cameras face. Drag a picture sideways to walk round.",
     KNOB_SLIDER, offsetof(Tilt, facing), .high = 360, .step = 2, .unit = "°", .wraps = true,
     .sweep = SWEEP_ACROSS},
    {"height", "Height", "Of the cameras, above the feet. Drag a picture down to look from above.",
     KNOB_SLIDER, offsetof(Tilt, eye_height), .low = 0.2f, .high = 1.4f, .step = 0.02f,
     .sweep = SWEEP_DOWN},
    {"slow", "Slow motion", "Run at a quarter of the speed.", KNOB_SWITCH,
     .offset = offsetof(Tilt, slow)},
    {"marks", "Marks", "Show the probes, the tilt, the spine, and feet that miss the ground.",
     KNOB_SWITCH, .offset = offsetof(Tilt, marks)},
};

static void run_to_place(Tilt *tilt) {
    hill_run_to(&tilt->hill, tilt->aids, tilt->place);
    tilt->blend = 1;
}

static void start(void *state, const RendererOptions *options) {
    Tilt *tilt = state;
    *tilt = (Tilt){.aids = {true, true, true, true},
                   .place = OPENING_PLACE,
                   .facing = 260,
                   .eye_height = 0.7f,
                   .marks = true};
    hill_open(&tilt->hill, options);
    run_to_place(tilt);
}

static void stop(void *state) { diorama_free(&((Tilt *)state)->hill.diorama); }

/* The aids and the place, which come first in the state, decide the run. The rest only view it. */
static void change(void *state, const Knob *knob) {
    if (knob->offset <= offsetof(Tilt, place)) run_to_place(state);
}

static void step(void *state) {
    Tilt *tilt = state;
    tilt->blend += tilt->slow ? SLOW_PACE : 1;
    if (tilt->blend <= 1) return;
    tilt->blend--;
    hill_tick(&tilt->hill);
    float reached = tilt->hill.runners[HILL_GUNNER].shown.pose.position.x;
    tilt->place = min_float(sheet_round(reached, PLACE_STEP), HILL_END);
}

/* A picture from the game's renderer, and the means to draw over it. */
typedef struct {
    Canvas canvas;
    Camera camera;
    const Level *level;
} Overlay;

static Vec2 overlay_point(const Overlay *overlay, Vec3 place) {
    Vec2 pixel = camera_project(&overlay->camera, camera_point(&overlay->camera, place));
    Vec2 corner = vec2((float)overlay->canvas.clip.left, (float)overlay->canvas.clip.top);
    return vec2_scale(vec2_add(pixel, corner), 1 / overlay->canvas.scale);
}

static void overlay_line(const Overlay *overlay, Vec3 from, Vec3 to, Ink ink) {
    Vec2 start = overlay_point(overlay, from), end = overlay_point(overlay, to);
    shape_line(&overlay->canvas, start, end, MARK_THICKNESS + 2 * MARK_RIM, INK_PANEL);
    shape_line(&overlay->canvas, start, end, MARK_THICKNESS, ink);
}

static void overlay_dot(const Overlay *overlay, Vec3 place, Ink ink) {
    const float radius = 3;
    Vec2 point = overlay_point(overlay, place);
    shape_disc(&overlay->canvas, (Circle){point, radius + MARK_RIM}, INK_NIGHT);
    shape_disc(&overlay->canvas, (Circle){point, radius}, ink);
}

/* A gunner feels the ground in a ring round it, and the others under their feet. */
static void mark_probes(const Overlay *overlay, const Actor *actor, const Pose *pose,
                        bool footprint, Ink ink) {
    Vec2 probes[TILT_MOST_PROBES] = {vec3_plan(pose->position)};
    int count = 1;
    if (footprint && actor->kind == THING_GUNNER)
        count = tilt_probes(overlay->level, pose->position, probes);
    else if (footprint)
        for (count = 0; count < actor->foot_count; count++)
            probes[count] = vec3_plan(pose->feet[count].position);
    for (int index = 0; index < count; index++)
        overlay_dot(overlay, ground_point(overlay->level, probes[index]), ink);
}

static void mark_tilt(const Overlay *overlay, const Pose *pose, Ink ink) {
    const float head_radius = 7, dash = 4;
    Vec3 top = vec3_along(pose->position, quaternion_rotate(pose->tilt, VEC3_UP), ARROW_LENGTH);
    Vec2 foot = overlay_point(overlay, pose->position);
    Vec2 plumb = overlay_point(overlay, vec3_along(pose->position, VEC3_UP, ARROW_LENGTH));
    Vec2 tip = overlay_point(overlay, top);
    shape_dashes(&overlay->canvas, foot, plumb, 1, dash, ink_faded(INK_TEXT, 0.6f));
    overlay_line(overlay, pose->position, top, ink);
    shape_dart(&overlay->canvas, (Circle){tip, head_radius}, angle_of(vec2_subtract(tip, foot)),
               ink);
}

/* A bar through each joint, lying as that part does. */
static void mark_spine(const Overlay *overlay, const GunnerBody *body) {
    const float half_bar = 0.13f;
    const Joint joints[] = {body->pelvis, body->waist, body->torso, body->head};
    for (const Joint *joint = joints; joint < joints + COUNT_OF(joints); joint++)
        overlay_line(overlay, joint_point(*joint, vec3(-half_bar, 0, 0)),
                     joint_point(*joint, vec3(half_bar, 0, 0)), INK_HAZARD);
}

static void mark_missed_footholds(const Overlay *overlay, const Hill *hill, const Actor *actor,
                                  const Pose *pose) {
    const float ring_radius = 9;
    for (int index = 0; index < actor->foot_count; index++) {
        if (fabsf(hill_foot_gap(hill, &actor->pose.feet[index])) < NOTICED_GAP) continue;
        Vec3 foot = pose->feet[index].position;
        overlay_line(overlay, foot, ground_point(overlay->level, vec3_plan(foot)), INK_DANGER);
        shape_ring(&overlay->canvas, (Circle){overlay_point(overlay, foot), ring_radius}, 2,
                   INK_DANGER);
    }
}

/* The game gives a field of view for a 16:9 picture, so work back from the width that is wanted. */
static View view_beside(const Tilt *tilt, const Pose *pose, Box box) {
    Vec3 feet = vec3_along(pose->position, VEC3_UP, -pose->step_lag);
    Vec2 place = vec2_along(vec3_plan(feet), angle_direction(tilt->facing), -CAMERA_DISTANCE);
    float height = max_float(feet.z + tilt->eye_height,
                             ground_height(&tilt->hill.diorama.level, place) + CAMERA_CLEARANCE);
    float wide = SHOWN_WIDTH * box.height / min_float(box.width, box.height) * 16 / 9;
    return (View){.eye = vec3_at(place, height),
                  .facing = tilt->facing,
                  .pitch = angle_of(vec2(CAMERA_DISTANCE, feet.z + LOOKS_AT_HEIGHT - height)),
                  .field_of_view = 2 * angle_of(vec2(CAMERA_DISTANCE, wide / 2)),
                  .blend = tilt->blend};
}

static void draw_picture(Tilt *tilt, const Sheet *sheet, Box box, int index) {
    const Actor *actor = &tilt->hill.runners[index].shown;
    const Poser poser = {.game = &tilt->hill.diorama.game, .blend = tilt->blend};
    Pose pose = poser_pose(&poser, actor);
    View view = view_beside(tilt, &pose, box);
    Image pixels = canvas_picture(sheet->canvas, box);
    hill_draw(&tilt->hill, index, sheet->canvas, box, view);
    if (!tilt->marks || !pixels.pixels) return;
    Overlay overlay = {canvas_clipped(sheet->canvas, box),
                       camera_create(view.eye, view.facing, view.pitch, view.field_of_view,
                                     pixels.width, pixels.height),
                       &tilt->hill.diorama.level};
    mark_tilt(&overlay, &pose, looks[index].ink);
    mark_probes(&overlay, actor, &pose, tilt->aids.footprint, looks[index].ink);
    mark_missed_footholds(&overlay, &tilt->hill, actor, &pose);
    if (actor->kind != THING_GUNNER) return;
    GunnerBody body = gunner_body(&poser, actor);
    mark_spine(&overlay, &body);
}

static Vec2 plot_point(Box box, float x, float degrees) {
    return vec2(box.x + box.width * (x - HILL_START) / (HILL_END - HILL_START),
                box.y + box.height * (1 - degrees / PLOTTED_DEGREES) / 2);
}

static void plot_outline(const Canvas *canvas, Box box, const Level *level, float lane) {
    for (int column = 0; column < (int)box.width; column++) {
        float x = lerp(HILL_START, HILL_END, (float)column / box.width);
        float height = ground_height(level, vec2(x, lane)) * OUTLINE_SHARE * box.height;
        Box sliver = {box.x + (float)column, box.y + box.height - height, 1, height};
        canvas_fill(canvas, sliver, INK_SOLID);
    }
}

/* On this hill, each cell has one slope. */
static void plot_slopes(const Canvas *canvas, Box box, const Level *level, float lane) {
    Vec2 last = plot_point(box, HILL_START, 0);
    for (int cell = (int)HILL_START; cell < (int)HILL_END; cell++) {
        float x = (float)cell, degrees = angle_of(vec2(1, ground_slope(level, vec2(x, lane)).x));
        Vec2 from = plot_point(box, x, degrees), to = plot_point(box, x + 1, degrees);
        shape_line(canvas, last, from, 1, INK_QUIET);
        shape_line(canvas, from, to, 1, INK_QUIET);
        last = to;
    }
}

static void draw_plot(const Hill *hill, const Sheet *sheet, Box box, int index) {
    const Runner *runner = &hill->runners[index];
    Canvas canvas = sheet_pane(sheet, box);
    float lane = runner->shown.pose.position.y;
    plot_outline(&canvas, box, &hill->diorama.level, lane);
    plot_slopes(&canvas, box, &hill->diorama.level, lane);
    Vec2 last = plot_point(box, HILL_START, 0);
    for (const Vec2 *lean = runner->leans; lean < runner->leans + runner->ticks; lean++) {
        Vec2 point = plot_point(box, lean->x, lean->y);
        shape_line(&canvas, last, point, 2, looks[index].ink);
        last = point;
    }
    shape_disc(&canvas, (Circle){last, 4}, looks[index].ink);
    char text[SHEET_NUMBER_BYTES];
    snprintf(text, sizeof text, "lean %.1f°",
             sheet_round(runner->leans[runner->ticks - 1].y, 0.1f));
    font_draw(sheet->font, &canvas, vec2(box.x + box.width - SHEET_GAP, box.y + SHEET_GAP), text,
              (TextStyle){.size = 11, .ink = looks[index].ink, .align = ALIGN_RIGHT});
}

static float worst_foot_gap(const Hill *hill) {
    float worst = 0;
    for (const Runner *runner = hill->runners; runner < hill->runners + HILL_RUNNERS; runner++)
        for (int foot = 0; foot < runner->shown.foot_count; foot++)
            worst = max_float(worst, fabsf(hill_foot_gap(hill, &runner->shown.pose.feet[foot])));
    return worst;
}

static const char *explanation(HillAids aids) {
    if (!aids.smoothing && !aids.footprint)
        return "One probe, obeyed at once: each body's lean lies right on the ground's grey line, "
               "so at every crease it snaps round in a single tick.";
    if (!aids.smoothing)
        return "Without smoothing, a body jerks whenever a probe or a foot crosses a crease: its "
               "line is a staircase. The hound takes the step as a sudden slope.";
    if (!aids.footprint)
        return "With one probe, a body learns of a slope only when its middle gets there. It turns "
               "late, so it digs into the hill and sails off the crest.";
    if (!aids.foot_ik)
        return "Without foot IK, feet and wheels move as if on a flat floor. Red rings mark those "
               "that tread on air, or sink into the hill.";
    if (!aids.spine)
        return "Without a spine the gunner is a plank. All its yellow bars lie with the slope, so "
               "it leans back as it climbs and stares at the sky.";
    return "In the plots, grey is the slope of the ground and colour is the lean of the body, "
           "which rounds every corner off. Switch off an aid to see what it is for.";
}

static void report(const Tilt *tilt, Sheet *sheet) {
    const Hill *hill = &tilt->hill;
    const Poser poser = {.game = &hill->diorama.game, .blend = tilt->blend};
    GunnerBody body = gunner_body(&poser, &hill->runners[HILL_GUNNER].shown);
    float gap = worst_foot_gap(hill);
    for (int index = 0; index < HILL_RUNNERS; index++)
        sheet_number(sheet, looks[index].jolt_label, looks[index].ink, "%.1f° a tick",
                     hill->runners[index].worst_jolt);
    sheet_number(sheet, "Gunner's head", INK_HAZARD, "%.1f° off level",
                 angle_between(quaternion_rotate(body.head.rotation, VEC3_UP), VEC3_UP));
    sheet_number(sheet, "Worst foot", gap < NOTICED_GAP ? INK_TEXT : INK_DANGER, "%.2f cells out",
                 gap);
    sheet_caption(sheet, "%s", explanation(tilt->aids));
}

static void draw(void *state, Sheet *sheet) {
    Tilt *tilt = state;
    Box rest = sheet->area;
    for (int index = 0; index < HILL_RUNNERS; index++) {
        int left = HILL_RUNNERS - index;
        Box plot = left > 1 ? sheet_cut_left(&rest, 1 / (float)left) : rest;
        Box picture = sheet_cut_top(&plot, PICTURE_SHARE);
        draw_picture(tilt, sheet, picture, index);
        sheet_title(sheet, picture, looks[index].title);
        draw_plot(&tilt->hill, sheet, plot, index);
    }
    report(tilt, sheet);
}

const Lesson lesson_tilt = {.name = "tilt",
                            .title = "TILT",
                            .summary = "How a body stands on a hill.",
                            .knobs = knobs,
                            .knob_count = COUNT_OF(knobs),
                            .state_size = sizeof(Tilt),
                            .start = start,
                            .stop = stop,
                            .change = change,
                            .step = step,
                            .draw = draw};
