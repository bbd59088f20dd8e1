#include "render/figure/laser.h"

#include "math/angle.h"

/* Sizes are for each cell of distance from the eye, so the line is as thin on the screen where it
 * passes the player's ear as it is across a hall. */
#define BEAM_WIDTH 0.009f
#define DOT_SIZE 0.06f
#define GLARE_SIZE 0.22f
#define GLARE_DEGREES 9.0f
#define NEAREST 0.1f      /* no part of the line is drawn closer to the eye */
#define PIECE_LENGTH 0.3f /* for each cell of distance, too */
#define NEAREST_DOT 0.6f
#define DIP 0.17f
#define DIP_WITHIN 0.3f /* of the eye */
#define MOST_DIPS 2.0f  /* at the far end, so that it stays above the ground */
enum { MOST_PIECES = 40 };

static const Color beam_color = {1.6f, 0.16f, 0.12f};

static void add_beam(const Poser *poser, Vec3 from, Vec3 to) {
    Vec3 eye = scene_eye(poser->scene), direction = vec3_normalize(vec3_subtract(to, from));
    float left = vec3_distance(from, to);
    for (int piece = 0; piece < MOST_PIECES && left > 0; piece++) {
        float distance = vec3_distance(from, eye);
        float length = min_float(max_float(distance, NEAREST) * PIECE_LENGTH, left);
        Vec3 next = vec3_along(from, direction, length);
        if (distance > NEAREST)
            scene_add_limb(poser->scene, SPRITE_BEAM, 0, from, next, BEAM_WIDTH * distance,
                           scene_shining(beam_color));
        from = next;
        left -= length;
    }
}

/* Seen end on, a line is only a point, so it dazzles instead. */
static void add_glare(const Poser *poser, Vec3 muzzle, Vec3 aim) {
    Vec3 to_eye = vec3_subtract(scene_eye(poser->scene), muzzle);
    float glare = smoothstep(GLARE_DEGREES, 0, angle_between(aim, to_eye));
    if (glare > 0)
        poser_add_halo(poser, muzzle, GLARE_SIZE * sqrtf(vec3_length(to_eye)),
                       color_scale(beam_color, glare));
}

/* A line that met the eye would be only a point, and one level with it would lie along the horizon
 * like a fault in the picture. So those are dipped, to pass under the chin. That leaves the course
 * in the plan, which is what the player must read, as it was. */
static Vec3 dipped_end(const Actor *actor, Vec3 eye) {
    Vec3 end = vec3_along(actor->muzzle, actor->aim, actor->laser_length);
    Vec3 to_eye = vec3_subtract(eye, actor->muzzle);
    float along = vec3_dot(to_eye, actor->aim), miss = vec3_length(vec3_reject(to_eye, actor->aim));
    float dips = smoothstep(DIP, 0, max_float(fabsf(to_eye.z), fabsf(end.z - eye.z)));
    if (along > 0 && along < actor->laser_length + NEAREST_DOT)
        dips = max_float(dips, smoothstep(DIP_WITHIN, 0, miss) *
                                   min_float(actor->laser_length / along, MOST_DIPS));
    return vec3_along(end, VEC3_UP, -DIP * dips);
}

void laser_add(const Poser *poser, const Actor *actor, Vec3 muzzle) {
    Vec3 end = dipped_end(actor, scene_eye(poser->scene));
    float end_distance = vec3_distance(end, scene_eye(poser->scene));
    if (end_distance <= NEAREST_DOT) /* on the player, who is not drawn: run off the picture */
        end = vec3_along(end, actor->aim, end_distance);
    if (vec3_dot(vec3_subtract(end, muzzle), actor->aim) > 0) add_beam(poser, muzzle, end);
    add_glare(poser, muzzle, actor->aim);
    if (end_distance > NEAREST_DOT) poser_add_halo(poser, end, DOT_SIZE * end_distance, beam_color);
}
