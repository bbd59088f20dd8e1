/* Where a tank's sphere is. The simulation and the picture both ask here. */
#pragma once

#include "math/sphere.h"
#include "world/level.h"

#define TANK_CRADLE_HEIGHT 0.08f

/* With no height given it rests on a cradle, which is lower where the ceiling leaves no room. */
static inline Sphere tank_sphere(const Level *level, const Thing *tank) {
    const Cell *cell = level_cell_at(level, vec3_plan(tank->position));
    float spare = cell->sky ? INFINITY : cell->ceiling - tank->position.z - 2 * tank->radius;
    float resting = tank->radius + clamp_float(spare, 0, TANK_CRADLE_HEIGHT);
    float height = isnan(tank->height) ? resting : tank->height;
    return (Sphere){vec3_along(tank->position, VEC3_UP, height), tank->radius};
}
