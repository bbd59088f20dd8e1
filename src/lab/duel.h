/* The `tangents` lesson's scene: a shooter, a target, and cover between them. The lesson works it
 * out with the game's own aiming, and this draws it, from above and in 3D. */
#pragma once

#include "lab/sheet.h"
#include "math/tangent.h"

#define DUEL_YARD ((Box){0, 0, 8, 8})
#define DUEL_PILLAR_HEIGHT 2.5f
#define INK_SHOOTER INK_DANGER
#define INK_TARGET INK_CYAN

typedef struct {
    Vec3 muzzle;
    Sphere cover; /* a pillar has its outline from above */
    bool is_tank;
    Circle target;

    bool fires;
    bool hits;
    Vec3 end;    /* of the shot */
    float flown; /* the share of the way there that the bolt has come */
} Duel;

static inline Circle duel_outline(const Duel *duel) {
    return (Circle){vec3_plan(duel->cover.center), duel->cover.radius};
}

/* What the muzzle cannot see, and within that, where a target is out of every bolt's way. */
void duel_draw_shadow(const Duel *duel, const Sketch *top);

/* The right triangle of math/tangent.h, and the circle that finds its corner. */
void duel_draw_construction(const Duel *duel, const Sketch *top);

void duel_draw_above(const Duel *duel, const Sketch *top);
void duel_draw_solid(const Duel *duel, const Sketch *wire);
