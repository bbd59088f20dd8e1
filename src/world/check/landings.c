/* Whether each lift stops at a floor. One that does not may still let the level be won, since the
 * player can leap off in passing, but it is seldom what the author meant. */
#include "world/check/inquiry.h"
#include "world/ground.h"
#include "world/lift.h"

#define SAY(inquiry, lift, ...)                                                                    \
    diagnostics_report((inquiry)->diagnostics, SEVERITY_WARNING, (lift)->place, __VA_ARGS__)
#define MEND(inquiry, ...) diagnostics_mend((inquiry)->diagnostics, __VA_ARGS__)

#define SAME_HEIGHT 0.001f

/* What the floors beside a lift are to it. */
typedef struct {
    float first, last; /* of those in the way that it sets off; infinity if there are none */
    bool at_end;       /* one is within a step of `to` */
    bool in_steps;     /* one is where `to` would be if it counted steps, as [floor] does */
} Landings;

static void note_floor(Landings *landings, const Level *level, const Lift *lift, float height) {
    float way = lift->to > lift->from ? 1 : -1, travel = (height - lift->from) * way;
    float least = min_float(MOTION_HIGHEST_STEP, fabsf(lift->to - lift->from) / 2);
    landings->at_end |= motion_can_step(lift->to, height) && motion_can_step(height, lift->to);
    landings->in_steps |= fabsf(height - lift->to * level->height_step) < SAME_HEIGHT &&
                          fabsf(height - lift->from) > least;
    if (travel <= least) return;
    if (travel < fabsf(landings->first - lift->from)) landings->first = height;
    if (isinf(landings->last) || travel > fabsf(landings->last - lift->from))
        landings->last = height;
}

static Landings landings_of(const Level *level, const Lift *lift) {
    Landings landings = {.first = INFINITY, .last = INFINITY};
    for (int index = 0; index < lift->cell_count * SIDE_COUNT; index++) {
        Offset side = venue_neighbours[index % SIDE_COUNT];
        const Cell *next = &level->cells[(int)lift->cells[index / SIDE_COUNT] +
                                         side.row * level_stride(level) + side.column];
        const Lift *other = cell_lift(level, next);
        if (next->kind == CELL_WALL || other == lift) continue;
        note_floor(&landings, level, lift, other ? other->from : ground_lowest(next));
        note_floor(&landings, level, lift, other ? other->to : ground_highest(next));
    }
    return landings;
}

static bool carries_anything(const Venue *venue, const Lift *lift) {
    const Level *level = venue->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing_types[thing->kind].role == ROLE_PICKUP &&
            cell_lift(level, level_cell_at(level, vec3_plan(thing->position))) == lift)
            return true;
    return false;
}

static void tell_of_steps(Inquiry *inquiry, const Lift *lift) {
    double meant = (double)(lift->to * inquiry->venue->level->height_step);
    SAY(inquiry, lift,
        "this lift misses its landing: it goes to %g, and the floor beside it is at %g",
        (double)lift->to, meant);
    MEND(inquiry, "write to=%g; 'to' counts cells above z = 0, not steps as [floor] does", meant);
}

static void tell_of_no_landing(Inquiry *inquiry, const Lift *lift, float landing) {
    SAY(inquiry, lift, "this lift leads nowhere: at %g there is no floor to step off on to",
        (double)lift->to);
    if (isinf(landing))
        MEND(inquiry, "put a floor of that height beside it, or change its 'to'");
    else
        MEND(inquiry, "write to=%g, the height of the floor beside it", (double)landing);
}

static void tell_of_overshoot(Inquiry *inquiry, const Lift *lift, float landing) {
    SAY(inquiry, lift, "this lift overshoots: it goes to %g, past its last landing at %g",
        (double)lift->to, (double)landing);
    MEND(inquiry, "write to=%g; 'to' counts cells above z = 0, not the distance to travel",
         (double)landing);
}

/* Returns whether it warned. A barrier, or a lift that brings a pickup, needs no landing. */
static bool warn_of_lift(Inquiry *inquiry, const Lift *lift) {
    Landings landings = landings_of(inquiry->venue->level, lift);
    bool rises = lift->to > lift->from;
    if (landings.in_steps && !landings.at_end) {
        tell_of_steps(inquiry, lift);
        return true;
    }
    if ((lift->once && lift->waits != SIGNAL_NONE) || carries_anything(inquiry->venue, lift))
        return false;
    if (rises ? !motion_can_step(lift->to, landings.first) : isinf(landings.first)) {
        tell_of_no_landing(inquiry, lift, landings.first);
        return true;
    }
    if (rises ? motion_can_step(landings.last, lift->to) : motion_can_step(lift->to, landings.last))
        return false;
    tell_of_overshoot(inquiry, lift, landings.last);
    return true;
}

void landings_warn(Inquiry *inquiry) {
    const Level *level = inquiry->venue->level;
    for (int index = 0; index < level->lift_count; index++) {
        const Lift *lift = &level->lifts[index];
        if (lift->to == lift->from || !warn_of_lift(inquiry, lift)) continue;
        Vec2 middle = cell_center(level_column_of(level, lift->cells[0]),
                                  level_row_of(level, lift->cells[0]));
        diagnostics_locate(inquiry->diagnostics, middle.x, middle.y);
    }
}
