#include "render/face.h"

#include "math/angle.h"

/* A face seen at a glancing angle squeezes more of its texture into each pixel across. */
static float stretch_of(float ray_toward_face) {
    return 1 / max_float(fabsf(ray_toward_face), 1e-3f);
}

/* `along` grows east or south. Seen from the north or the east that is leftward, so it is turned
 * round there, or the texture would be mirrored on two of a wall's four sides. */
static Face flat_face(Vec2 ray, bool across_x, float depth, float along, const Patch *patch) {
    bool grows_rightward = across_x ? ray.x > 0 : ray.y < 0;
    along = clamp_float(along, 1e-4f, 1 - 1e-4f);
    return (Face){.depth = max_float(depth, LEAST_DEPTH),
                  .u = grows_rightward ? along : 1 - along,
                  .stretch = stretch_of(across_x ? ray.x : ray.y),
                  .patch = patch,
                  .along = along};
}

Face face_of_edge(const TraceInput *input, const Walk *walk, const Cell *from) {
    Vec2 ray = walk->direction, within = walk_within(walk, walk->enter);
    Edge edge = walk->crossed_x ? (ray.x > 0 ? EDGE_EAST : EDGE_WEST)
                                : (ray.y > 0 ? EDGE_SOUTH : EDGE_NORTH);
    const Patch *patch = lightmap_edge_patch(input->lightmap, input->level, from, edge);
    return flat_face(ray, walk->crossed_x, walk->enter, walk->crossed_x ? within.y : within.x,
                     patch);
}

Face face_of_door(const TraceInput *input, const Walk *walk, float depth, float along) {
    int index = walk->cell->door;
    const Door *door = &input->level->doors[index];
    bool across_x = !door->along_x;
    bool from_high_side = (across_x ? walk->direction.x : walk->direction.y) < 0;
    const Patch *patch = &input->lightmap->door_patches[2 * index + from_high_side];
    Face face = flat_face(walk->direction, across_x, depth, along, patch);
    if (!door->is_push_wall) face.anchor = patch->bottom;
    /* The light does not slide. */
    face.along = max_float(along - door_slide(door, input->door_openings[index]), 0);
    return face;
}

/* The texture goes round a whole number of times, so that it has no seam. */
Face face_of_pillar(const TraceInput *input, Vec2 ray, float depth, const Pillar *pillar) {
    Circle circle = pillar->circle;
    Vec2 outward =
        vec2_subtract(vec2_along(vec3_plan(input->camera->eye), ray, depth), circle.center);
    float degrees = angle_of(outward), turns = degrees / 360 + (degrees < 0 ? 1.0f : 0.0f);
    float girth = 2 * PI * circle.radius, repeats = (float)max_int(1, (int)(girth + 0.5f));
    return (Face){.depth = max_float(depth, LEAST_DEPTH),
                  .u = (1 - turns) * repeats,
                  .stretch = stretch_of(vec2_dot(ray, outward) / circle.radius) * repeats / girth,
                  .patch = &input->lightmap->pillar_patches[pillar - input->level->pillars],
                  .along = turns};
}
