#include "math/angle.h"

/* Taylor's series, nested. Within 45 degrees of zero these terms are exact to a float's last bit.
 */
static Vec2 direction_near_zero(double radians) {
    double squared = radians * radians, cosine = 1, sine = 1;
#pragma GCC unroll 10 /* so that the fractions are worked out by the compiler */
    for (int power = 10; power > 0; power -= 2) {
        cosine = 1 - cosine * squared * (1.0 / (power * (power - 1)));
        sine = 1 - sine * squared * (1.0 / (power * (power + 1)));
    }
    return vec2((float)cosine, (float)(sine * radians));
}

Vec2 angle_direction(float degrees) {
    float turned = fabsf(degrees) < 720 ? degrees : angle_wrap(degrees);
    int quarters = floor_to_int(turned / 90 + 0.5f);
    Vec2 near = direction_near_zero((turned - 90.0 * quarters) * (3.14159265358979323846 / 180));
    switch ((unsigned)quarters % 4) {
    case 0: return near;
    case 1: return vec2(-near.y, near.x);
    case 2: return vec2(-near.x, -near.y);
    default: return vec2(near.y, -near.x);
    }
}

/* For slopes from 0 to 1. Halving the angle first makes the series converge quickly. */
static double degrees_of_slope(double slope) {
    double half = slope / (1 + sqrt(1 + slope * slope)), sum = 0;
#pragma GCC unroll 10 /* so that the fractions are worked out by the compiler */
    for (int power = 19; power > 0; power -= 2) sum = 1.0 / power - sum * half * half;
    return 2 * half * sum * (180 / 3.14159265358979323846);
}

float angle_of(Vec2 direction) {
    double across = fabsf(direction.x), down = fabsf(direction.y);
    if (across == 0 && down == 0) return 0;
    double degrees =
        down <= across ? degrees_of_slope(down / across) : 90 - degrees_of_slope(across / down);
    if (direction.x < 0) degrees = 180 - degrees;
    return (float)(direction.y < 0 ? -degrees : degrees);
}

float angle_between(Vec3 a, Vec3 b) {
    return angle_of(vec2(vec3_dot(a, b), vec3_length(vec3_cross(a, b))));
}

float angle_wrap(float degrees) {
    float wrapped = fmodf(degrees, 360); /* exact, so the same everywhere */
    if (wrapped < 0) wrapped += 360;
    return wrapped > 0 && wrapped < 360 ? wrapped : 0;
}

float angle_difference(float from, float to) {
    float turn = fmodf(to - from, 360);
    return turn > 180 ? turn - 360 : turn < -180 ? turn + 360 : turn;
}

Vec3 angle_aim(float facing, float pitch) {
    Vec2 rise = angle_direction(pitch);
    return vec3_at(vec2_scale(angle_direction(facing), rise.x), rise.y);
}
