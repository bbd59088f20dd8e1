/* Everything that stands in the way and is not the level: the player, machines and props, each an
 * upright cylinder or, for tanks and drones, a sphere. Each cell lists the bodies whose centres are
 * in it, so finding a body's neighbours costs the same however many there are elsewhere.
 *
 * A body's id is 0 for the player, then the machines' ids, then the items in order. */
#pragma once

#include "math/sphere.h"
#include "sim/event.h"
#include "world/motion.h"

typedef enum {
    BODY_CYLINDER,
    BODY_BALL, /* a sphere that moves */
    BODY_TANK  /* one that is fixed, and cannot be seen through */
} BodyShape;

typedef struct {
    BodyShape shape;
    Vec3 position; /* the middle of its base */
    float radius, height;
    int cell; /* whose list it is in, or -1 */
    int next; /* in that list, or ID_NOBODY */
} Body;

static inline Circle body_outline(const Body *body) {
    return (Circle){vec3_plan(body->position), body->radius};
}

static inline Vec3 body_middle(const Body *body) {
    return vec3_along(body->position, VEC3_UP, body->height / 2);
}

static inline Sphere body_sphere(const Body *body) {
    return (Sphere){vec3_along(body->position, VEC3_UP, body->radius), body->radius};
}

typedef struct {
    Body *list; /* by id */
    int *first; /* of each cell's list, or ID_NOBODY */
    int width, height;
    float widest; /* radius */
    bool has_tanks;
} Bodies;

/* Room for `count` bodies, none of them present yet. */
Bodies bodies_create(const Level *level, int count, Arena *arena);

/* Adds a body, or moves it. A tank is where the level says. */
void bodies_place(Bodies *bodies, int id, ThingKind kind, Vec3 position);
void bodies_place_ball(Bodies *bodies, int id, Sphere sphere);
void bodies_remove(Bodies *bodies, int id);

/* Puts a body back where its position says, first in that cell's list. */
void bodies_return(Bodies *bodies, int id);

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

/* Whether that search would find none. */
bool bodies_are_clear(const Bodies *bodies, Circle area);

typedef struct {
    int id;      /* or ID_NOBODY */
    float share; /* of the way; 1 for nobody */
    Vec3 normal;
} BodyHit;

/* The first body, other than `ignored`, that a line passes within `radius` of. */
BodyHit bodies_cast(const Bodies *bodies, int ignored, Vec3 from, Vec3 to, float radius);

/* Whether a tank lies between two points. Other bodies hide nothing. */
bool bodies_block_sight(const Bodies *bodies, Vec3 from, Vec3 to);

/* One tick of motion_move for a body among its neighbours. One that was removed stays so. */
Motion bodies_move(Bodies *bodies, int id, Mover *mover, Vec2 wish, Surroundings surroundings);
