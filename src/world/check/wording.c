#include "world/check/wording.h"

#include "base/utf8.h"
#include "math/angle.h"
#include "world/ground.h"

#define OPENING "%s cannot be reached: "

const char *const wording_colours[KEY_COUNT] = {
    [KEY_NONE] = "plain", [KEY_RED] = "red", [KEY_YELLOW] = "yellow", [KEY_BLUE] = "blue"};

typedef struct {
    const Venue *venue;
    Barrier barrier;
    Severity severity;
    const char *what;
    Diagnostics *diagnostics;
} Complaint;

#define SAY(complaint, place, ...)                                                                 \
    diagnostics_report((complaint)->diagnostics, (complaint)->severity, place, __VA_ARGS__)
#define MEND(complaint, ...) diagnostics_mend((complaint)->diagnostics, __VA_ARGS__)

Place wording_place(const Venue *venue, LayerKind layer, int cell) {
    return level_layer_place(venue->level, layer, venue_column(venue, cell),
                             venue_row(venue, cell));
}

void wording_locate(const Venue *venue, int cell, Diagnostics *diagnostics) {
    Vec2 middle = venue_middle(venue, cell);
    diagnostics_locate(diagnostics, middle.x, middle.y);
}

static Place mark(const Complaint *complaint, LayerKind layer) {
    return wording_place(complaint->venue, layer, complaint->barrier.to);
}

static void tell_of_step(Complaint *complaint) {
    Sill sill = barrier_sill(complaint->venue, complaint->barrier.from, complaint->barrier.to);
    SAY(complaint, mark(complaint, LAYER_FLOOR),
        OPENING "this step is %.3g high, and the player climbs at most %g", complaint->what,
        (double)(sill.far - sill.near), (double)MOTION_HIGHEST_STEP);
    MEND(complaint, "lower it, or lead up to it with smaller steps or a ramp, as in 0>>4");
}

static void tell_of_slope(Complaint *complaint) {
    const Venue *venue = complaint->venue;
    Barrier *barrier = &complaint->barrier;
    if (!motion_can_climb(venue_steepest_slope(venue_cell(venue, barrier->from))))
        barrier->to = barrier->from;
    float slope = vec2_length(venue_steepest_slope(venue_cell(venue, barrier->to)));
    bool hilly = venue->level->layers[LAYER_TERRAIN].count > 0;
    SAY(complaint, mark(complaint, hilly ? LAYER_TERRAIN : LAYER_FLOOR),
        OPENING "this slope is %.3g degrees, and the player climbs at most %.3g", complaint->what,
        (double)angle_of(vec2(1, slope)), (double)angle_of(vec2(1, MOTION_STEEPEST_SLOPE)));
    MEND(complaint, "spread the rise over more cells, or make it less");
}

static float ceiling_of(const Venue *venue, int index) {
    const Cell *cell = venue_cell(venue, index);
    return cell->sky ? INFINITY : cell->ceiling;
}

static void tell_of_ceiling(Complaint *complaint) {
    const Venue *venue = complaint->venue;
    Barrier *barrier = &complaint->barrier;
    Sill sill = barrier_sill(venue, barrier->from, barrier->to);
    if (ceiling_of(venue, barrier->from) < ceiling_of(venue, barrier->to))
        barrier->to = barrier->from;
    const Cell *cell = venue_cell(venue, barrier->to);
    float feet = max_float(sill.near, sill.far);
    if (motion_fits_under(cell, feet, VENUE_PLAYER.height)) feet = ground_highest(cell);
    SAY(complaint, mark(complaint, LAYER_CEILING),
        OPENING "the ceiling leaves %.3g of headroom here, and the player needs %g",
        complaint->what, (double)max_float(cell->ceiling - feet, 0), (double)VENUE_PLAYER.height);
    MEND(complaint, "raise the ceiling to %.3g or more, or lower the floor",
         (double)(feet + VENUE_PLAYER.height));
}

static void tell_of_sunken_door(Complaint *complaint, SunkenDoor door) {
    const Venue *venue = complaint->venue;
    const Cell *cell = venue_cell(venue, door.cell);
    const char *name = cell_is_push_wall(venue->level, cell) ? "pushwall" : "door";
    SAY(complaint, wording_place(venue, LAYER_FLOOR, door.cell),
        OPENING "this %s's floor is at %.3g, and the floor beside it is at %.3g", complaint->what,
        name, (double)ground_highest(cell), (double)door.rooms);
    MEND(complaint, "raise the %s's floor: " WORDING_DOOR_HEIGHT, name);
    wording_locate(venue, door.cell, complaint->diagnostics);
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

static void suspect_cell(Culprit *culprit, const Venue *venue, Vec2 point, int index) {
    const Cell *cell = venue_cell(venue, index);
    for (int slot = 0; slot < cell->pillar_count; slot++) {
        const Pillar *pillar = level_cell_pillar(venue->level, cell, slot);
        suspect(culprit, point, "pillar", pillar->place, pillar->circle);
    }
    for (const FixtureLink *link = venue->sites[index].obstacles; link; link = link->next) {
        const Thing *thing = link->fixture->thing;
        suspect(culprit, point, thing_types[thing->kind].name, thing->place,
                venue_outline(venue, link->fixture, ground_lowest(cell)));
    }
}

static Vec2 tell_of_gap(Complaint *complaint) {
    const Venue *venue = complaint->venue;
    Barrier barrier = complaint->barrier;
    Vec2 point =
        vec2_lerp(venue_middle(venue, barrier.from), venue_middle(venue, barrier.to), 0.5f);
    Culprit culprit = {
        .place = mark(complaint, LAYER_GRID), .center = point, .clearance = INFINITY};
    for (int way = 0; way < NEIGHBOUR_COUNT; way++) {
        int cell = venue_beside(venue, barrier.to, venue_neighbours[way]);
        if (cell != NO_CELL) suspect_cell(&culprit, venue, point, cell);
    }
    suspect_cell(&culprit, venue, point, barrier.to);
    double width = 2 * (double)VENUE_PLAYER.radius;
    if (culprit.name) {
        SAY(complaint, culprit.place, OPENING "the gap beside this %s is too narrow for the player",
            complaint->what, culprit.name);
        MEND(complaint, "move the %s, to leave at least %g clear on one side", culprit.name, width);
    } else {
        SAY(complaint, culprit.place, OPENING "the way in here is too narrow for the player",
            complaint->what);
        MEND(complaint, "leave a way at least %g wide between the walls and ledges", width);
    }
    return culprit.center;
}

static void tell_of_lock(Complaint *complaint) {
    const char *colour = wording_colours[venue_lock(complaint->venue, complaint->barrier.to)];
    SAY(complaint, mark(complaint, LAYER_GRID),
        OPENING "the player never has the %s key at this door", complaint->what, colour);
    MEND(complaint, "move the %s key onto the way here, or make it a plain door (D)", colour);
}

const char *wording_blank_wall(const Venue *venue, int wall) {
    enum { NO_BREAK_SPACE = 0xa0 };
    Place place = wording_place(venue, LAYER_GRID, wall);
    const char *text = place.text;
    for (int column = 1; column < place.column && *text; column++) utf8_next(&text);
    uint32_t glyph = *text ? utf8_next(&text) : ' ';
    return glyph == ' ' || glyph == NO_BREAK_SPACE ? ", since a space is a wall" : "";
}

static void tell_of_wall(Complaint *complaint) {
    SAY(complaint, mark(complaint, LAYER_GRID), OPENING "it is walled off%s", complaint->what,
        wording_blank_wall(complaint->venue, complaint->barrier.to));
    MEND(complaint, "open a way to it, such as here, with floor (.) or a door (D)");
}

static void tell_plainly(Complaint *complaint) {
    static const char *const words[BARRIER_COUNT][2] = {
        [BARRIER_GATE] = {"this gate opens only when the player has no way back to it",
                          "add steps, a ramp or a lift to come back by, or move what opens it"},
        [BARRIER_LIFT] = {"this lift is never at the right height when the player can get to it",
                          "take once=yes off it, move what sends its signal, or add a way round"},
        [BARRIER_DIAGONAL] = {"this cell meets the last only at a corner, which is no gap at all",
                              "open one of the two walls at that corner"},
        [BARRIER_EXIT] = {"the only way there is through an exit, which ends the level",
                          "move the exit, or make a way round it"}};
    const char *const *said = words[complaint->barrier.kind];
    SAY(complaint, mark(complaint, LAYER_GRID), OPENING "%s", complaint->what, said[0]);
    MEND(complaint, "%s", said[1]);
}

void wording_report(const Venue *venue, Barrier barrier, Severity severity, const char *what,
                    Diagnostics *diagnostics) {
    Complaint complaint = {venue, barrier, severity, what, diagnostics};
    SunkenDoor door = barrier_sunken_door(venue, barrier);
    if (door.cell != NO_CELL) {
        tell_of_sunken_door(&complaint, door);
        return;
    }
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
    case BARRIER_WALL: tell_of_wall(&complaint); break;
    case BARRIER_LIFT:
        complaint.barrier.to = barrier_mechanism(venue, barrier);
        tell_plainly(&complaint);
        break;
    default: tell_plainly(&complaint);
    }
    wording_locate(venue, complaint.barrier.to, diagnostics);
}
