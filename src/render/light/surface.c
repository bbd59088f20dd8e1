#include "render/light/surface.h"

#include "math/angle.h"
#include "world/door.h"
#include "world/ground.h"
#include "world/lift.h"

#define CLEARANCE 0.01f
#define CORNER_REACH 0.55f   /* how far from a corner its darkness spreads */
#define CORNER_DARKNESS 0.5f /* right in the corner of a tall wall */
#define TALL_ENOUGH 0.4f     /* a step of this height darkens as much as a wall */
#define DOOR_BRIGHTNESS 1.5f
#define SAME_HEIGHT 1e-3f

/* What is left of the light `distance` away from something `height` tall. */
static float openness_beside(float distance, float height) {
    float closeness = clamp_float(1 - distance / CORNER_REACH, 0, 1);
    return 1 - CORNER_DARKNESS * square(closeness) * clamp_float(height / TALL_ENOUGH, 0, 1);
}

static Vec2 place_in_cell(int across, int down, int density) {
    return vec2(clamp_float((float)across / (float)density, CLEARANCE, 1 - CLEARANCE),
                clamp_float((float)down / (float)density, CLEARANCE, 1 - CLEARANCE));
}

/* A cell with what stands round it: for each of its neighbours, how far that juts out of its
 * ground (or down from its ceiling), and the pillars close by. */
enum { MOST_NEARBY_PILLARS = 12 };
typedef struct {
    float jut[3][3]; /* by row and column, with the cell itself in the middle */
    Circle pillars[MOST_NEARBY_PILLARS];
    int pillar_count;
} Neighbourhood;

static float jut_of(const Level *level, const Cell *cell, const Cell *neighbour, Vec2 toward,
                    bool on_ceiling) {
    if (neighbour == cell) return 0;
    if (cell_looks_solid(level, neighbour, NULL)) return TALL_ENOUGH;
    if (!on_ceiling && cell->lift) return 0; /* it leaves its neighbours behind */
    if (on_ceiling) return cell->ceiling - neighbour->ceiling;
    Vec2 meeting = vec2_along(vec2(0.5f, 0.5f), toward, 0.5f);
    return ground_height_in(neighbour, vec2_subtract(meeting, toward)) -
           ground_height_in(cell, meeting);
}

static void note_pillars(Neighbourhood *around, const Level *level, const Cell *cell) {
    for (int index = 0; index < cell->pillar_count && around->pillar_count < MOST_NEARBY_PILLARS;
         index++) {
        Circle circle = level_cell_pillar(level, cell, index)->circle;
        bool known = false;
        for (int other = 0; other < around->pillar_count; other++)
            known |= vec2_distance(around->pillars[other].center, circle.center) == 0;
        if (!known) around->pillars[around->pillar_count++] = circle;
    }
}

static Neighbourhood survey(const Level *level, int column, int row, bool on_ceiling) {
    Neighbourhood around = {.pillar_count = 0};
    const Cell *cell = level_cell(level, column, row);
    for (int south = -1; south <= 1; south++)
        for (int east = -1; east <= 1; east++) {
            const Cell *neighbour = level_cell(level, column + east, row + south);
            around.jut[south + 1][east + 1] =
                jut_of(level, cell, neighbour, vec2((float)east, (float)south), on_ceiling);
            note_pillars(&around, level, neighbour);
        }
    return around;
}

static float openness_in_cell(const Neighbourhood *around, Vec2 within, Vec2 point) {
    int east = within.x < 0.5f ? 0 : 2, south = within.y < 0.5f ? 0 : 2;
    Vec2 gap = vec2(min_float(within.x, 1 - within.x), min_float(within.y, 1 - within.y));
    float sides = openness_beside(gap.x, around->jut[1][east]) *
                  openness_beside(gap.y, around->jut[south][1]);
    float openness = min_float(sides, openness_beside(vec2_length(gap), around->jut[south][east]));
    for (int index = 0; index < around->pillar_count; index++) {
        Circle pillar = around->pillars[index];
        openness *=
            openness_beside(vec2_distance(point, pillar.center) - pillar.radius, TALL_ENOUGH);
    }
    return openness;
}

/* A sample buried in a pillar would be black, and blending would spread that round its foot. */
static Vec2 clear_of_pillars(const Neighbourhood *around, Vec2 point) {
    for (int index = 0; index < around->pillar_count; index++) {
        Circle pillar = around->pillars[index];
        Vec2 outward = vec2_subtract(point, pillar.center);
        if (vec2_length(outward) < pillar.radius + CLEARANCE)
            point = vec2_along(pillar.center, vec2_normalize(outward), pillar.radius + CLEARANCE);
    }
    return point;
}

/* The mean slope of the cells that meet at a corner without a step, so that hills shade round. */
static Vec2 slope_at_corner(const Level *level, int column, int row, Corner corner) {
    float height = level_cell(level, column, row)->corner[corner];
    int x = column + (int)corner % 2, y = row + (int)corner / 2;
    Vec2 sum = {0, 0};
    float triangles = 0;
    for (int touching = 0; touching < 4; touching++) {
        const Cell *cell = level_cell(level, x - touching % 2, y - touching / 2);
        if (cell->kind == CELL_WALL || fabsf(cell->corner[touching] - height) > SAME_HEIGHT)
            continue;
        sum = vec2_add(
            sum, vec2_add(ground_triangle_slope(cell, false), ground_triangle_slope(cell, true)));
        triangles += 2;
    }
    return vec2_scale(sum, 1 / triangles);
}

/* Spreads a square patch over a cell, all but its heights and normals. */
static void spread_over_cell(Surface *surface, int density, const Neighbourhood *around, int column,
                             int row) {
    surface->columns = surface->rows = density + 1;
    surface->s = column * surface->columns, surface->t = row * surface->rows;
    Sample *sample = surface->samples;
    for (int down = 0; down <= density; down++)
        for (int across = 0; across <= density; across++, sample++) {
            Vec2 within = place_in_cell(across, down, density);
            Vec2 point = vec2_add(vec2((float)column, (float)row), within);
            sample->openness = openness_in_cell(around, within, point);
            sample->point = vec3_at(clear_of_pillars(around, point), 0);
        }
}

void surface_of_ground(Surface *surface, const Lightmap *lightmap, const Level *level, int column,
                       int row) {
    Neighbourhood around = survey(level, column, row, false);
    spread_over_cell(surface, lightmap->density, &around, column, row);
    surface->is_ground = true;
    const Lift *lift = cell_lift(level, level_cell(level, column, row));
    Vec2 slopes[4];
    for (Corner corner = 0; corner < CORNER_COUNT; corner++)
        slopes[corner] = slope_at_corner(level, column, row, corner);
    for (int index = 0; index < surface->columns * surface->rows; index++) {
        Sample *sample = &surface->samples[index];
        Vec2 within = vec2_subtract(vec3_plan(sample->point), vec2((float)column, (float)row));
        Vec2 slope =
            vec2_lerp(vec2_lerp(slopes[NORTH_WEST], slopes[NORTH_EAST], within.x),
                      vec2_lerp(slopes[SOUTH_WEST], slopes[SOUTH_EAST], within.x), within.y);
        /* Well clear, or the facets of a hill would shadow each other where the light grazes. */
        sample->point.z = ground_height(level, vec3_plan(sample->point)) + 4 * CLEARANCE;
        if (lift) sample->point.z += lift_highest(lift) - lift_lowest(lift); /* out of its shaft */
        sample->normal = ground_normal_of_slope(slope);
    }
}

void surface_of_ceiling(Surface *surface, const Lightmap *lightmap, const Level *level, int column,
                        int row) {
    Neighbourhood around = survey(level, column, row, true);
    spread_over_cell(surface, lightmap->density, &around, column, row);
    surface->is_ground = false;
    surface->t += lightmap->ceiling_t;
    for (int index = 0; index < surface->columns * surface->rows; index++) {
        surface->samples[index].point.z = level_cell(level, column, row)->ceiling - CLEARANCE;
        surface->samples[index].normal = vec3(0, 0, -1);
    }
}

static void take_patch(Surface *surface, const Patch *patch) {
    surface->s = patch->s, surface->t = patch->t;
    surface->columns = patch->columns, surface->rows = patch->rows;
    surface->is_ground = false;
}

/* One column of an upright patch. Samples under the ground are raised to it. */
static void stand_column(Surface *surface, const Patch *patch, const Level *level, int across,
                         Sample foot) {
    const Cell *cell = level_cell_at(level, vec3_plan(foot.point));
    float ground = ground_height(level, vec3_plan(foot.point));
    for (int up = 0; up < patch->rows; up++) {
        float height = lerp(patch->bottom, patch->top, (float)up / (float)(patch->rows - 1));
        Sample *sample = &surface->samples[up * patch->columns + across];
        *sample = foot;
        sample->point.z = clamp_float(height, ground + CLEARANCE, cell->ceiling - CLEARANCE);
        sample->openness *= openness_beside(sample->point.z - ground, TALL_ENOUGH * 0.8f);
        if (!cell->sky)
            sample->openness *= openness_beside(cell->ceiling - sample->point.z, TALL_ENOUGH);
    }
}

void surface_of_face(Surface *surface, const Patch *patch, const Level *level, int column, int row,
                     Edge edge, float inset) {
    take_patch(surface, patch);
    Vec2 outward = edge_direction(edge), along = vec2(fabsf(outward.y), fabsf(outward.x));
    Vec2 center = cell_center(column, row);
    Vec2 middle = vec2_along(center, outward, 0.5f - inset - CLEARANCE);
    for (int across = 0; across < patch->columns; across++) {
        float offset = place_in_cell(across, 0, patch->columns - 1).x - 0.5f;
        const Cell *beside = level_cell_at(level, vec2_along(center, along, offset < 0 ? -1 : 1));
        Sample foot = {
            .point = vec3_at(vec2_along(middle, along, offset), 0),
            .normal = vec3_at(vec2_scale(outward, -1), 0),
            .openness = openness_beside(0.5f - fabsf(offset),
                                        cell_looks_solid(level, beside, NULL) ? TALL_ENOUGH : 0)};
        stand_column(surface, patch, level, across, foot);
    }
    /* A door is hemmed in on all four sides, but it must not be lost in its recess. */
    for (int index = 0; inset > 0 && index < patch->columns * patch->rows; index++)
        surface->samples[index].openness =
            DOOR_BRIGHTNESS * sqrtf(surface->samples[index].openness);
}

void surface_of_pillar(Surface *surface, const Patch *patch, const Level *level, Circle circle) {
    take_patch(surface, patch);
    for (int across = 0; across < patch->columns; across++) {
        Vec2 outward = angle_direction(360 * (float)across / (float)(patch->columns - 1));
        Vec2 point = vec2_along(circle.center, outward, circle.radius + CLEARANCE);
        stand_column(surface, patch, level, across,
                     (Sample){vec3_at(point, 0), vec3_at(outward, 0), 1});
    }
}
