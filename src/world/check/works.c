#include "world/check/works.h"

#include "world/lift.h"

static bool has_mechanisms(const Level *level) {
    if (level->lift_count > 0 || level->signal_count > SIGNAL_NONE + 1) return true;
    for (int door = 0; door < level->door_count; door++)
        if (level->doors[door].is_push_wall) return true;
    for (int cell = 0; cell < level_cell_count(level); cell++)
        if (level->cells[cell].harm > 0) return true;
    return false;
}

static void trace_wires(const Level *level, Wire *wires) {
    for (int door = 0; door < level->door_count; door++)
        wires[level->doors[door].waits].opens_a_way = true;
    for (const Lift *lift = level->lifts; lift < level->lifts + level->lift_count; lift++) {
        wires[lift->waits].opens_a_way = true;
        wires[lift->waits].moves_ground |= lift->once;
    }
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->sends == SIGNAL_NONE) continue;
        wires[works_needed_by(thing)].opens_a_way = true;
        wires[thing->sends].has_trigger |= thing->kind == THING_TRIGGER;
    }
    wires[SIGNAL_NONE] = (Wire){0};
}

Works *works_create(const Level *level, Arena *arena) {
    if (!has_mechanisms(level)) return NULL;
    Works *works = ARENA_NEW(arena, Works, 1);
    *works =
        (Works){level_copy_ground(level, arena), ARENA_NEW(arena, Wire, level->signal_count + 1),
                .deed_count = level->thing_count + level->lift_count,
                .tripwires = ARENA_NEW(arena, const Fixture *, level->thing_count)};
    trace_wires(level, works->wires);
    return works;
}

static void fire_signals(const Level *level, Works *works) {
    for (Wire *wire = works->wires; wire < works->wires + level->signal_count; wire++) {
        wire->senders_left = wire->has_trigger;
        wire->is_triggered = false;
    }
    for (int index = 0; index < level->thing_count; index++) {
        Wire *wire = &works->wires[level->things[index].sends];
        if (level->things[index].kind != THING_TRIGGER)
            wire->senders_left += !works->done[index];
        else
            wire->is_triggered |= works->done[index];
    }
    for (Wire *wire = works->wires; wire < works->wires + level->signal_count; wire++) {
        wire->senders_left -= wire->is_triggered;
        wire->fired = wire->senders_left == 0;
    }
}

static void set_doors(const Venue *venue) {
    for (int index = 0; index < venue->level->door_count; index++) {
        const Door *door = &venue->level->doors[index];
        if (!door->is_push_wall && door->waits == SIGNAL_NONE) continue;
        for (int keys = 0; keys < KEYRING_COUNT; keys++)
            venue->door_openings[keys][index] = door->is_push_wall
                                                    ? !venue->works->hides_secrets
                                                    : works_has_fired(venue->works, door->waits);
    }
}

static void set_lifts(const Level *level, Works *works) {
    for (int index = 0; index < level->lift_count; index++) {
        const Lift *lift = &level->lifts[index];
        bool is_sent = lift->waits == SIGNAL_NONE ? works->done[level->thing_count + index]
                                                  : works_has_fired(works, lift->waits);
        lift_set_height(works->ground, lift, lift->once && is_sent ? lift->to : lift->from);
    }
}

static bool is_tripwire(const Works *works, const Thing *thing) {
    const Wire *wire = &works->wires[thing->sends];
    if (!wire->moves_ground) return false;
    if (thing->kind != THING_TRIGGER) return thing_types[thing->kind].role == ROLE_PICKUP;
    return !wire->is_triggered && works_has_fired(works, thing->waits);
}

void works_set(const Venue *venue, const bool *done) {
    Works *works = venue->works;
    works->done = done;
    fire_signals(venue->level, works);
    set_doors(venue);
    set_lifts(venue->level, works);
    works->tripwire_count = 0;
    for (int index = 0; index < venue->fixture_count; index++)
        if (!done[index] && is_tripwire(works, venue->fixtures[index].thing))
            works->tripwires[works->tripwire_count++] = &venue->fixtures[index];
}

const Lift *works_shuttle(const Venue *venue, int cell) {
    if (venue->level->lift_count == 0 || cell == NO_CELL) return NULL;
    const Lift *lift = cell_lift(venue->level, venue_cell(venue, cell));
    return lift && !lift->once && works_has_fired(venue->works, lift->waits) ? lift : NULL;
}

static void call_lift(const Venue *venue, int cell, float feet) {
    const Lift *lift = works_shuttle(venue, cell);
    if (!lift) return;
    float end = lift_is_nearer_far_end(lift, feet) ? lift->to : lift->from;
    if (venue_cell(venue, cell)->corner[0] != end) lift_set_height(venue->works->ground, lift, end);
}

void works_call_lifts(const Venue *venue, Vec3 feet) {
    if (venue->level->lift_count == 0) return;
    int cell = venue_cell_at(venue, feet);
    call_lift(venue, cell, feet.z);
    for (int way = 0; way < NEIGHBOUR_COUNT; way++)
        call_lift(venue, venue_beside(venue, cell, venue_neighbours[way]), feet.z);
}

Vec3 works_settle(const Venue *venue, Vec3 feet) {
    works_call_lifts(venue, feet);
    const Cell *cell = venue_cell(venue, venue_cell_at(venue, feet));
    return cell->lift ? vec3_at(vec3_plan(feet), cell->corner[0]) : feet;
}

int works_ride(const Venue *venue, int cell) {
    const Level *level = venue->level;
    const Lift *lift = cell_lift(level, venue_cell(venue, cell));
    if (!lift || !lift->once || lift->waits != SIGNAL_NONE) return NO_DEED;
    int deed = level->thing_count + (int)(lift - level->lifts);
    return venue->works->done[deed] ? NO_DEED : deed;
}

Signal works_awaited(const Venue *venue, int cell) {
    const Cell *ground = venue_cell(venue, cell);
    if (ground->lift) return cell_lift(venue->level, ground)->waits;
    return ground->kind == CELL_DOOR ? venue->level->doors[ground->door].waits : SIGNAL_NONE;
}

/* A segment misses a box only if one of the two axes, or its own normal, parts them. */
static bool crosses_box(const Thing *zone, Vec2 from, Vec2 to) {
    Vec2 half = vec2_scale(vec2_subtract(to, from), 0.5f), box = vec2_scale(zone->size, 0.5f);
    Vec2 apart = vec2_subtract(vec2_add(from, half), vec3_plan(zone->position));
    return fabsf(apart.x) <= box.x + fabsf(half.x) && fabsf(apart.y) <= box.y + fabsf(half.y) &&
           fabsf(vec2_cross(half, apart)) <= box.x * fabsf(half.y) + box.y * fabsf(half.x);
}

bool works_trips(const Venue *venue, const Fixture *sender, Vec3 from, Vec3 to, Keyring keys) {
    return sender->thing->kind == THING_TRIGGER
               ? crosses_box(sender->thing, vec3_plan(from), vec3_plan(to))
               : venue_gives(venue, sender, to, keys);
}
