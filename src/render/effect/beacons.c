#include "render/effect/beacons.h"

#include "base/random.h"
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

#define SPAWN_WIDTH 0.9f
#define SPAWN_GLOW 1.0f
#define SPAWN_SHAFT_HEIGHT 2.2f
enum { SPAWN_RINGS = 3 };

#define HAZARD_GLOW_WIDTH 1.9f
#define HAZARD_GLOW_HEIGHT 0.36f /* half of it is under the ground */
#define HAZARD_GLOW 0.55f
#define EMBER_SIZE 0.07f
#define EMBER_RISE 0.6f
#define EMBER_SECONDS 1.6f
#define EMBER_COLOR ((Color){2, 0.55f, 0.3f})
enum { HAZARD_REACH = 8 /* cells from the eye */, EMBERS_A_CELL = 2 };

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
    float level = lamp->lamp.flicker > 0 && !scene_is_steady(scene)
                      ? lerp(1, flicker_level(lamp->position, seconds), lamp->lamp.flicker)
                      : 1;
    Vec3 toward_eye = vec3_subtract(scene_eye(scene), lamp->position);
    float brightness = HALO_BRIGHTNESS * level * min_float(lamp->lamp.strength, 1.5f) *
                       smoothstep(0.3f, 1, vec3_length(toward_eye));
    scene_add_puff(scene, SPRITE_HALO, 0,
                   vec3_along(lamp->position, vec3_normalize(toward_eye), HALO_AHEAD), HALO_SIZE, 0,
                   scene_shining(color_scale(lamp->lamp.color, brightness)));
}

/* A spark's picture, upside down, is a shaft that is bright at its foot. */
static void add_shaft(Scene *scene, Vec3 foot, float width, float height, Color color) {
    scene_add_limb(scene, SPRITE_SPARK, 0, vec3_along(foot, VEC3_UP, height),
                   vec3_along(foot, VEC3_UP, -0.2f * height), 2 * width, scene_shining(color));
}

static void add_ring(Scene *scene, Vec3 foot, float width, float height, Color color) {
    scene_add_panel(scene, SPRITE_RING, 0, vec3_add(foot, vec3(-width / 2, -width / 2, height)),
                    vec3(width, 0, 0), vec3(0, width, 0), scene_shining(color));
}

static void add_exit(const Level *level, Vec3 foot, Scene *scene, float seconds) {
    if (!scene_may_show(scene, foot, EXIT_WIDTH)) return;
    const Cell *cell = level_cell_at(level, vec3_plan(foot));
    float height =
        cell->sky ? EXIT_MOST_HEIGHT : min_float(cell->ceiling - foot.z, EXIT_MOST_HEIGHT);
    float presence =
        smoothstep(0.3f, 1.2f, vec2_distance(vec3_plan(foot), vec3_plan(scene_eye(scene))));
    Color color = color_scale((Color)GLOW_EXIT, presence);
    add_shaft(scene, foot, EXIT_WIDTH, height, color_scale(color, 0.4f));
    for (int ring = 0; ring < EXIT_RINGS; ring++) {
        float phase = fmodf(seconds / EXIT_RING_SECONDS + (float)ring / EXIT_RINGS, 1);
        add_ring(scene, foot, EXIT_WIDTH, phase * EXIT_RING_RISE,
                 color_scale(color, smoothstep(0, 0.1f, phase) * (1 - phase)));
    }
}

/* Each rises again and again from its own spot, so nothing need be remembered. */
static void add_embers(const Level *level, int column, int row, Scene *scene, float seconds,
                       float strength) {
    Random random = {(uint64_t)row * LEVEL_MAX_SIDE + (uint64_t)column};
    for (int ember = 0; ember < EMBERS_A_CELL; ember++) {
        float x = (float)column + random_between(&random, 0, 1);
        float y = (float)row + random_between(&random, 0, 1);
        float phase = fmodf(seconds / EMBER_SECONDS + random_between(&random, 0, 1), 1);
        Vec3 place = vec3_along(ground_point(level, vec2(x, y)), VEC3_UP, phase * EMBER_RISE);
        scene_add_puff(scene, SPRITE_HALO, 0, place, EMBER_SIZE, 0,
                       scene_shining(color_scale(EMBER_COLOR, strength * (1 - square(phase)))));
    }
}

/* A low red glow stands along each side that safe ground touches. */
static void add_hazard_rim(const Level *level, Vec3 middle, Scene *scene, float strength) {
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Vec2 side = edge_direction(edge);
        const Cell *next = level_cell_at(level, vec2_add(vec3_plan(middle), side));
        if (next->harm || next->kind == CELL_WALL) continue;
        Vec3 across = vec3_at(vec2_scale(vec2_right(side), HAZARD_GLOW_WIDTH), 0);
        Vec3 rim = ground_point(level, vec2_along(vec3_plan(middle), side, 0.48f));
        Vec3 down = vec3(0, 0, -HAZARD_GLOW_HEIGHT);
        scene_add_panel(scene, SPRITE_HALO, 0, vec3_along(rim, vec3_add(across, down), -0.5f),
                        across, down,
                        scene_shining(color_scale((Color)GLOW_HARM, HAZARD_GLOW * strength)));
    }
}

static void add_hazards(const Level *level, Scene *scene, float seconds) {
    Vec2 eye = vec3_plan(scene_eye(scene));
    int eye_column = floor_to_int(eye.x), eye_row = floor_to_int(eye.y);
    for (int row = eye_row - HAZARD_REACH; row <= eye_row + HAZARD_REACH; row++)
        for (int column = eye_column - HAZARD_REACH; column <= eye_column + HAZARD_REACH;
             column++) {
            if (!level_cell(level, column, row)->harm) continue;
            Vec3 middle = ground_point(level, cell_center(column, row));
            float strength = smoothstep(HAZARD_REACH, 0.7f * HAZARD_REACH,
                                        vec2_distance(eye, vec3_plan(middle)));
            if (strength == 0 || !scene_may_show(scene, middle, 1)) continue;
            add_embers(level, column, row, scene, seconds, strength);
            add_hazard_rim(level, middle, scene, strength);
        }
}

void beacons_add(const Beacons *beacons, Scene *scene, float seconds) {
    const Level *level = beacons->level;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_LIGHT && thing->lamp.fixture) add_halo(thing, scene, seconds);
    for (int index = 0; index < beacons->exit_count; index++)
        add_exit(level, beacons->exits[index], scene, seconds);
    add_hazards(level, scene, seconds);
}

/* The shaft swells and the rings close in, until the machine is there. */
static void add_inbound(Scene *scene, Vec3 foot, float progress) {
    Color color = color_scale((Color)GLOW_HARM, SPAWN_GLOW * (0.5f + progress));
    add_shaft(scene, foot, SPAWN_WIDTH * lerp(0.4f, 1, progress), SPAWN_SHAFT_HEIGHT, color);
    for (int ring = 1; ring <= SPAWN_RINGS; ring++)
        add_ring(scene, foot, SPAWN_WIDTH,
                 SPAWN_SHAFT_HEIGHT * (1 - progress) * (float)ring / SPAWN_RINGS, color);
}

void beacons_add_spawns(Scene *scene, const Game *game, float blend) {
    const Waves *waves = &game->waves;
    for (int index = 0; index < waves->spawn_count; index++) {
        Vec3 foot = waves->spawns[index]->position;
        Vec3 up = ground_normal_of_slope(ground_slope(game->level, vec3_plan(foot)));
        scene_add_decal(scene, SPRITE_RING, 0, foot, up, SPAWN_WIDTH, 0,
                        scene_shining(color_scale((Color)GLOW_HARM, SPAWN_GLOW)));
    }
    if (waves->inbound_ticks > 0 && game->outcome == OUTCOME_PLAYING)
        add_inbound(scene, waves->spawns[waves->inbound_spawn]->position,
                    max_float(1 - ((float)waves->inbound_ticks - blend) / WAVES_ANNOUNCE_TICKS, 0));
}
