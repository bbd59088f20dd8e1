#include "world/check/wording.h"

#include "math/angle.h"
#include "world/ground.h"

#define OPENING "%s cannot be reached: "

const char *const wording_colours[KEY_COUNT] = {
    [KEY_RED] = "red", [KEY_YELLOW] = "yellow", [KEY_BLUE] = "blue"};

typedef struct {
    const Course *course;
    Barrier barrier;
    Severity severity;
    const char *what;
    Diagnostics *diagnostics;
} Complaint;

#define SAY(complaint, place, ...)                                                                 \
    diagnostics_report((complaint)->diagnostics, (complaint)->severity, place, __VA_ARGS__)
#define MEND(complaint, ...) diagnostics_mend((complaint)->diagnostics, __VA_ARGS__)

Place wording_place(const Course *course, LayerKind layer, int cell) {
    return level_layer_place(course->level, layer, course_column(course, cell),
                             course_row(course, cell));
}

void wording_locate(const Course *course, int cell, Diagnostics *diagnostics) {
    Vec2 middle = course_middle(course, cell);
    diagnostics_locate(diagnostics, middle.x, middle.y);
}

static Place mark(const Complaint *complaint, LayerKind layer) {
    return wording_place(complaint->course, layer, complaint->barrier.to);
}

static void tell_of_step(Complaint *complaint) {
    Sill sill = barrier_sill(complaint->course, complaint->barrier.from, complaint->barrier.to);
    SAY(complaint, mark(complaint, LAYER_FLOOR),
        OPENING "this step is %.3g high, and the player climbs at most %g", complaint->what,
        (double)(sill.far - sill.near), (double)MOTION_HIGHEST_STEP);
    MEND(complaint, "lower it, or lead up to it with smaller steps or a ramp, as in 0>>4");
}

static void tell_of_slope(Complaint *complaint) {
    const Course *course = complaint->course;
    Barrier *barrier = &complaint->barrier;
    if (!motion_can_climb(barrier_steepest_slope(course_cell(course, barrier->from))))
        barrier->to = barrier->from;
    float slope = vec2_length(barrier_steepest_slope(course_cell(course, barrier->to)));
    bool hilly = course->level->layers[LAYER_TERRAIN].count > 0;
    SAY(complaint, mark(complaint, hilly ? LAYER_TERRAIN : LAYER_FLOOR),
        OPENING "this slope is %.3g degrees, and the player climbs at most %.3g", complaint->what,
        (double)angle_of(vec2(1, slope)), (double)angle_of(vec2(1, MOTION_STEEPEST_SLOPE)));
    MEND(complaint, "spread the rise over more cells, or make it less");
}

static float ceiling_of(const Course *course, int index) {
    const Cell *cell = course_cell(course, index);
    return cell->sky ? INFINITY : cell->ceiling;
}

static void tell_of_ceiling(Complaint *complaint) {
    const Course *course = complaint->course;
    Barrier *barrier = &complaint->barrier;
    Sill sill = barrier_sill(course, barrier->from, barrier->to);
    if (ceiling_of(course, barrier->from) < ceiling_of(course, barrier->to))
        barrier->to = barrier->from;
    const Cell *cell = course_cell(course, barrier->to);
    float feet = max_float(sill.near, sill.far);
    if (motion_fits_under(cell, feet, COURSE_PLAYER.height)) feet = ground_highest(cell);
    SAY(complaint, mark(complaint, LAYER_CEILING),
        OPENING "the ceiling leaves %.3g of headroom here, and the player needs %g",
        complaint->what, (double)max_float(cell->ceiling - feet, 0), (double)COURSE_PLAYER.height);
    MEND(complaint, "raise the ceiling to %.3g or more, or lower the floor",
         (double)(feet + COURSE_PLAYER.height));
}

typedef struct {
    const char *name;
    Place place;
    Vec2 center;
    float clearance; /* from its rim to the barrier */
} Culprit;

static void suspect(Culprit *culprit, Vec2 point, const char *name, Place place, Circle outline) {
    float clearance = vec2_distance(point, outline.center) - outline.radius;
    if (outline.radius > 0 && clearance < culprit->clearance)
        *culprit = (Culprit){name, place, outline.center, clearance};
}

static void suspect_cell(Culprit *culprit, const Course *course, Vec2 point, int index) {
    const Cell *cell = course_cell(course, index);
    for (int slot = 0; slot < cell->pillar_count; slot++) {
        const Pillar *pillar = level_cell_pillar(course->level, cell, slot);
        suspect(culprit, point, "pillar", pillar->place, pillar->circle);
    }
    for (const FixtureLink *link = course->sites[index].obstacles; link; link = link->next) {
        const Thing *thing = link->fixture->thing;
        suspect(culprit, point, thing_types[thing->kind].name, thing->place,
                course_outline(course, link->fixture, ground_lowest(cell)));
    }
}

static Vec2 tell_of_gap(Complaint *complaint) {
    const Course *course = complaint->course;
    Barrier barrier = complaint->barrier;
    Vec2 point =
        vec2_lerp(course_middle(course, barrier.from), course_middle(course, barrier.to), 0.5f);
    Culprit culprit = {
        .place = mark(complaint, LAYER_GRID), .center = point, .clearance = INFINITY};
    for (int way = 0; way < NEIGHBOUR_COUNT; way++) {
        int cell = course_beside(course, barrier.to, course_neighbours[way]);
        if (cell != NO_CELL) suspect_cell(&culprit, course, point, cell);
    }
    suspect_cell(&culprit, course, point, barrier.to);
    double width = 2 * (double)COURSE_PLAYER.radius;
    if (culprit.name) {
        SAY(complaint, culprit.place, OPENING "the gap beside this %s is too narrow for the player",
            complaint->what, culprit.name);
        MEND(complaint, "move the %s, to leave more than %g clear on one side", culprit.name,
             width);
    } else {
        SAY(complaint, culprit.place, OPENING "the way in here is too narrow for the player",
            complaint->what);
        MEND(complaint, "leave a way more than %g wide between the walls and ledges", width);
    }
    return culprit.center;
}

static void tell_of_lock(Complaint *complaint) {
    const char *colour = wording_colours[course_lock(complaint->course, complaint->barrier.to)];
    SAY(complaint, mark(complaint, LAYER_GRID),
        OPENING "the player never has the %s key at this door", complaint->what, colour);
    MEND(complaint, "put a %s key (%c) on the way here, or make it a plain door (D)", colour,
         colour[0]);
}

static void tell_plainly(Complaint *complaint) {
    static const char *const words[BARRIER_COUNT][2] = {
        [BARRIER_DIAGONAL] = {"this cell meets the last only at a corner, which is no gap at all",
                              "open one of the two walls at that corner"},
        [BARRIER_EXIT] = {"the only way there is through an exit, which ends the level",
                          "move the exit, or make a way round it"},
        [BARRIER_WALL] = {"it is walled off",
                          "open a way to it, such as here, with floor (.) or a door (D)"}};
    const char *const *said = words[complaint->barrier.kind];
    SAY(complaint, mark(complaint, LAYER_GRID), OPENING "%s", complaint->what, said[0]);
    MEND(complaint, "%s", said[1]);
}

void wording_report(const Course *course, Barrier barrier, Severity severity, const char *what,
                    Diagnostics *diagnostics) {
    Complaint complaint = {course, barrier, severity, what, diagnostics};
    switch (barrier.kind) {
    case BARRIER_GAP: {
        Vec2 point = tell_of_gap(&complaint);
        diagnostics_locate(diagnostics, point.x, point.y);
        return;
    }
    case BARRIER_STEP: tell_of_step(&complaint); break;
    case BARRIER_SLOPE: tell_of_slope(&complaint); break;
    case BARRIER_CEILING: tell_of_ceiling(&complaint); break;
    case BARRIER_LOCK: tell_of_lock(&complaint); break;
    default: tell_plainly(&complaint);
    }
    wording_locate(course, complaint.barrier.to, diagnostics);
}
