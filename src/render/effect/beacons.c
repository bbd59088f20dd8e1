#include "render/effect/beacons.h"

#include "render/effect/palette.h"
#include "render/light/flicker.h"
#include "world/ground.h"

#define HALO_SIZE 0.62f
#define HALO_BRIGHTNESS 0.6f
#define HALO_AHEAD 0.1f /* toward the eye, so that it lies over the fixture */

#define EXIT_WIDTH 0.8f
#define EXIT_MOST_HEIGHT 6.0f
#define EXIT_RING_RISE 0.95f
#define EXIT_RING_SECONDS 2.4f
enum { EXIT_RINGS = 3 };

Beacons beacons_find(Arena *arena, const Level *level) {
    Beacons beacons = {.level = level};
    int capacity = 0;
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++) {
            if (level_cell(level, column, row)->kind != CELL_EXIT) continue;
            Vec2 center = cell_center(column, row);
            beacons.exits =
                arena_grow(arena, beacons.exits, beacons.exit_count, &capacity, sizeof(Vec3));
            beacons.exits[beacons.exit_count++] = ground_point(level, center);
        }
    return beacons;
}

static void add_halo(const Thing *lamp, Scene *scene, float seconds) {
    if (!scene_may_show(scene, lamp->position, HALO_SIZE)) return;
    float level = lamp->lamp.flicker > 0
                      ? lerp(1, flicker_level(lamp->position, seconds), lamp->lamp.flicker)
                      : 1;
    Vec3 toward_eye = vec3_subtract(scene_eye(scene), lamp->position);
    float brightness = HALO_BRIGHTNESS * level * min_float(lamp->lamp.strength, 1.5f) *
                       smoothstep(0.3f, 1, vec3_length(toward_eye));
    scene_add_puff(scene, SPRITE_HALO, 0,
                   vec3_along(lamp->position, vec3_normalize(toward_eye), HALO_AHEAD), HALO_SIZE, 0,
                   scene_shining(color_scale(lamp->lamp.color, brightness)));
}

static void add_exit(const Level *level, Vec3 foot, Scene *scene, float seconds) {
    if (!scene_may_show(scene, foot, EXIT_WIDTH)) return;
    const Cell *cell = level_cell_at(level, vec3_plan(foot));
    float height =
        cell->sky ? EXIT_MOST_HEIGHT : min_float(cell->ceiling - foot.z, EXIT_MOST_HEIGHT);
    float presence =
        smoothstep(0.3f, 1.2f, vec2_distance(vec3_plan(foot), vec3_plan(scene_eye(scene))));
    Color color = color_scale((Color)GLOW_EXIT, presence);
    /* A spark's picture, upside down, is a shaft that is bright at its foot. */
    scene_add_limb(scene, SPRITE_SPARK, 0, vec3_along(foot, VEC3_UP, height),
                   vec3_along(foot, VEC3_UP, -0.2f * height), 2 * EXIT_WIDTH,
                   scene_shining(color_scale(color, 0.4f)));
    for (int ring = 0; ring < EXIT_RINGS; ring++) {
        float phase = fmodf(seconds / EXIT_RING_SECONDS + (float)ring / EXIT_RINGS, 1);
        Vec3 corner =
            vec3_add(foot, vec3(-EXIT_WIDTH / 2, -EXIT_WIDTH / 2, phase * EXIT_RING_RISE));
        scene_add_panel(
            scene, SPRITE_RING, 0, corner, vec3(EXIT_WIDTH, 0, 0), vec3(0, EXIT_WIDTH, 0),
            scene_shining(color_scale(color, smoothstep(0, 0.1f, phase) * (1 - phase))));
    }
}

void beacons_add(const Beacons *beacons, Scene *scene, float seconds) {
    const Level *level = beacons->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_LIGHT && thing->lamp.fixture) add_halo(thing, scene, seconds);
    for (int index = 0; index < beacons->exit_count; index++)
        add_exit(level, beacons->exits[index], scene, seconds);
}
