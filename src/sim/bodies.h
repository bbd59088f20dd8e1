/* Everything that stands in the way and is not the level: the player, machines and props, each an
 * upright cylinder. Each cell lists the bodies whose centres are in it, so finding a body's
 * neighbours costs the same however many there are elsewhere.
 *
 * A body's id is 0 for the player, then the machines' ids, then the items in order. */
#pragma once

#include "sim/event.h"
#include "world/motion.h"

typedef struct {
    Vec3 position; /* the middle of its base */
    float radius, height;
    int cell; /* whose list it is in, or -1 */
    int next; /* in that list, or ID_NOBODY */
} Body;

static inline Circle body_outline(const Body *body) {
    return (Circle){vec3_plan(body->position), body->radius};
}

typedef struct {
    Body *list; /* by id */
    int *first; /* of each cell's list, or ID_NOBODY */
    int width, height;
    float widest; /* radius */
} Bodies;

/* Room for `count` bodies, none of them present yet. */
Bodies bodies_create(const Level *level, int count, Arena *arena);

/* Adds a body, or moves it. */
void bodies_place(Bodies *bodies, int id, ThingKind kind, Vec3 position);
void bodies_remove(Bodies *bodies, int id);

/* Visits each body whose outline overlaps a circle:
 *
 *     BodySearch search = bodies_search(bodies, circle);
 *     for (int id; bodies_next(&search, &id);) ...
 *
 * The body just visited may be removed. */
typedef struct {
    const Bodies *bodies;
    Circle area;
    int first_column, last_column, last_row;
    int column, row, next;
} BodySearch;

BodySearch bodies_search(const Bodies *bodies, Circle area);
bool bodies_next(BodySearch *search, int *id);

typedef struct {
    int id;      /* or ID_NOBODY */
    float share; /* of the way; 1 for nobody */
    Vec3 normal;
} BodyHit;

/* The first body, other than `ignored`, that a line passes within `radius` of. */
BodyHit bodies_cast(const Bodies *bodies, int ignored, Vec3 from, Vec3 to, float radius);

/* One tick of motion_move for a body among its neighbours. One that was removed stays so. */
Motion bodies_move(Bodies *bodies, int id, Mover *mover, Vec2 wish, Surroundings surroundings);
