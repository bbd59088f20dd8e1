#include "bake/sprite/mottle.h"

#include "base/random.h"

static float at_corner(int x, int y, int z) {
    Random random = {(uint64_t)(uint16_t)x << 32 | (uint64_t)(uint16_t)y << 16 | (uint16_t)z};
    return random_between(&random, 0, 1);
}

static float on_level(int x, int y, int z, Vec3 share) {
    return lerp(lerp(at_corner(x, y, z), at_corner(x + 1, y, z), share.x),
                lerp(at_corner(x, y + 1, z), at_corner(x + 1, y + 1, z), share.x), share.y);
}

float mottle(Vec3 point) {
    int x = floor_to_int(point.x), y = floor_to_int(point.y), z = floor_to_int(point.z);
    Vec3 share = vec3(smoothstep(0, 1, point.x - (float)x), smoothstep(0, 1, point.y - (float)y),
                      smoothstep(0, 1, point.z - (float)z));
    return lerp(on_level(x, y, z, share), on_level(x, y, z + 1, share), share.z);
}

float mottle_layered(Vec3 point, int layers) {
    float sum = 0, total = 0, weight = 1;
    for (int layer = 0; layer < layers; layer++) {
        sum += weight * mottle(point);
        total += weight;
        weight /= 2;
        /* Each layer is turned as well as shrunk, so that their grids do not line up. */
        point = vec3(1.6f * point.x + 1.2f * point.y, 1.6f * point.y - 1.2f * point.x, 2 * point.z);
    }
    return sum / total;
}
