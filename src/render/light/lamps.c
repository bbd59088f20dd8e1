#include "render/light/lamps.h"

#include "math/angle.h"
#include "world/cast.h"
#include "world/ground.h"

#include <string.h>

#define LAMP_RADIUS 0.16f
#define LAMP_BRIGHTNESS 1.6f
/* The share of its range at which spreading has halved the light. */
#define LAMP_HALF_DISTANCE 0.6f
#define LAMP_SHRINK 0.9f      /* keeps its rim off a wall that it would just touch */
#define LAMP_EDGE_SHARPNESS 4 /* light fades over 1 / this of a cosine, where it is cut off */
#define LAMP_WRAP 0.35f       /* light on a surface that it only grazes: a stand-in for bounces */
#define LAMP_UPWARD 0.55f     /* its shade holds back the rest */

/* Where the panorama has it, but higher, or no light would get over a yard's walls. */
#define SUN_FACING 160.0f
#define SUN_PITCH 24.0f
#define SUN_RADIUS 0.035f /* at a distance of one cell */
static const Color SUN_COLOR = {0.95f, 0.52f, 0.22f};

static const Color EXIT_COLOR = {0.1f, 0.62f, 0.28f};
#define EXIT_RANGE 2.6f
#define EXIT_LAMP_HEIGHT 0.45f

enum { RIM_RAYS = 6 };

/* A lamp close to a wall is made smaller, so that no part of it is inside the wall. */
static float free_radius(const Level *level, Vec3 position) {
    float share = 1;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        Vec3 rim = vec3_along(position, vec3_at(edge_direction(edge), 0), LAMP_RADIUS);
        share = min_float(share, cast_line(level, NULL, position, rim).share);
    }
    return LAMP_RADIUS * share * LAMP_SHRINK;
}

static Lamp lamp_at(const Level *level, Vec3 position, Color color, float range, float flicker) {
    return (Lamp){position, color, range, free_radius(level, position), flicker, false};
}

Lamp *lamps_gather(const Level *level, Arena *arena, int *count) {
    int exits = 0;
    for (int index = 0; index < level_cell_count(level); index++)
        exits += level->cells[index].kind == CELL_EXIT;
    Lamp *lamps = ARENA_NEW(arena, Lamp, level->thing_count + exits + 1), *next = lamps;
    if (level->has_sky)
        *next++ =
            (Lamp){angle_aim(SUN_FACING, SUN_PITCH), SUN_COLOR, INFINITY, SUN_RADIUS, 0, true};
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->kind != THING_LIGHT) continue;
        Color color = color_scale(thing->lamp.color, thing->lamp.strength * LAMP_BRIGHTNESS);
        *next++ = lamp_at(level, thing->position, color, thing->lamp.range, thing->lamp.flicker);
    }
    for (int index = 0; index < level->width * level->height; index++) {
        Vec2 center = vec2((float)(index % level->width) + 0.5f,
                           floorf((float)index / (float)level->width) + 0.5f);
        if (level_cell_at(level, center)->kind != CELL_EXIT) continue;
        Vec3 position = vec3_at(center, ground_height(level, center) + EXIT_LAMP_HEIGHT);
        *next++ = lamp_at(level, position, EXIT_COLOR, EXIT_RANGE, 0);
    }
    *count = (int)(next - lamps);
    return lamps;
}

/* The light that would arrive with nothing in the way. */
static float unshadowed(const Lamp *lamp, const Sample *sample) {
    if (lamp->is_sun) return max_float(vec3_dot(sample->normal, lamp->position), 0);
    Vec3 toward = vec3_subtract(lamp->position, sample->point);
    float distance_squared = vec3_dot(toward, toward),
          spent = distance_squared / square(lamp->range);
    if (spent >= 1) return 0;
    toward = vec3_scale(toward, 1 / sqrtf(distance_squared + 1e-6f));
    float facing = vec3_dot(sample->normal, toward);
    /* Nearly the inverse square, brought smoothly to nothing at the end of the range. */
    float falloff = (1 - spent) * sqrtf(1 - spent) / (1 + spent / square(LAMP_HALF_DISTANCE));
    float shade = lerp(1, LAMP_UPWARD, clamp_float(-LAMP_EDGE_SHARPNESS * toward.z, 0, 1));
    return falloff * shade * clamp_float(lerp(facing, 1, LAMP_WRAP), 0, 1) *
           clamp_float(1 + LAMP_EDGE_SHARPNESS * facing, 0, 1);
}

/* Whether a sample sees the point `across` (-1 to 1) the lamp's width. */
static bool sees(const Lamp *lamp, const Level *level, Vec3 point, float across) {
    Vec3 toward = lamp->is_sun ? lamp->position : vec3_subtract(lamp->position, point);
    Vec3 sideways = vec3_at(vec2_right(vec2_normalize(vec3_plan(toward))), 0);
    toward = vec3_along(toward, sideways, across * lamp->radius);
    if (!lamp->is_sun) return cast_is_clear(level, NULL, point, vec3_add(point, toward));
    float past_the_roofs = (level->sky_height + 1 - point.z) / toward.z;
    return cast_line(level, NULL, point, vec3_along(point, toward, past_the_roofs)).kind == HIT_SKY;
}

static float visibility(const Lamp *lamp, const Level *level, Vec3 point) {
    bool left = sees(lamp, level, point, -1);
    if (left == sees(lamp, level, point, 1)) return left ? 1 : 0;
    float lit = 0, dark = 1; /* halve the stretch that holds the shadow's edge, from the lit end */
    for (int ray = 2; ray < RIM_RAYS; ray++) {
        float middle = (lit + dark) / 2, across = left ? 2 * middle - 1 : 1 - 2 * middle;
        *(sees(lamp, level, point, across) ? &lit : &dark) = middle;
    }
    return smoothstep(0, 1, (lit + dark) / 2);
}

/* Rays are dear, and most of a patch is all lit or all dark. So every other sample is measured
 * first, and those between are measured only where their neighbours disagree. */
static float visibility_between(const Lamp *lamp, const Level *level, const Surface *surface,
                                const float *seen, int across, int down) {
    const float *here = &seen[down * surface->columns + across];
    int sideways = across % 2, upward = down % 2 * surface->columns;
    float corner = here[-sideways - upward];
    bool agree = corner == here[sideways - upward] && corner == here[upward - sideways] &&
                 corner == here[upward + sideways];
    if (agree && (corner == 0 || corner == 1)) return corner;
    return visibility(lamp, level, surface->samples[here - seen].point);
}

bool lamp_shine(const Lamp *lamp, const Level *level, const Surface *surface, float *shares) {
    int count = surface->columns * surface->rows;
    float total = 0, seen[SURFACE_MAX_SAMPLES];
    for (int index = 0; index < count; index++)
        total += shares[index] = unshadowed(lamp, &surface->samples[index]);
    if (total == 0) return false;
    memset(seen, 0, (size_t)count * sizeof *seen);
    for (int down = 0; down < surface->rows; down += 2)
        for (int across = 0; across < surface->columns; across += 2) {
            int index = down * surface->columns + across;
            seen[index] = visibility(lamp, level, surface->samples[index].point);
        }
    for (int down = 0, index = 0; down < surface->rows; down++)
        for (int across = 0; across < surface->columns; across++, index++) {
            if (shares[index] == 0) continue;
            bool measured = across % 2 == 0 && down % 2 == 0;
            shares[index] *= measured
                                 ? seen[index]
                                 : visibility_between(lamp, level, surface, seen, across, down);
        }
    return true;
}
