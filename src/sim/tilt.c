#include "sim/tilt.h"

#include "world/ground.h"
#include "world/motion.h"

#define FOOTPRINT_RADIUS 0.2f

/* A ring turned off the axes and the diagonals, which are where creases lie. */
static const Vec2 ring[] = {{0.924f, 0.383f},  {0.383f, 0.924f},   {-0.383f, 0.924f},
                            {-0.924f, 0.383f}, {-0.924f, -0.383f}, {-0.383f, -0.924f},
                            {0.383f, -0.924f}, {0.924f, -0.383f}};

int tilt_probes(const Level *level, Vec3 position, Vec2 probes[TILT_MOST_PROBES]) {
    const float within_reach = MOTION_HIGHEST_STEP + FOOTPRINT_RADIUS * MOTION_STEEPEST_SLOPE;
    int count = 0;
    probes[count++] = vec3_plan(position);
    for (int index = 0; index < COUNT_OF(ring); index++) {
        Vec2 probe = vec2_along(vec3_plan(position), ring[index], FOOTPRINT_RADIUS);
        if (level_cell_at(level, probe)->kind != CELL_WALL &&
            fabsf(ground_height(level, probe) - position.z) <= within_reach)
            probes[count++] = probe;
    }
    return count;
}

Quaternion tilt_of_normal(Vec3 normal) {
    return quaternion_limit(quaternion_from_to(VEC3_UP, normal), TILT_STEEPEST);
}

Quaternion tilt_of_ground(const Level *level, Vec3 position) {
    Vec2 probes[TILT_MOST_PROBES];
    int count = tilt_probes(level, position, probes);
    Vec3 sum = {0};
    for (int index = 0; index < count; index++)
        sum = vec3_add(sum, ground_normal_of_slope(ground_slope(level, probes[index])));
    return tilt_of_normal(vec3_normalize(sum));
}
