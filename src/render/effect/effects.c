#include "render/effect/effects.h"

#include "render/effect/beacons.h"
#include "render/effect/bursts.h"
#include "render/effect/courses.h"
#include "render/effect/shots.h"
#include "world/cast.h"
#include "world/ground.h"

#define OWN_SCORCH_SIZE 0.16f
#define HOSTILE_SCORCH_SIZE 0.3f
#define WRECK_SCORCH_SIZE 1.1f
#define EXPLOSION_SCORCH_SIZE 1.6f

enum { SCORCHES_MAX = 48, SCORCHES_FADING = 8 /* the oldest fade before they are replaced */ };

typedef struct {
    Vec3 position, normal;
    float size, spin;
} Scorch;

struct Effects {
    Beacons beacons;
    Particles particles;
    Scorch scorches[SCORCHES_MAX];
    int scorches_made;
};

Effects *effects_create(Arena *arena, const Level *level) {
    Effects *effects = ARENA_NEW(arena, Effects, 1);
    effects->beacons = beacons_find(arena, level);
    return effects;
}

void effects_clear(Effects *effects) { *effects = (Effects){.beacons = effects->beacons}; }

static void scorch(Effects *effects, Vec3 position, Vec3 normal, float size) {
    float spin = random_between(&effects->particles.random, 0, 360);
    effects->scorches[effects->scorches_made++ % SCORCHES_MAX] =
        (Scorch){position, normal, size, spin};
}

static void scorch_ground(Effects *effects, const Level *level, Vec2 point, float size) {
    scorch(effects, ground_point(level, point), ground_normal_of_slope(ground_slope(level, point)),
           size);
}

/* A mark on a door or a body would stay behind when it moved. */
static bool stays_put(HitKind kind) {
    return kind != HIT_NOTHING && kind != HIT_DOOR && kind != HIT_SKY;
}

static void leave_marks(Effects *effects, const Level *level, const Event *event) {
    if (event->type == EVENT_IMPACT && stays_put((HitKind)event->detail))
        scorch(effects, event->position, event->direction,
               event->who == ID_PLAYER ? OWN_SCORCH_SIZE : HOSTILE_SCORCH_SIZE);
    if (event->type == EVENT_DEATH && event->who != ID_PLAYER)
        scorch_ground(effects, level, vec3_plan(event->position),
                      WRECK_SCORCH_SIZE * bursts_machine_scale(event->kind));
    if (event->type == EVENT_EXPLOSION)
        scorch_ground(effects, level, vec3_plan(event->position), EXPLOSION_SCORCH_SIZE);
}

void effects_observe(Effects *effects, const Game *game) {
    particles_tick(&effects->particles, game->level);
    for (const Event *event = game->events; event < game->events + game->event_count; event++) {
        bursts_for_event(&effects->particles, game, event);
        leave_marks(effects, game->level, event);
    }
    bursts_for_wrecks(&effects->particles, game);
    shots_leave_trails(&effects->particles, game);
}

static void add_scorches(const Effects *effects, Scene *scene) {
    for (int age = 0; age < min_int(effects->scorches_made, SCORCHES_MAX); age++) {
        int number = effects->scorches_made - 1 - age;
        const Scorch *mark = &effects->scorches[number % SCORCHES_MAX];
        if (!scene_may_show(scene, mark->position, mark->size)) continue;
        Finish finish = scene_lit(scene, vec3_along(mark->position, mark->normal, mark->size / 2));
        finish.opacity = min_float((float)(SCORCHES_MAX - age) / SCORCHES_FADING, 1);
        scene_add_decal(scene, SPRITE_SCORCH, number % stock_sprites[SPRITE_SCORCH].frames,
                        mark->position, mark->normal, mark->size, mark->spin, finish);
    }
}

void effects_add(const Effects *effects, Scene *scene, const Game *game, float blend) {
    particles_add_light(&effects->particles, scene, blend);
    shots_add(scene, game, blend);
    courses_add(scene, game, blend);
    add_scorches(effects, scene);
    particles_add_cards(&effects->particles, scene, blend);
    beacons_add_spawns(scene, game, blend);
    beacons_add(&effects->beacons, scene, ((float)game->tick + blend) / TICKS_PER_SECOND);
}
