#include "world/contacts.h"

#include "world/door.h"

#define DOOR_HALF_THICKNESS 0.04f

static Contact contact_with(const Contacts *contacts, Circle circle) {
    Vec2 away = vec2_subtract(contacts->center, circle.center);
    float distance = vec2_length(away);
    circle.radius += contacts->mover->radius;
    Vec2 normal = distance > 0 ? vec2_scale(away, 1 / distance) : vec2(1, 0);
    return (Contact){normal, distance - circle.radius, .outline = circle};
}

/* The point that the body's cell shares with a neighbour and that is nearest to the body, measured
 * from the north-west corner of the body's cell. */
static Vec2 shared_point(const Contacts *contacts, int east, int south) {
    Vec2 within = ground_within_cell(contacts->center);
    return vec2(east ? (float)(east > 0) : within.x, south ? (float)(south > 0) : within.y);
}

static bool is_barred(const Contacts *contacts, const Cell *cell) {
    const Surroundings *around = contacts->surroundings;
    return cell_bars_bodies(around->level, cell, around->door_openings) ||
           (cell->lift && around->bars_lifts);
}

/* Heights are compared at the shared edge, so a slope that leads up to it counts as no step. */
static bool can_enter(const Contacts *contacts, int east, int south, Vec2 point, float step_from) {
    const Cell *cell = contacts_cell(contacts, east, south);
    if (is_barred(contacts, cell)) return false;
    float ground = contacts_ground(contacts, east, south, point);
    float feet = max_float(ground, step_from), height = contacts->mover->height;
    return motion_can_step(step_from, ground) && motion_fits_under(cell, feet, height) &&
           motion_fits_under(contacts_cell(contacts, 0, 0), feet, height);
}

static float feet_height_at(const Contacts *contacts, Vec2 point) {
    float ground = contacts_ground(contacts, 0, 0, point);
    return contacts->mover->on_ground ? ground : max_float(ground, contacts->mover->position.z);
}

/* Whether the diagonal neighbour can be reached in two steps, by way of this side. */
static bool can_enter_by_side(const Contacts *contacts, int east, int south, bool east_first) {
    Vec2 corner = shared_point(contacts, east, south);
    int side_east = east_first ? east : 0, side_south = east_first ? 0 : south;
    return can_enter(contacts, side_east, side_south, corner, feet_height_at(contacts, corner)) &&
           can_enter(contacts, east, south, corner,
                     contacts_ground(contacts, side_east, side_south, corner));
}

static bool is_open(const Contacts *contacts, int east, int south) {
    Vec2 point = shared_point(contacts, east, south);
    if (can_enter(contacts, east, south, point, feet_height_at(contacts, point))) return true;
    return east && south &&
           (can_enter_by_side(contacts, east, south, true) ||
            can_enter_by_side(contacts, east, south, false));
}

static void add_cell(Contacts *contacts, int east, int south) {
    Vec2 point = shared_point(contacts, east, south);
    float gap =
        vec2_distance(point, ground_within_cell(contacts->center)) - contacts->mover->radius;
    if (gap > contacts->reach || is_open(contacts, east, south)) return;
    if (!east || !south) {
        contacts_add(contacts, (Contact){vec2((float)-east, (float)-south), gap, .counts = true});
    } else if (is_open(contacts, east, 0) && is_open(contacts, 0, south)) { /* or it is a seam */
        Vec2 origin = vec2((float)contacts->column, (float)contacts->row);
        Contact corner = contact_with(contacts, (Circle){vec2_add(origin, point), 0});
        corner.spread = vec2((float)east, (float)south);
        contacts_add(contacts, corner);
    }
}

static void add_door(Contacts *contacts, int index) {
    const Door *door = &contacts->surroundings->level->doors[index];
    float opening = door_opening(contacts->surroundings->door_openings, index);
    float length = 1 - door_slide(door, opening);
    if (length <= 0 || door_half_depth(door, opening) > 0) return; /* a thick one is a wall */
    Vec2 along = door->along_x ? vec2(1, 0) : vec2(0, 1);
    Vec2 middle = cell_center(door->column, door->row);
    Vec2 start = vec2_along(middle, along, -0.5f);
    Vec2 nearest = segment_nearest(start, vec2_along(start, along, length), contacts->center);
    Contact contact = contact_with(contacts, (Circle){nearest, DOOR_HALF_THICKNESS});
    contact.counts = true;
    contacts_add(contacts, contact);
    if (contact.gap <= contacts->reach) contacts->door = index;
}

static bool is_listed(const Contacts *contacts, Circle outline) {
    for (int index = 0; index < min_int(contacts->count, MAX_CONTACTS); index++) {
        Circle listed = contacts->list[index].outline;
        if (listed.radius == outline.radius && vec2_distance(listed.center, outline.center) == 0)
            return true;
    }
    return false;
}

/* A pillar is met again in every cell that it overlaps. */
static void add_pillars(Contacts *contacts, const Cell *cell) {
    for (int index = 0; index < cell->pillar_count; index++) {
        Contact contact = contact_with(
            contacts, level_cell_pillar(contacts->surroundings->level, cell, index)->circle);
        if (!is_listed(contacts, contact.outline)) contacts_add(contacts, contact);
    }
}

void contacts_gather(Contacts *contacts, float reach) {
    contacts->center = vec3_plan(contacts->mover->position);
    contacts->column = floor_to_int(contacts->center.x);
    contacts->row = floor_to_int(contacts->center.y);
    contacts->reach = reach;
    contacts->count = 0;
    contacts->door = -1;
    Vec2 within = ground_within_cell(contacts->center);
    float extent = contacts->mover->radius + reach;
    for (int south = -(within.y < extent); south <= (within.y > 1 - extent); south++)
        for (int east = -(within.x < extent); east <= (within.x > 1 - extent); east++) {
            const Cell *cell = contacts_cell(contacts, east, south);
            if (east || south) add_cell(contacts, east, south);
            if (cell->kind == CELL_DOOR) add_door(contacts, cell->door);
            add_pillars(contacts, cell);
        }
    for (int index = 0; index < contacts->surroundings->body_count; index++)
        contacts_add(contacts, contact_with(contacts, contacts->surroundings->bodies[index]));
}
