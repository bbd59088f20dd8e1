/* The lesson on paths: one yard, crossed four ways. Each view first shows its search, if it has
 * one, and then sends a walker along the result. */
#include "lab/lesson.h"
#include "lab/rrt.h"
#include "lab/yard.h"
#include "math/angle.h"

#define WALKER_RADIUS 0.3f
#define WALKER_STRIDE 0.2f /* cells in a step */
#define INK_MARGIN 0x1c78b4bc
#define THIN 1.2f
#define BOLD 3.5f
#define FAINT 0.3f
#define NODE_DOT 3.5f
#define LABEL_BELOW ((Vec2){0, 24})

typedef enum { SHOW_GRAPH, SHOW_SEARCH, SHOW_CHORDS, SHOW_RRT } Show;

typedef struct {
    int show;
    float seed;
    Vec2 start, goal, pillars[YARD_PILLARS];
    Yard yard;
    Rrt rrt;
    bool searching;
    int search_work; /* of a whole A*, as a Probe counts it */
    float walked;
} Scene;

#define FIELD(name) offsetof(Scene, name)
#define ON_FLOOR .step = 0.1f, .range = {1.5f, 1.5f, YARD_COLUMNS - 3, YARD_ROWS - 3}
#define PILLAR(number)                                                                             \
    {                                                                                              \
        "pillar" #number, "Pillar " #number, "Move it, and the game builds its graph again.",      \
            KNOB_POINT, FIELD(pillars[(number)-1]), ON_FLOOR, .ink = INK_QUIET                     \
    }

static const Knob knobs[] = {
    {"show", "Show", "The tangent graph, A* searching it, the mistake of chords, or a random tree.",
     KNOB_CHOICE, FIELD(show), .choices = {"graph", "search", "chords", "rrt"}},
    {"seed", "RRT's seed", "Other random numbers grow another tree, and find another way.",
     KNOB_SLIDER, FIELD(seed), .low = 1, .high = 50, .step = 1},
    {"start", "Start", "Where the walker sets out.", KNOB_POINT, FIELD(start), ON_FLOOR,
     .ink = INK_CYAN},
    {"goal", "Goal", "Where it wants to be.", KNOB_POINT, FIELD(goal), ON_FLOOR, .ink = INK_GREEN},
    PILLAR(1),
    PILLAR(2),
    PILLAR(3),
    PILLAR(4),
    PILLAR(5),
};

static void begin_again(Scene *scene) {
    const Yard *yard = &scene->yard;
    search_begin(yard->search, yard->start, yard->goal, NULL);
    rrt_begin(&scene->rrt, &yard->obstacles, yard->start, yard->goal, (int)scene->seed);
    scene->searching = scene->show == SHOW_SEARCH || scene->show == SHOW_RRT;
    scene->walked = 0;
}

/* What is being dragged should show its result at once. */
static void solve(Scene *scene) {
    yard_build(&scene->yard, scene->pillars);
    yard_cross(&scene->yard, scene->start, scene->goal);
    begin_again(scene);
    while (search_step(scene->yard.search)) continue;
    while (rrt_step(&scene->rrt)) continue;
    scene->search_work = scene->yard.search->probe.work;
    scene->searching = false;
}

static void start(void *state, const RendererOptions *options) {
    (void)options;
    Scene *scene = state;
    *scene = (Scene){SHOW_GRAPH, .seed = 1, .start = {2.2f, 7.8f}, .goal = {15.4f, 7.8f},
                     .pillars = {{5, 6.8f}, {8.6f, 4.2f}, {4.4f, 2.6f}, {12, 2.6f}, {15, 5.4f}}};
    solve(scene);
}

static void stop(void *state) { yard_free(&((Scene *)state)->yard); }

static void change(void *state, const Knob *knob) {
    if (knob->offset == FIELD(show))
        begin_again(state);
    else
        solve(state);
}

/* The way that this view ends with, leg by leg. */
static int leg_count(const Scene *scene) {
    return scene->show == SHOW_RRT ? scene->rrt.way_count - 1 : scene->yard.leg_count;
}

static PathLeg leg_at(const Scene *scene, int index) {
    if (scene->show == SHOW_RRT) {
        const Vec2 *corner = &scene->rrt.way[leg_count(scene) - index];
        return path_straight_leg(corner[0], corner[-1]);
    }
    PathLeg leg = scene->yard.legs[index];
    return scene->show == SHOW_CHORDS ? path_straight_leg(leg.from, leg.to) : leg;
}

/* False once it is past the end. */
static bool find_walker(const Scene *scene, Vec2 *place) {
    float left = scene->walked;
    for (int index = 0; index < leg_count(scene); index++) {
        PathLeg leg = leg_at(scene, index);
        *place = path_leg_point(&leg, left);
        left -= leg.length;
        if (left < 0) return true;
    }
    return false;
}

static void step(void *state) {
    Scene *scene = state;
    if (scene->searching) {
        scene->searching =
            scene->show == SHOW_RRT ? rrt_step(&scene->rrt) : search_step(scene->yard.search);
        return;
    }
    Vec2 place;
    scene->walked += WALKER_STRIDE;
    if (leg_count(scene) > 0 && !find_walker(scene, &place)) begin_again(scene);
}

static PlanView board(const void *state, Box area) {
    (void)state;
    return sketch_fit(area, (Box){0, 0, YARD_COLUMNS, YARD_ROWS});
}

static void draw_leg(const Sketch *top, PathLeg leg, float thickness, Ink ink) {
    if (leg.circle.radius == 0) {
        sketch_line(top, flat(leg.from), flat(leg.to), thickness, ink);
        return;
    }
    float degrees = -(float)leg.side * leg.length / (leg.circle.radius * RADIANS_PER_DEGREE);
    sketch_arc(top, flat(leg.circle.center), VEC3_UP, flat(leg.from), degrees, thickness, ink);
}

static void draw_way(const Scene *scene, const Sketch *top, Ink ink) {
    for (int index = 0; index < leg_count(scene); index++)
        draw_leg(top, leg_at(scene, index), BOLD, ink);
    Vec2 place;
    if (scene->searching || !find_walker(scene, &place)) return;
    Probe probe = {.obstacles = &scene->yard.graph.obstacles};
    Ink body = passage_has_room(&probe, place, 0, false) ? INK_TEXT : INK_DANGER;
    sketch_ball(top, (Sphere){flat(place), WALKER_RADIUS}, ink_faded(body, FAINT), body);
}

static void draw_shortest(const Yard *yard, const Sketch *top) {
    for (int index = 0; index < yard->leg_count; index++)
        draw_leg(top, yard->legs[index], THIN, INK_HAZARD);
}

/* Each tangent is in the graph twice, once for each way along it. Returns how many there are. */
static int draw_tangents(const PathGraph *graph, const Sketch *top, Ink outer, Ink inner) {
    int count = 0;
    for (const PathNode *from = graph->nodes; from < graph->nodes + graph->node_count; from++) {
        if (from->across == NODE_NONE) continue;
        const PathNode *to = &graph->nodes[from->across];
        if (to->ring < from->ring) continue;
        bool is_outer = graph_ring_side(from->ring) == graph_ring_side(to->ring);
        sketch_line(top, flat(from->point), flat(to->point), THIN, is_outer ? outer : inner);
        count++;
    }
    return count;
}

static void show_graph(const Scene *scene, const Sketch *top, Sheet *sheet) {
    const PathGraph *graph = &scene->yard.graph;
    int count = draw_tangents(graph, top, ink_faded(INK_CYAN, 2 * FAINT),
                              ink_faded(INK_MAGENTA, 2 * FAINT));
    draw_way(scene, top, INK_HAZARD);
    sheet_number(sheet, "Circles", INK_TEXT, "%d", graph->bends.count);
    sheet_number(sheet, "Clear tangents", INK_CYAN, "%d", count);
    sheet_number(sheet, "Tests to build it, once", INK_TEXT, "%d", scene->yard.graph_work);
    sheet_caption(sheet, "Grow the pillars and corners by the walker's radius, and the walker is a "
                         "point. Its shortest way uses only arcs and these tangents: outer ones "
                         "in cyan, inner ones in magenta.");
}

/* The leg by which the search came to a node. */
static PathLeg leg_into(const PathSearch *search, int node) {
    const PathNode *here = search_node(search, node);
    int previous = search->visits[node].previous;
    if (previous == NODE_NONE) return path_straight_leg(search->start, here->point);
    const PathNode *before = search_node(search, previous);
    return before->ring == here->ring ? graph_arc(search->graph, before, here)
                                      : path_straight_leg(before->point, here->point);
}

static void draw_visit(const PathSearch *search, const Sketch *top, int node) {
    if (search->visits[node].search != search->number || !search->visits[node].settled) return;
    draw_leg(top, leg_into(search, node), 2 * THIN, INK_CYAN);
    sketch_dot(top, flat(search_node(search, node)->point), NODE_DOT, INK_CYAN);
}

static void draw_latest(const PathSearch *search, const Sketch *top, Sheet *sheet) {
    int latest = search->latest_settled;
    Vec2 place = latest == NODE_NONE ? search->start : search_node(search, latest)->point;
    double walked = latest == NODE_NONE ? 0 : search->visits[latest].walked;
    double left = vec2_distance(place, search->goal);
    for (int node = latest; node != NODE_NONE; node = search->visits[node].previous)
        draw_leg(top, leg_into(search, node), BOLD, INK_TEXT);
    sketch_dashes(top, flat(place), flat(search->goal), THIN, INK_TEXT);
    sheet_caption(sheet,
                  "A* has just taken the node with the least estimate: %.2f walked (white) + %.2f "
                  "in a straight line (dashed), about %.1f. The orange nodes still wait.",
                  walked, left, walked + left);
}

static void show_search(const Scene *scene, const Sketch *top, Sheet *sheet) {
    const PathSearch *search = scene->yard.search;
    const Queue *waiting = &search->waiting;
    draw_tangents(search->graph, top, INK_TRACK, INK_TRACK);
    for (int index = 0; index < waiting->count; index++)
        sketch_dot(top, flat(search_node(search, waiting->entries[index].node)->point), NODE_DOT,
                   INK_SODIUM);
    for (int node = 0; node < search->graph->node_capacity + search->entry_count; node++)
        draw_visit(search, top, node);
    sheet_number(sheet, "Steps", INK_CYAN, "%d", search->steps);
    sheet_number(sheet, "Waiting", INK_SODIUM, "%d", waiting->count);
    if (waiting->count > 0)
        sheet_number(sheet, "Least still waiting", INK_SODIUM, "%.3f",
                     (double)waiting->entries[0].estimate);
    if (scene->searching) {
        draw_latest(search, top, sheet);
        return;
    }
    draw_way(scene, top, INK_HAZARD);
    sheet_caption(sheet, "No waiting node's estimate is less than the yellow way, and an estimate "
                         "is never too high. So this is the shortest, and the grey tangents need "
                         "never be tried.");
}

static void show_chords(const Scene *scene, const Sketch *top, Sheet *sheet) {
    Chords chords = yard_chords(&scene->yard);
    draw_shortest(&scene->yard, top);
    draw_way(scene, top, INK_DANGER);
    sheet_number(sheet, "By chords", INK_DANGER, "%.3f", (double)chords.length);
    sheet_number(sheet, "Deepest cut into a circle", INK_DANGER, "%.3f", (double)chords.depth);
    sheet_caption(sheet, "The mistake: join the tangent points by straight lines. That is shorter "
                         "than the arc only because it goes inside the circle. The more the way "
                         "turns, the deeper it cuts.");
}

static void show_rrt(const Scene *scene, const Sketch *top, Sheet *sheet) {
    static const char *const captions[] = {
        [RRT_GROWING] = "RRT picks a place at random and grows its nearest branch toward it, until "
                        "a branch can see the goal. The thin yellow way is the shortest.",
        [RRT_SHORTENING] = "A way, but a crooked one. Now RRT picks two places on it, and joins "
                           "them if nothing lies between.",
        [RRT_FINISHED] = "Shortening brings the way close to its obstacles, but seldom to their "
                         "other side. RRT suits any shape and needs no graph, but its answer "
                         "depends on luck: try another seed.",
        [RRT_GAVE_UP] = "RRT has run out of samples. There is a way, but the gap is too narrow to "
                        "hit by luck."};
    const Rrt *rrt = &scene->rrt;
    for (const Branch *branch = rrt->branches + 1; branch < rrt->branches + rrt->branch_count;
         branch++)
        sketch_line(top, flat(rrt->branches[branch->parent].point), flat(branch->point), THIN,
                    ink_faded(INK_GREEN, 2 * FAINT));
    if (scene->searching)
        sketch_dashes(top, flat(rrt->tried_from), flat(rrt->tried_to), THIN, INK_TEXT);
    draw_way(scene, top, INK_GREEN);
    draw_shortest(&scene->yard, top);
    sheet_number(sheet, "Samples, shortcuts", INK_TEXT, "%d, %d", rrt->samples, rrt->shortcuts);
    sheet_number(sheet, "Tests: RRT / A* + graph", INK_TEXT, "%d / %d + %d", rrt->probe.work,
                 scene->search_work, scene->yard.graph_work);
    if (rrt->way_count > 0) {
        sheet_number(sheet, "As found", INK_GREEN, "%.3f", (double)rrt->first_length);
        sheet_number(sheet, "Shortened", INK_GREEN, "%.3f", (double)rrt->length);
    }
    sheet_caption(sheet, "%s", captions[rrt->phase]);
}

static void draw(void *state, Sheet *sheet) {
    static void (*const shows[])(const Scene *, const Sketch *, Sheet *) = {show_graph, show_search,
                                                                            show_chords, show_rrt};
    const Scene *scene = state;
    const Yard *yard = &scene->yard;
    Sketch top = sketch_top(sheet, board(state, sheet->area));
    for (int index = 0; index < yard->graph.bends.count; index++) {
        Circle circle = yard->graph.bends.circles[index];
        sketch_ball(&top, (Sphere){flat(circle.center), circle.radius}, INK_MARGIN, INK_TRACK);
    }
    sketch_level(&top, &yard->level);
    sheet_number(sheet, "Shortest way", INK_HAZARD, yard->found ? "%.3f" : "none",
                 (double)yard->length);
    shows[scene->show](scene, &top, sheet);
    sketch_dashes(&top, flat(scene->start), flat(yard->start), THIN, INK_CYAN);
    sketch_dashes(&top, flat(scene->goal), flat(yard->goal), THIN, INK_GREEN);
    sketch_label(&top, flat(scene->start), LABEL_BELOW, "start", INK_CYAN);
    sketch_label(&top, flat(scene->goal), LABEL_BELOW, "goal", INK_GREEN);
    if (!yard->found && !scene->searching)
        sheet_caption(sheet, "There is no way: no gap is wide enough for the walker. A* proves it "
                             "by running out of nodes, where a random tree can only give up.");
}

const Lesson lesson_paths = {"paths",
                             "PATHS",
                             "The shortest way is a string pulled tight.",
                             knobs,
                             COUNT_OF(knobs),
                             sizeof(Scene),
                             .ticks_per_step = 4,
                             .start = start,
                             .stop = stop,
                             .change = change,
                             .step = step,
                             .board = board,
                             .draw = draw};
