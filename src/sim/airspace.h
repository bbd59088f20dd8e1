/* Where a flying sphere may be. Everything solid has a nearest point, and the sphere keeps its
 * radius from the nearest of all: a move is made, then pushed back out, and so slides. Under open
 * sky the tops of the walls count as a ceiling, so that nothing flies out of the level. */
#pragma once

#include "sim/game.h"

typedef struct {
    int id;        /* of its own body */
    Sphere sphere; /* under half a cell in radius */
    bool is_wreck; /* which of all bodies meets only tanks */
} Flyer;

/* Whether it would touch nothing there. */
bool airspace_fits(const Game *game, Flyer flyer, Vec3 center);

typedef struct {
    Vec3 center;
    int door; /* the index of one that it pushed against, or -1 */
} AirMove;

/* Moves by as much of `wish`, which is shorter than its radius, as is allowed. */
AirMove airspace_move(const Game *game, Flyer flyer, Vec3 wish);

/* From the ground to the ceiling. */
float airspace_headroom(const Level *level, Vec2 point);
