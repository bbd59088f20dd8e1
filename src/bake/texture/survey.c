#include "bake/texture/survey.h"

/* In spots. */
enum { NEAR_RADIUS = 2, FAR_RADIUS = 7, SHELTER_RADIUS = 8, HALO_RADIUS = 7, FLAT_DIRT_RADIUS = 4 };
enum { SHORTEST_RUN = 8, LONGEST_RUN = 95 };

enum { STREAKS = 20, DAMP_PATCHES = 7 }; /* across a tile */
static const float SHALLOW_GROOVE = 0.05f, DEEP_GROOVE = 0.9f, FAINTEST_RUN = 0.25f;
static const float FLAT_DIRT = 2; /* it gathers where it cannot run off */

/* Averages along rows and writes them out as columns, so two calls blur both ways. */
static void blur_and_transpose(const float *from, float *to, int radius) {
    for (int row = 0; row < RELIEF_SIDE; row++) {
        double sum = 0;
        for (int column = -radius - 1; column < radius; column++)
            sum += from[relief_index(column, row)];
        for (int column = 0; column < RELIEF_SIDE; column++) {
            sum += from[relief_index(column + radius, row)];
            sum -= from[relief_index(column - radius - 1, row)];
            to[column * RELIEF_SIDE + row] = (float)sum / (float)(2 * radius + 1);
        }
    }
}

static void blur(float *map, float *spare, int radius, int passes) {
    for (int pass = 0; pass < passes; pass++) {
        blur_and_transpose(map, spare, radius);
        blur_and_transpose(spare, map, radius);
    }
}

/* Carries a stain down each column, further in some than in others. It goes round twice, so that
 * what leaves the bottom of the tile arrives at the top. */
static void run_down(float *stain, int seed) {
    for (int column = 0; column < RELIEF_SIDE; column++) {
        float streak =
            smoothstep(-0.55f, 0.75f, grain_noise(relief_point(column, 0), STREAKS, 1, 3, seed));
        float keep = 1 - 1 / lerp(SHORTEST_RUN, LONGEST_RUN, streak), carried = 0;
        float pick_up = lerp(FAINTEST_RUN, 1, streak);
        for (int row = 0; row < 2 * RELIEF_SIDE; row++) {
            float *here = &stain[relief_index(column, row)];
            carried = max_float(carried * keep, *here * pick_up);
            if (row >= RELIEF_SIDE) *here = max_float(*here, carried);
        }
    }
}

static void survey_stains(Survey *survey, const Relief *relief, Finish finish) {
    for (int index = 0; index < RELIEF_SPOTS; index++) {
        Vec2 point = relief_point(index % RELIEF_SIDE, index / RELIEF_SIDE);
        float hollow =
            smoothstep(SHALLOW_GROOVE, DEEP_GROOVE, survey->near[index] - survey->height[index]);
        float damp =
            smoothstep(0, 0.7f, grain_noise(point, DAMP_PATCHES, DAMP_PATCHES, 2, finish.seed + 1));
        survey->dirt[index] = survey->shelter[index] = hollow;
        survey->rust[index] = max_float(relief->spots[index].bleed, hollow * damp);
    }
    blur(survey->shelter, survey->spare, SHELTER_RADIUS, 2);
    blur(survey->rust, survey->spare, finish.mount == MOUNT_FLAT ? 2 : 1, 1);
    if (finish.mount == MOUNT_FLAT) {
        blur(survey->dirt, survey->spare, FLAT_DIRT_RADIUS, 2);
        for (int index = 0; index < RELIEF_SPOTS; index++) survey->dirt[index] *= FLAT_DIRT;
        return;
    }
    run_down(survey->dirt, finish.seed + 2);
    run_down(survey->rust, finish.seed + 3);
}

void survey_relief(Survey *survey, const Relief *relief, Finish finish) {
    for (int index = 0; index < RELIEF_SPOTS; index++) {
        const Spot *spot = &relief->spots[index];
        survey->height[index] = survey->near[index] = survey->far[index] = spot->height;
        survey->halo[0][index] = spot->glow.red;
        survey->halo[1][index] = spot->glow.green;
        survey->halo[2][index] = spot->glow.blue;
    }
    blur(survey->near, survey->spare, NEAR_RADIUS, 1);
    blur(survey->far, survey->spare, FAR_RADIUS, 2);
    for (int channel = 0; channel < 3; channel++)
        blur(survey->halo[channel], survey->spare, HALO_RADIUS, 2);
    survey_stains(survey, relief, finish);
}
