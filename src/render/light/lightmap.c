#include "render/light/lightmap.h"

#include "math/angle.h"
#include "world/door.h"
#include "world/ground.h"
#include "world/lift.h"

/* Small levels can afford finer shadows. The budgets bound the time and memory of large ones. */
enum {
    LEAST_DENSITY = 4,
    MOST_DENSITY = 12,
    GROUND_SAMPLE_BUDGET = 60000,
    FACE_SAMPLE_BUDGET = 12000000,
    MOST_FACE_STEPS = 48,
    MOST_PILLAR_STEPS = 64,
    LEAST_IMAGE_WIDTH = 256
};

typedef struct {
    Lightmap *lightmap;
    const Level *level;
    int patch_count, patch_capacity;
} Layout;

/* Counts of steps are even, because the baker works on every other sample first. */
static int even_steps(float wanted, int least, int most) {
    return 2 * (int)clamp_float(wanted / 2 + 0.5f, (float)least / 2, (float)most / 2);
}

static int choose_density(const Level *level) {
    int open_cells = 1;
    for (int index = 0; index < level_cell_count(level); index++)
        open_cells += level->cells[index].kind != CELL_WALL;
    int affordable = even_steps(sqrtf((float)GROUND_SAMPLE_BUDGET / (float)open_cells),
                                LEAST_DENSITY, MOST_DENSITY);
    bool is_vast = level->width * level->height > GROUND_SAMPLE_BUDGET / LEAST_DENSITY;
    return is_vast ? LEAST_DENSITY : affordable;
}

static uint32_t add_patch(Layout *layout, int columns, float bottom, float top) {
    Lightmap *lightmap = layout->lightmap;
    lightmap->patches = arena_grow(&lightmap->arena, lightmap->patches, layout->patch_count,
                                   &layout->patch_capacity, sizeof(Patch));
    lightmap->patches[layout->patch_count] =
        (Patch){.columns = columns, .bottom = bottom, .top = top};
    return (uint32_t)layout->patch_count++;
}

static bool rises_at_edge(const Cell *cell, const Cell *beyond, Edge edge) {
    static const Corner ends[EDGE_COUNT][2] = {[EDGE_EAST] = {NORTH_EAST, SOUTH_EAST},
                                               [EDGE_SOUTH] = {SOUTH_WEST, SOUTH_EAST},
                                               [EDGE_WEST] = {NORTH_WEST, SOUTH_WEST},
                                               [EDGE_NORTH] = {NORTH_WEST, NORTH_EAST}};
    const Corner *near = ends[edge], *far = ends[(edge + 2) % EDGE_COUNT];
    return beyond->corner[far[0]] > cell->corner[near[0]] ||
           beyond->corner[far[1]] > cell->corner[near[1]];
}

static void add_edge_patch(Layout *layout, int column, int row, Edge edge) {
    const Level *level = layout->level;
    Vec2 outward = edge_direction(edge);
    const Cell *cell = level_cell(level, column, row);
    const Cell *beyond = level_cell(level, column + (int)outward.x, row + (int)outward.y);
    const Lift *lift = beyond->lift == cell->lift ? NULL : cell_lift(level, beyond);
    bool is_wall = cell_looks_solid(level, beyond, NULL);
    bool has_step = is_wall || lift || rises_at_edge(cell, beyond, edge);
    bool has_lintel = is_wall || beyond->ceiling < cell->ceiling;
    float step_top = lift ? lift_highest(lift) : ground_highest(beyond);
    if (cell->kind == CELL_WALL || (!has_step && !has_lintel)) return;
    uint32_t patch = add_patch(layout, layout->lightmap->density + 1,
                               has_step ? ground_lowest(cell) : beyond->ceiling,
                               has_lintel ? cell->ceiling : step_top);
    layout->lightmap->edge_patches[(cell - level->cells) * EDGE_COUNT + edge] = patch;
}

static void add_pillar_patch(Layout *layout, Circle circle) {
    float bottom = INFINITY, top = -INFINITY;
    for (int row = floor_to_int(circle.center.y - circle.radius);
         (float)row <= circle.center.y + circle.radius; row++)
        for (int column = floor_to_int(circle.center.x - circle.radius);
             (float)column <= circle.center.x + circle.radius; column++) {
            const Cell *cell = level_cell(layout->level, column, row);
            if (cell->kind == CELL_WALL) continue;
            bottom = min_float(bottom, ground_lowest(cell));
            top = max_float(top, cell->ceiling);
        }
    int density = layout->lightmap->density;
    int steps =
        even_steps(2 * PI * circle.radius * (float)density, 3 * LEAST_DENSITY, MOST_PILLAR_STEPS);
    bool is_buried = bottom > top;
    add_patch(layout, steps + 1, is_buried ? 0 : bottom, is_buried ? 1 : top);
}

static void add_all_patches(Layout *layout) {
    const Level *level = layout->level;
    Lightmap *lightmap = layout->lightmap;
    add_patch(layout, 1, 0, 1);
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
            for (Edge edge = 0; edge < EDGE_COUNT; edge++)
                add_edge_patch(layout, column, row, edge);
    int first_door = layout->patch_count;
    for (int face = 0; face < 2 * level->door_count; face++) {
        const Cell *cell =
            level_cell(level, level->doors[face / 2].column, level->doors[face / 2].row);
        add_patch(layout, lightmap->density + 1, ground_lowest(cell), cell->ceiling);
    }
    int first_pillar = layout->patch_count;
    for (int index = 0; index < level->pillar_count; index++)
        add_pillar_patch(layout, level->pillars[index].circle);
    lightmap->door_patches = lightmap->patches + first_door;
    lightmap->pillar_patches = lightmap->patches + first_pillar;
}

/* Sets the patches side by side in rows, from t = top down. Returns the t where they end. */
static int shelve_patches(const Layout *layout, int width, int top) {
    int density = layout->lightmap->density, s = 0, shelf_height = 0;
    int most_steps =
        clamp_int(FACE_SAMPLE_BUDGET / layout->patch_count / (density + 1), 2, MOST_FACE_STEPS);
    for (int index = 1; index < layout->patch_count; index++) {
        Patch *patch = &layout->lightmap->patches[index];
        if (s + patch->columns > width) top += shelf_height, s = shelf_height = 0;
        patch->top = max_float(patch->top, patch->bottom + 0.01f);
        patch->rows = even_steps((patch->top - patch->bottom) * (float)density, 2, most_steps) + 1;
        patch->s = s, patch->t = top;
        s += patch->columns;
        shelf_height = max_int(shelf_height, patch->rows);
    }
    return top + shelf_height;
}

void lightmap_lay_out(Lightmap *lightmap, const Level *level) {
    *lightmap = (Lightmap){.density = choose_density(level)};
    lightmap->ceiling_t = level->height * (lightmap->density + 1);
    lightmap->edge_patches =
        ARENA_NEW(&lightmap->arena, uint32_t, level_cell_count(level) * EDGE_COUNT);
    Layout layout = {.lightmap = lightmap, .level = level};
    add_all_patches(&layout);
    int width = max_int(level->width * (lightmap->density + 1), LEAST_IMAGE_WIDTH);
    int height = shelve_patches(&layout, width, 2 * lightmap->ceiling_t);
    /* Blending reads one sample right of and below the last, at no weight. */
    lightmap->samples = image_create(&lightmap->arena, width + 1, height + 1);
}

void lightmap_free(Lightmap *lightmap) { arena_free(&lightmap->arena); }

uint32_t lightmap_pack(Color light) {
    return color_to_hex(color_scale(light, LIGHTMAP_FULL / 255.0f));
}

Color lightmap_unpack(uint32_t sample) {
    return color_scale(color_from_hex(sample), 255.0f / LIGHTMAP_FULL);
}

Color lightmap_ground_light(const Lightmap *lightmap, const Level *level, Vec2 point) {
    const float inside = 1e-3f;
    float density = (float)lightmap->density;
    float s = lightmap_ground_place(density, clamp_float(point.x, 0, (float)level->width - inside));
    float t =
        lightmap_ground_place(density, clamp_float(point.y, 0, (float)level->height - inside));
    const uint32_t *upper = image_at(lightmap->samples, (int)s, (int)t),
                   *lower = upper + lightmap->samples.stride;
    Vec2 share = ground_within_cell(vec2(s, t));
    return color_lerp(color_lerp(lightmap_unpack(upper[0]), lightmap_unpack(upper[1]), share.x),
                      color_lerp(lightmap_unpack(lower[0]), lightmap_unpack(lower[1]), share.x),
                      share.y);
}
