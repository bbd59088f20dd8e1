#include "render/camera.h"

#include "math/angle.h"

static float tangent_of(float degrees) {
    Vec2 direction = angle_direction(degrees);
    return direction.y / direction.x;
}

Camera camera_create(Vec3 eye, float facing, float pitch, float field_of_view, int width,
                     int height) {
    float width_at_16_by_9 = (float)height * 16 / 9;
    float focal = width_at_16_by_9 / 2 / tangent_of(field_of_view / 2);
    Vec2 ahead = angle_direction(facing);
    return (Camera){.eye = eye,
                    .ahead = ahead,
                    .right = vec2_right(ahead),
                    .focal = focal,
                    .horizon = (float)height / 2 + focal * tangent_of(pitch),
                    .width = width,
                    .height = height};
}
