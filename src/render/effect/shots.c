#include "render/effect/shots.h"

#include "render/effect/courses.h"
#include "render/effect/palette.h"

#define TRACER_START 0.5f /* from the eye */
#define TRACER_WIDTH 0.016f
#define TRACER_SECONDS 0.11f
#define LIGHT_SHARE 0.6f
#define GHOST_SHARE 0.9f /* of its colour, when it is seen through the pillar that it wraps */
#define CORE_SHARE 0.4f
#define WIDEST_SEEN 0.45f  /* for each cell of distance, so that a near bolt does not blind */
#define CORONA_SPIN 400.0f /* degrees for each cell flown */

typedef struct {
    Color color;
    float size, light_range;
    float trail_width, trail_seconds;
    bool corona;
} BoltLook;

static const BoltLook looks[BOLT_KIND_COUNT] = {
    [BOLT_DART] = {GLOW_HARM, 0.3f, 1.7f, 0.07f, 0.3f, false},
    [BOLT_ORB] = {GLOW_ORB, 0.5f, 2.1f, 0.11f, 1.2f, true},
    [BOLT_SLING] = {{0.15f, 0.8f, 1}, 0.34f, 2, 0.07f, 0.7f, true},
};

static const Color tracer_color = {0.8f, 1.15f, 1.25f};

/* Where it is shown, `blend` of the way through the last tick. */
static Vec3 bolt_place(const Bolt *bolt, float blend) {
    float distance = max_float(bolt->flown - (1 - blend) * bolt->speed * SECONDS_PER_TICK, 0);
    return bolt->owner == ID_PLAYER ? courses_from_weapon(&bolt->course, distance)
                                    : wrap_point(&bolt->course, distance);
}

static void leave_trail(Particles *particles, const Bolt *bolt) {
    const BoltLook *look = &looks[bolt->kind];
    Vec3 from = bolt_place(bolt, 0), to = bolt_place(bolt, 1);
    Burst trail = {PARTICLE_TRAIL, .size = look->trail_width, .seconds = look->trail_seconds,
                   .color = look->color};
    particles_line(particles, &trail, from, to);
}

/* Every weapon but the sling hits in the tick that it fires. */
static void leave_tracers(Particles *particles, const Game *game) {
    const Player *player = &game->player;
    if (player->ticks_since_shot > 0 || player->weapon == WEAPON_SLING) return;
    const Burst tracer = {PARTICLE_TRACER, .size = TRACER_WIDTH, .seconds = TRACER_SECONDS,
                          .color = tracer_color};
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        if (event->type != EVENT_IMPACT || event->who != ID_PLAYER) continue;
        Vec3 line = vec3_subtract(event->position, player_eye(player));
        Course course = wrap_straight(player_eye(player), vec3_normalize(line), vec3_length(line));
        if (course.length > 2 * TRACER_START)
            particles_line(particles, &tracer, courses_from_weapon(&course, TRACER_START),
                           event->position);
    }
}

void shots_leave_trails(Particles *particles, const Game *game) {
    for (const Bolt *bolt = game->bolts; bolt < game->bolts + game->bolt_count; bolt++)
        leave_trail(particles, bolt);
    leave_tracers(particles, game);
}

static void add_ghost(Scene *scene, const Bolt *bolt, Vec3 place, float size) {
    float share = courses_share_in_front(&bolt->course, scene_eye(scene), place);
    if (share < 1)
        scene_add_puff(scene, SPRITE_HALO, 0, vec3_lerp(scene_eye(scene), place, share),
                       size * share, 0,
                       scene_shining(color_scale(looks[bolt->kind].color, GHOST_SHARE)));
}

static void add_bolt(Scene *scene, const Bolt *bolt, float blend) {
    const BoltLook *look = &looks[bolt->kind];
    Vec3 place = bolt_place(bolt, blend);
    float size = min_float(look->size, WIDEST_SEEN * vec3_distance(place, scene_eye(scene)));
    Finish glow = scene_shining(color_scale(look->color, 1.5f));
    scene_add_light(scene, place, color_scale(look->color, LIGHT_SHARE), look->light_range);
    scene_add_puff(scene, SPRITE_HALO, 0, place, size, 0, glow);
    add_ghost(scene, bolt, place, size);
    if (look->corona)
        scene_add_puff(scene, SPRITE_FLASH,
                       bolt->ticks_left / 3 % stock_sprites[SPRITE_FLASH].frames, place,
                       size * (1 - CORE_SHARE), bolt->flown * CORONA_SPIN, glow);
    scene_add_puff(scene, SPRITE_HALO, 0, place, size * CORE_SHARE, 0,
                   scene_shining(color_grey(2)));
}

void shots_add(Scene *scene, const Game *game, float blend) {
    for (const Bolt *bolt = game->bolts; bolt < game->bolts + game->bolt_count; bolt++)
        add_bolt(scene, bolt, blend);
}
