#include "render/light/bake.h"

#include "render/light/ambient.h"
#include "render/light/flicker.h"

/* Ground starts to show its steep texture at one slope, and shows only that at the other. */
#define STEEP_FROM 0.3f
#define STEEP_FULLY 0.55f
#define LAMP_OCCLUSION                                                                             \
    0.6f          /* how much corners darken a lamp's light; ambient light takes it all            \
                   */
#define KNEE 1.1f /* brighter light is eased toward the most that a sample can hold */

/* Bounds on the work that a crowd of lamps can cause. Past them, the farthest lamps are left out of
 * a patch, and the last flickering ones burn steadily. */
enum { MOST_LAMPS_ON_A_PATCH = 16, MOST_FLICKERING = 256 };

typedef struct {
    int lamp; /* in lightmap->flickering */
    FlickeringSample sample;
} FlickerNote;

/* What one thread works with. */
typedef struct {
    Arena arena;
    Surface surface;
    Color light[SURFACE_MAX_SAMPLES];
    float shares[SURFACE_MAX_SAMPLES];
    int *nearby; /* the lamps that may reach the row of cells, or the pillar, in hand */
    int nearby_count;
    FlickerNote *notes;
    int note_count, note_capacity;
} Bench;

typedef struct {
    Lightmap *lightmap;
    const Level *level;
    Ambient ambient;
    Lamp *lamps;
    int *flickering_index; /* for each lamp; -1 if it is steady */
    int lamp_count;
    Bench *benches;
} Bake;

static float ease_channel(float light) {
    const float room = 255.0f / LIGHTMAP_FULL - KNEE;
    return light < KNEE ? light : KNEE + room * (light - KNEE) / (light - KNEE + room);
}

static uint32_t pack_sample(const Surface *surface, const Sample *sample, Color light) {
    uint32_t packed = lightmap_pack(
        (Color){ease_channel(light.red), ease_channel(light.green), ease_channel(light.blue)});
    if (!surface->is_ground || sample->normal.z == 1) return packed;
    float slope = vec2_length(vec3_plan(sample->normal)) / sample->normal.z;
    return packed | color_channel_to_byte(smoothstep(STEEP_FROM, STEEP_FULLY, slope)) << 24;
}

static uint32_t image_index(const Bake *bake, const Surface *surface, int index) {
    return (uint32_t)((surface->t + index / surface->columns) * bake->lightmap->samples.stride +
                      surface->s + index % surface->columns);
}

static void add_lamp(const Bake *bake, Bench *bench, int lamp_index) {
    const Lamp *lamp = &bake->lamps[lamp_index];
    const Surface *surface = &bench->surface;
    if (!lamp_shine(lamp, bake->level, surface, bench->shares)) return;
    int flickering = bake->flickering_index[lamp_index];
    float unsteady = flickering < 0 ? 0 : lamp->flicker;
    for (int index = 0; index < surface->columns * surface->rows; index++) {
        float share =
            bench->shares[index] * lerp(1, surface->samples[index].openness, LAMP_OCCLUSION);
        bench->light[index] =
            color_add(bench->light[index], color_scale(lamp->color, share * (1 - unsteady)));
        uint32_t added =
            unsteady > 0 ? lightmap_pack(color_scale(lamp->color, share * unsteady)) : 0;
        if (added == 0) continue;
        bench->notes = arena_grow(&bench->arena, bench->notes, bench->note_count,
                                  &bench->note_capacity, sizeof(FlickerNote));
        bench->notes[bench->note_count++] =
            (FlickerNote){flickering, {image_index(bake, surface, index), 0, added}};
    }
}

/* How far into its range a lamp's light has come when it gets to the area: over 1 is out of reach.
 */
static float spent_range(const Lamp *lamp, Circle area) {
    return lamp->is_sun ? -1
                        : (vec2_distance(vec3_plan(lamp->position), area.center) - area.radius) /
                              lamp->range;
}

/* The lamps that matter most to an area, by insertion into a short sorted list. */
static int choose_lamps(const Bake *bake, const Bench *bench, Circle area,
                        int chosen[MOST_LAMPS_ON_A_PATCH + 1]) {
    float spent[MOST_LAMPS_ON_A_PATCH + 1];
    int count = 0;
    for (int index = 0; index < bench->nearby_count; index++) {
        float candidate = spent_range(&bake->lamps[bench->nearby[index]], area);
        if (candidate >= 1) continue;
        int slot = count;
        for (; slot > 0 && spent[slot - 1] > candidate; slot--)
            spent[slot] = spent[slot - 1], chosen[slot] = chosen[slot - 1];
        spent[slot] = candidate, chosen[slot] = bench->nearby[index];
        count = min_int(count + 1, MOST_LAMPS_ON_A_PATCH);
    }
    return count;
}

static void light_surface(const Bake *bake, Bench *bench, const int *lamps, int lamp_count) {
    const Surface *surface = &bench->surface;
    for (int index = 0; index < surface->columns * surface->rows; index++) {
        const Sample *sample = &surface->samples[index];
        bench->light[index] = color_scale(ambient_light(&bake->ambient, sample), sample->openness);
    }
    for (int index = 0; index < lamp_count; index++) add_lamp(bake, bench, lamps[index]);
    for (int down = 0, index = 0; down < surface->rows; down++)
        for (int across = 0; across < surface->columns; across++, index++)
            *image_at(bake->lightmap->samples, surface->s + across, surface->t + down) =
                pack_sample(surface, &surface->samples[index], bench->light[index]);
}

static void light_cell(const Bake *bake, Bench *bench, int column, int row) {
    const Level *level = bake->level;
    const Lightmap *lightmap = bake->lightmap;
    const Cell *cell = level_cell(level, column, row);
    if (cell->kind == CELL_WALL) return;
    int lamps[MOST_LAMPS_ON_A_PATCH + 1];
    int count = choose_lamps(
        bake, bench, (Circle){{(float)column + 0.5f, (float)row + 0.5f}, sqrtf(0.5f)}, lamps);
    surface_of_ground(&bench->surface, lightmap, level, column, row);
    light_surface(bake, bench, lamps, count);
    if (!cell->sky) {
        surface_of_ceiling(&bench->surface, lightmap, level, column, row);
        light_surface(bake, bench, lamps, count);
    }
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        const Patch *patch = lightmap_edge_patch(lightmap, level, cell, edge);
        if (patch->rows == 0) continue;
        surface_of_face(&bench->surface, patch, level, column, row, edge, 0);
        light_surface(bake, bench, lamps, count);
    }
    for (int side = 0; side < 2 && cell->kind == CELL_DOOR; side++) {
        Edge looking =
            (level->doors[cell->door].along_x ? EDGE_SOUTH : EDGE_EAST) + 2 * (unsigned)side;
        surface_of_face(&bench->surface, &lightmap->door_patches[2 * cell->door + side], level,
                        column, row, looking, 0.5f);
        light_surface(bake, bench, lamps, count);
    }
}

static void note_lamps_near(const Bake *bake, Bench *bench, float y, float margin) {
    bench->nearby_count = 0;
    for (int index = 0; index < bake->lamp_count; index++)
        if (fabsf(bake->lamps[index].position.y - y) < bake->lamps[index].range + margin)
            bench->nearby[bench->nearby_count++] = index;
}

static void light_row(void *context, int row, int worker) {
    const Bake *bake = context;
    note_lamps_near(bake, &bake->benches[worker], (float)row + 0.5f, 0.5f);
    for (int column = 0; column < bake->level->width; column++)
        light_cell(bake, &bake->benches[worker], column, row);
}

static void light_pillar(void *context, int index, int worker) {
    const Bake *bake = context;
    Bench *bench = &bake->benches[worker];
    Circle circle = bake->level->pillars[index].circle;
    note_lamps_near(bake, bench, circle.center.y, circle.radius);
    int lamps[MOST_LAMPS_ON_A_PATCH + 1], count = choose_lamps(bake, bench, circle, lamps);
    surface_of_pillar(&bench->surface, &bake->lightmap->pillar_patches[index], bake->level, circle);
    light_surface(bake, bench, lamps, count);
}

static void list_flickering_lamps(Bake *bake, Arena *scratch) {
    Lightmap *lightmap = bake->lightmap;
    lightmap->flickering = ARENA_NEW(&lightmap->arena, FlickeringLamp, MOST_FLICKERING);
    bake->flickering_index = ARENA_NEW(scratch, int, bake->lamp_count);
    for (int index = 0; index < bake->lamp_count; index++) {
        bool flickers =
            bake->lamps[index].flicker > 0 && lightmap->flickering_count < MOST_FLICKERING;
        bake->flickering_index[index] = flickers ? lightmap->flickering_count : -1;
        if (flickers) lightmap->flickering[lightmap->flickering_count++].lamp = bake->lamps[index];
    }
}

/* Sorts the threads' notes by lamp, now that the steady light is known. */
static void file_flicker_notes(const Bake *bake, int bench_count) {
    Lightmap *lightmap = bake->lightmap;
    int totals[MOST_FLICKERING] = {0};
    for (const Bench *bench = bake->benches; bench < bake->benches + bench_count; bench++)
        for (int index = 0; index < bench->note_count; index++) totals[bench->notes[index].lamp]++;
    for (int index = 0; index < lightmap->flickering_count; index++)
        lightmap->flickering[index].samples =
            ARENA_NEW(&lightmap->arena, FlickeringSample, totals[index]);
    for (const Bench *bench = bake->benches; bench < bake->benches + bench_count; bench++)
        for (int index = 0; index < bench->note_count; index++) {
            FlickerNote note = bench->notes[index];
            FlickeringLamp *lamp = &lightmap->flickering[note.lamp];
            note.sample.steady = lightmap->samples.pixels[note.sample.index];
            lamp->samples[lamp->sample_count++] = note.sample;
        }
}

void lightmap_bake(Lightmap *lightmap, const Level *level, Workers *workers) {
    Arena scratch = {0};
    Bake bake = {.lightmap = lightmap, .level = level, .ambient = ambient_create(level, &scratch)};
    bake.lamps = lamps_gather(level, &scratch, &bake.lamp_count);
    list_flickering_lamps(&bake, &scratch);
    int bench_count = workers_count(workers);
    bake.benches = ARENA_NEW(&scratch, Bench, bench_count);
    for (int index = 0; index < bench_count; index++)
        bake.benches[index].nearby = ARENA_NEW(&scratch, int, bake.lamp_count);

    workers_run(workers, light_row, &bake, level->height);
    workers_run(workers, light_pillar, &bake, level->pillar_count);
    file_flicker_notes(&bake, bench_count);

    for (int index = 0; index < bench_count; index++) arena_free(&bake.benches[index].arena);
    arena_free(&scratch);
}
