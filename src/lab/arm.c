/* The lesson on inverse kinematics: the game's arm, laid flat so that all of it can be seen, and
 * four ways to bring its tip to a target. All four are run to the end whenever anything moves, and
 * the clock only chooses which step to show. */
#include "lab/lesson.h"
#include "lab/race.h"
#include "math/angle.h"
#include "math/servo.h"

#include <stdio.h>

#define REACH 4.0f
#define SHOULDER_HEIGHT 0.5f
#define SHOULDER_LIMIT 270.0f /* degrees either way, like the next */
#define ELBOW_LIMIT 120.0f
#define PILLAR_RADIUS 0.4f
#define FLOOR -1.25f, -3.25f, 5.75f, 5.25f
#define SWING_GROWTH 1.1f /* of the error in one step ... */
enum { LAST_STEPS = 20 }; /* ... among these */
#define FLOOR_SHARE 0.58f /* of the sheet's width */

#define THIN 1.3f
#define BOLD 2.5f
#define FAINT 0.35f
#define DIAL_RADIUS 0.3f
#define DIAL_DEGREES 150.0f /* for the steepest hinge */
#define DIAL_HEAD_DEGREES 30.0f
#define LABEL_BELOW ((Vec2){0, 24})
#define PLOT_MARGIN 48.0f
enum { PLOT_TOP_POWER = 1, PLOT_DECADES = 5, PLOT_STEPS_PER_MARK = 20 };

typedef struct {
    int method;
    float step, plain_rate, momentum_rate;
    bool gradients;
    Vec2 target, pillar;
    Chain chain;
    Run runs[METHOD_COUNT];
} Scene;

static const Angles first_pose = {{0, -120, 35, 35, 30, 20}};

static const struct {
    const char *name;
    Ink ink;
    const char *idea;
} methods[METHOD_COUNT] = {
    {"Plain", INK_MAGENTA, "Plain descent steps against the gradient at one fixed rate."},
    {"Momentum", INK_HAZARD, "Momentum keeps 0.9 of the last step: it gathers speed, and swings."},
    {"Adaptive", INK_CYAN, "The game's method speeds up after a good step, and undoes a bad one."},
    {"Second order", INK_GREEN, "Gauss-Newton solves six equations a step, to move all as one."},
};

#define FIELD(name) offsetof(Scene, name)

/* Each rate opens at one that arrives about as often as any, over targets all across the floor. */
static const Knob knobs[] = {
    {"method", "Method", "Whose arm is drawn in full. All four are plotted.", KNOB_CHOICE,
     FIELD(method), .choices = {"plain", "momentum", "adaptive", "second-order"}},
    {"step", "Step", "How many steps each has taken. Pause to stay on one.", KNOB_SLIDER,
     FIELD(step), .low = 0, .high = RACE_STEPS, .step = 1},
    {"plain_rate", "Plain's rate", "Too low, and it crawls. Too high, and it never settles.",
     KNOB_SLIDER, FIELD(plain_rate), .low = 0.05f, .high = 2, .step = 0.05f},
    {"momentum_rate", "Momentum's rate", "Its steps add up, so it needs a far lower rate.",
     KNOB_SLIDER, FIELD(momentum_rate), .low = 0.01f, .high = 0.5f, .step = 0.01f},
    {"gradients", "Gradients", "Which way is downhill for each hinge, beside the steepest.",
     KNOB_SWITCH, .offset = FIELD(gradients)},
    {"target", "Target", "Where the tip should go.", KNOB_POINT, FIELD(target), .step = 0.1f,
     .range = {FLOOR}, .ink = INK_DANGER},
    {"pillar", "Pillar",
     "A spring pushes the links off it. But only poses are judged, so a long step can jump it.",
     KNOB_POINT, FIELD(pillar), .step = 0.1f, .range = {FLOOR}, .ink = INK_QUIET},
};

/* The shoulder now does the column's turning. */
static Chain flat_arm(void) {
    Chain chain = chain_robot(vec3(0, 0, 0), 0, SHOULDER_HEIGHT, REACH);
    chain.hinges[0].least = chain.hinges[0].most = 0;
    for (int index = CHAIN_SHOULDER; index < CHAIN_HINGES; index++) {
        Hinge *hinge = &chain.hinges[index];
        hinge->kind = HINGE_YAW;
        hinge->most = index == CHAIN_SHOULDER ? SHOULDER_LIMIT : ELBOW_LIMIT;
        hinge->least = -hinge->most;
    }
    return chain;
}

static void run_all(Scene *scene) {
    ChainGoal goal = {vec3_at(scene->target, SHOULDER_HEIGHT), .target_weight = 1};
    ChainObstacles obstacles = {&(Circle){scene->pillar, PILLAR_RADIUS}, .pillar_count = 1};
    DescentProblem problem =
        descent_problem(&scene->chain, &goal, &obstacles, &first_pose, INFINITY);
    for (Method method = 0; method < METHOD_COUNT; method++)
        race_run(&scene->runs[method], method, &problem, first_pose,
                 method == METHOD_PLAIN ? scene->plain_rate : scene->momentum_rate);
}

static void start(void *state, const RendererOptions *options) {
    (void)options;
    Scene *scene = state;
    *scene = (Scene){METHOD_ADAPTIVE,        .step = 2,          .plain_rate = 0.4f,
                     .momentum_rate = 0.12f, .gradients = true,  .target = {3.2f, -0.8f},
                     .pillar = {1.5f, 1},    .chain = flat_arm()};
    run_all(scene);
}

static void change(void *state, const Knob *knob) {
    (void)knob;
    run_all(state);
}

static void step(void *state) {
    Scene *scene = state;
    scene->step = scene->step < RACE_STEPS ? scene->step + 1 : 0;
}

static PlanView board(const void *state, Box area) {
    (void)state;
    return sketch_fit(sheet_cut_left(&area, FLOOR_SHARE), box_inset((Box){FLOOR}, -DIAL_RADIUS));
}

static const Descent *shown(const Scene *scene, Method method) {
    return &scene->runs[method].after[(int)scene->step];
}

static void draw_bones(const Sketch *top, const ChainPose *pose, float thickness, Ink ink) {
    for (int link = CHAIN_SHOULDER; link < CHAIN_HINGES; link++) {
        sketch_line(top, pose->points[link], pose->points[link + 1], thickness, ink);
        sketch_dot(top, pose->points[link + 1], thickness / 2 + THIN, ink);
    }
}

static void draw_arm(const Scene *scene, const Sketch *top) {
    const Run *run = &scene->runs[scene->method];
    const ChainPose *pose = &shown(scene, (Method)scene->method)->appraisal.pose;
    Ink ink = methods[scene->method].ink;
    for (int step = 0; step < RACE_STEPS; step++)
        sketch_line(top, run->after[step].appraisal.pose.points[CHAIN_TIP],
                    run->after[step + 1].appraisal.pose.points[CHAIN_TIP], THIN,
                    ink_faded(ink, (float)step < scene->step ? 1 : FAINT));
    float girth = scene->chain.girth * top->view.cell;
    draw_bones(top, pose, 2 * girth, ink);
    for (int hinge = CHAIN_SHOULDER; hinge < CHAIN_HINGES; hinge++)
        sketch_dot(top, pose->points[hinge], girth - THIN, INK_NIGHT);
}

/* A curved arrow from the link, round its hinge. */
static void draw_dial(const Sketch *top, const ChainPose *pose, int hinge, float degrees) {
    Vec2 center = vec3_plan(pose->points[hinge]);
    float link = angle_of(vec2_subtract(vec3_plan(pose->points[hinge + 1]), center));
    float neck = approach(degrees, 0, DIAL_HEAD_DEGREES);
    Vec3 from = flat(vec2_along(center, angle_direction(link), DIAL_RADIUS));
    sketch_arc(top, flat(center), VEC3_UP, from, neck, BOLD, INK_SODIUM);
    sketch_arrow(top, flat(vec2_along(center, angle_direction(link + neck), DIAL_RADIUS)),
                 flat(vec2_along(center, angle_direction(link + degrees), DIAL_RADIUS)), BOLD,
                 INK_SODIUM);
}

static void draw_gradients(const Scene *scene, const Sketch *top) {
    const Descent *descent = shown(scene, (Method)scene->method);
    const Appraisal *now = &descent->appraisal;
    float steepest = angles_widest_difference(&now->gradient, &(Angles){0});
    if (steepest < SERVO_TOLERANCE) return;
    sketch_dashes(top, now->pose.points[CHAIN_TIP], flat(scene->target), THIN, INK_DANGER);
    for (int hinge = CHAIN_SHOULDER; hinge < CHAIN_HINGES; hinge++)
        draw_dial(top, &now->pose, hinge, -DIAL_DEGREES * now->gradient.of[hinge] / steepest);
}

static void draw_floor(const Scene *scene, const Sketch *top) {
    float cushion = PILLAR_RADIUS + CHAIN_CUSHION * scene->chain.girth;
    bool touched = shown(scene, (Method)scene->method)->appraisal.penalty > 0;
    sketch_grid(top, box_inset((Box){FLOOR}, -REACH), 0);
    sketch_ball(top, (Sphere){.radius = REACH}, 0, INK_TRACK);
    sketch_ball(top, (Sphere){.radius = scene->chain.column_girth}, INK_SOLID, INK_QUIET);
    sketch_ball(top, (Sphere){flat(scene->pillar), cushion}, 0, touched ? INK_SODIUM : INK_TRACK);
    sketch_ball(top, (Sphere){flat(scene->pillar), PILLAR_RADIUS}, INK_SOLID, INK_QUIET);
    for (Method method = 0; method < METHOD_COUNT; method++)
        draw_bones(top, &shown(scene, method)->appraisal.pose, BOLD,
                   ink_faded(methods[method].ink, FAINT));
    draw_arm(scene, top);
    if (scene->gradients) draw_gradients(scene, top);
    sketch_label(top, flat(scene->target), LABEL_BELOW, "target", INK_DANGER);
}

/* Each line down the plot is a tenth of the one above. */
static Vec2 plot_point(Box plot, int step, float error) {
    float down = clamp_float((PLOT_TOP_POWER - log10f(error)) / PLOT_DECADES, 0, 1);
    return vec2(plot.x + plot.width * (float)step / RACE_STEPS, plot.y + plot.height * down);
}

static void draw_axes(const Sheet *sheet, Box plot) {
    static const char *const errors[PLOT_DECADES + 1] = {"10", "1", "0.1", "0.01", "0.001", "less"};
    TextStyle style = {.size = 10, .ink = INK_QUIET, .align = ALIGN_RIGHT};
    for (int decade = 0; decade <= PLOT_DECADES; decade++) {
        float y = plot.y + plot.height * (float)decade / PLOT_DECADES;
        shape_line(sheet->canvas, vec2(plot.x, y), vec2(plot.x + plot.width, y), 1, INK_TRACK);
        font_draw(sheet->font, sheet->canvas, vec2(plot.x - style.size / 2, y), errors[decade],
                  style);
    }
    shape_dashes(sheet->canvas, plot_point(plot, 0, SERVO_TOLERANCE),
                 plot_point(plot, RACE_STEPS, SERVO_TOLERANCE), THIN, 2 * BOLD, INK_TEXT);
    style.align = ALIGN_CENTER;
    for (int step = 0; step <= RACE_STEPS; step += PLOT_STEPS_PER_MARK) {
        char text[SHEET_NUMBER_BYTES];
        snprintf(text, sizeof text, "%d", step);
        font_draw(sheet->font, sheet->canvas,
                  vec2_add(plot_point(plot, step, 0), vec2(0, 2 * style.size)), text, style);
    }
}

static void draw_plot(const Scene *scene, const Sheet *sheet, Box pane) {
    Canvas canvas = sheet_pane(sheet, pane);
    Box plot = box_inset(pane, PLOT_MARGIN);
    plot.width += PLOT_MARGIN / 2;
    int now = (int)scene->step;
    draw_axes(sheet, plot);
    shape_line(&canvas, plot_point(plot, now, 0), plot_point(plot, now, INFINITY), THIN, INK_QUIET);
    for (int method = 0; method < METHOD_COUNT; method++) {
        const Descent *after = scene->runs[method].after;
        for (int step = 0; step < RACE_STEPS; step++)
            shape_line(&canvas, plot_point(plot, step, race_error(&after[step])),
                       plot_point(plot, step + 1, race_error(&after[step + 1])),
                       method == scene->method ? BOLD : THIN, methods[method].ink);
        shape_disc(&canvas, (Circle){plot_point(plot, now, race_error(&after[now])), 2 * BOLD},
                   methods[method].ink);
    }
    sheet_title(sheet, pane, "ERROR IN CELLS, BY STEP");
}

/* Whether its error still rises now and then, near the end. */
static bool keeps_swinging(const Run *run) {
    for (int step = RACE_STEPS - LAST_STEPS; step < RACE_STEPS; step++)
        if (race_error(&run->after[step + 1]) > SWING_GROWTH * race_error(&run->after[step]))
            return true;
    return false;
}

static const char *outcome(const Scene *scene) {
    const Run *run = &scene->runs[scene->method];
    if (run->arrival == RACE_NEVER && keeps_swinging(run))
        return "Here it never settles: its steps keep overshooting.";
    if (vec2_distance(scene->target, scene->pillar) < PILLAR_RADIUS)
        return "The target is inside the pillar, so it stops where the pull and the push balance.";
    if (vec2_length(scene->target) > REACH + SERVO_TOLERANCE)
        return "The target is out of reach: the best it can do is to point at it.";
    if (run->arrival == RACE_NEVER && run->after[RACE_STEPS].appraisal.penalty > 0)
        return "Here it ends up pressed against an obstacle: descent feels only the slope where it "
               "stands, and cannot see a way round.";
    if (run->arrival == RACE_NEVER) return "Here it does not settle within 0.01 in time.";
    if (scene->step >= (float)run->arrival) return "It has arrived: its error stays under 0.01.";
    const Descent *now = shown(scene, (Method)scene->method);
    if (scene->step > 0 && now->appraisal.cost == now[-1].appraisal.cost)
        return "This step would have made things worse, so it was taken back.";
    return scene->gradients ? "The orange arrows show which way is downhill for each hinge."
                            : "The thin line is the track of its tip.";
}

static void draw(void *state, Sheet *sheet) {
    const Scene *scene = state;
    Box rest = sheet->area, floor = sheet_cut_left(&rest, FLOOR_SHARE);
    Sketch top = sketch_top(sheet, board(state, sheet->area));
    draw_floor(scene, &top);
    sheet_title(sheet, floor, "FROM ABOVE");
    draw_plot(scene, sheet, rest);
    sheet_number(sheet, "Error now", INK_TEXT, "%.4f",
                 (double)race_error(shown(scene, (Method)scene->method)));
    sheet_number(sheet, "Rate now", INK_TEXT, "%.2f",
                 (double)shown(scene, (Method)scene->method)->rate);
    for (Method method = 0; method < METHOD_COUNT; method++) {
        const Run *run = &scene->runs[method];
        if (run->arrival == RACE_NEVER)
            sheet_number(sheet, methods[method].name, methods[method].ink, "%.3f off",
                         (double)race_error(&run->after[RACE_STEPS]));
        else
            sheet_number(sheet, methods[method].name, methods[method].ink, "%d steps",
                         run->arrival);
    }
    sheet_caption(sheet, "%s %s", methods[scene->method].idea, outcome(scene));
}

const Lesson lesson_arm = {"arm",
                           "ARM",
                           "Reaching is rolling downhill.",
                           knobs,
                           COUNT_OF(knobs),
                           sizeof(Scene),
                           .ticks_per_step = 6,
                           .start = start,
                           .change = change,
                           .step = step,
                           .board = board,
                           .draw = draw};
