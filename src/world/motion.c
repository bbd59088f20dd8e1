/* Pushing a body out of one obstacle pushes it into the next, which is what makes bodies shake in
 * corners and squeeze through gaps. So nothing is entered in the first place. Every obstacle is
 * convex, and therefore lies wholly behind the line through its nearest point:
 *
 *        body ( * )--gap--|#####        A move is safe when   move . normal >= -gap
 *                 <-normal|#####        for every obstacle.
 *
 * The body makes the safe move that is nearest to its wish. In a plane that is the wish itself, a
 * slide along one line, or the place where two lines cross. */
#include "world/motion.h"

#include "world/contacts.h"

#define MOVE_ROUNDING 1e-6f
#define SHORTEST_MOVE 2e-5f
#define HARMLESS_OVERLAP 1e-3f
#define EASE_OUT_SPEED 3.0f

/* An overlap may stay as it is, but not deepen. */
static float allowance(const Contact *contact) { return max_float(contact->gap, 0); }

static bool is_safe(const Contacts *contacts, Vec2 move) {
    for (const Contact *contact = contacts->list; contact < contacts->list + contacts->count;
         contact++)
        if (contact->counts &&
            vec2_dot(move, contact->normal) < -allowance(contact) - MOVE_ROUNDING)
            return false;
    return true;
}

static Vec2 slide_along(const Contact *contact, Vec2 wish) {
    return vec2_along(wish, contact->normal, -allowance(contact) - vec2_dot(wish, contact->normal));
}

static Vec2 crossing(const Contact *first, const Contact *second) {
    float determinant = vec2_cross(first->normal, second->normal);
    if (fabsf(determinant) < MOVE_ROUNDING) return vec2(0, 0);
    Vec2 sum = vec2_subtract(vec2_scale(vec2_right(second->normal), allowance(first)),
                             vec2_scale(vec2_right(first->normal), allowance(second)));
    return vec2_scale(sum, 1 / determinant);
}

static Vec2 better_move(const Contacts *contacts, Vec2 wish, Vec2 best, Vec2 candidate) {
    bool nearer = vec2_distance(candidate, wish) < vec2_distance(best, wish);
    return nearer && is_safe(contacts, candidate) ? candidate : best;
}

static Vec2 nearest_safe_move(const Contacts *contacts, Vec2 wish) {
    if (is_safe(contacts, wish)) return wish;
    Vec2 best = {0, 0};
    const Contact *end = contacts->list + contacts->count;
    for (const Contact *first = contacts->list; first < end; first++) {
        if (!first->counts) continue;
        best = better_move(contacts, wish, best, slide_along(first, wish));
        for (const Contact *second = first + 1; second < end; second++)
            if (second->counts) best = better_move(contacts, wish, best, crossing(first, second));
    }
    return vec2_length(best) < SHORTEST_MOVE ? vec2(0, 0) : best;
}

/* A move can miss a cell's corner and still end against one of its sides. */
static bool is_met(const Contact *contact, Vec2 from, Vec2 to) {
    Vec2 past = vec2_subtract(to, contact->outline.center);
    Vec2 outside = vec2(past.x * contact->spread.x > 0 ? 0 : past.x,
                        past.y * contact->spread.y > 0 ? 0 : past.y);
    return vec2_length(outside) < contact->outline.radius ||
           circle_meets_segment(contact->outline, from, to);
}

static bool meets_round_obstacle(Contacts *contacts, Vec2 move) {
    bool met = false;
    for (int index = 0; index < contacts->count; index++) {
        Contact *contact = &contacts->list[index];
        if (contact->counts) continue;
        contact->counts = is_met(contact, contacts->center, vec2_add(contacts->center, move));
        met |= contact->counts;
    }
    return met;
}

/* Ground that is too steep, or that has risen too near the ceiling, acts as a wall along its
 * contour. No move gains height on it, so zigzags gain none either. */
static bool meets_slope(Contacts *contacts, Vec2 point, Vec2 move) {
    const Level *level = contacts->surroundings->level;
    const Mover *mover = contacts->mover;
    Vec2 slope = ground_slope(level, point), downhill = vec2_normalize(vec2_scale(slope, -1));
    if (vec2_dot(move, downhill) >= -2 * MOVE_ROUNDING) return false;
    float ground = ground_height(level, point);
    if (!mover->on_ground && ground < mover->position.z) return false;
    if (motion_can_climb(slope) &&
        motion_fits_under(level_cell_at(level, point), ground, mover->height))
        return false;
    contacts_add(contacts, (Contact){downhill, 0, .counts = true});
    return true;
}

/* Each round adds a line, so it ends. A body hemmed in by more than can be kept stays where it is.
 */
static Vec2 allowed_move(Contacts *contacts, Vec2 wish) {
    while (contacts->count <= MAX_CONTACTS) {
        Vec2 move = nearest_safe_move(contacts, wish);
        if (!meets_round_obstacle(contacts, move) &&
            !meets_slope(contacts, contacts->center, move) &&
            !meets_slope(contacts, vec2_add(contacts->center, move), move))
            return move;
    }
    return vec2(0, 0);
}

/* Makes a move that the contacts allow, keeping to the ground unless that falls away by more than
 * a step. Returns the sudden part of the change in height. */
static float follow_ground(Mover *mover, const Contacts *contacts, Vec2 move) {
    Vec2 to = vec2_add(contacts->center, move);
    int east = floor_to_int(to.x) - contacts->column, south = floor_to_int(to.y) - contacts->row;
    Vec2 within = vec2_subtract(to, vec2((float)contacts->column, (float)contacts->row));
    Vec2 edge = vec2(clamp_float(within.x, 0, 1), clamp_float(within.y, 0, 1));
    float step =
        contacts_ground(contacts, east, south, edge) - contacts_ground(contacts, 0, 0, edge);
    if (step < -MOTION_HIGHEST_STEP - MOTION_HEIGHT_ROUNDING) mover->on_ground = false;
    float ground = ground_height(contacts->surroundings->level, to);
    mover->position = vec3_at(to, mover->on_ground ? ground : mover->position.z);
    return mover->on_ground && fabsf(step) > MOTION_HEIGHT_ROUNDING ? step : 0;
}

static Vec2 way_out(const Contacts *contacts, float furthest) {
    Vec2 sum = {0, 0};
    for (int index = 0; index < min_int(contacts->count, MAX_CONTACTS); index++) {
        const Contact *contact = &contacts->list[index];
        if (contact->gap < -HARMLESS_OVERLAP) sum = vec2_along(sum, contact->normal, -contact->gap);
    }
    return vec2_scale(vec2_normalize(sum), min_float(vec2_length(sum), furthest));
}

/* A ledge's corner can block from one cell and be a mere step from the next, so a body may walk
 * into an overlap. Easing it out against its wish would let it walk in again, and shake. */
static float ease_out(Mover *mover, Contacts *contacts, Vec2 wish, float furthest) {
    contacts_gather(contacts, furthest);
    Vec2 out = way_out(contacts, furthest);
    if (out.x == 0 && out.y == 0) return 0;
    out = allowed_move(contacts, out);
    if (mover->on_ground && vec2_dot(out, wish) < -MOVE_ROUNDING) return 0;
    return follow_ground(mover, contacts, out);
}

static void fall(Mover *mover, const Level *level, float seconds, Motion *motion) {
    float ground = ground_height(level, vec3_plan(mover->position));
    motion->stepped += max_float(ground - mover->position.z, 0);
    mover->fall_speed += MOTION_GRAVITY * seconds;
    mover->position.z -= mover->fall_speed * seconds;
    if (mover->position.z > ground) return;
    motion->landing_speed = mover->fall_speed;
    mover->position.z = ground;
    mover->fall_speed = 0;
    mover->on_ground = true;
}

Motion motion_move(Mover *mover, Vec2 wish, float seconds, const Surroundings *surroundings) {
    Contact list[MAX_CONTACTS];
    Contacts contacts = {.mover = mover, .surroundings = surroundings, .list = list};
    Motion motion = {.door = -1};
    /* In moves this short the centre cannot jump a cell's corner, nor reach past its neighbours. */
    float longest = mover->radius / 2, distance = vec2_length(wish);
    int parts = 1 + (int)(distance / longest);
    Vec2 part = vec2_scale(wish, 1 / (float)parts);
    for (int index = 0; index < parts; index++) {
        contacts_gather(&contacts, distance / (float)parts);
        Vec2 move = allowed_move(&contacts, part);
        motion.stepped += follow_ground(mover, &contacts, move);
        motion.moved = vec2_add(motion.moved, move);
        if (contacts.door >= 0 && vec2_distance(move, part) > SHORTEST_MOVE)
            motion.door = contacts.door;
    }
    motion.stepped +=
        ease_out(mover, &contacts, wish, min_float(EASE_OUT_SPEED * seconds, longest));
    if (!mover->on_ground) fall(mover, surroundings->level, seconds, &motion);
    return motion;
}
