#include "sim/explored.h"

#include "math/angle.h"
#include "world/door.h"
#include "world/walk.h"

#define REACH 40.0f    /* cells */
#define NEAREST 0.05f  /* a slope is not measured over less */
#define GLIMPSE 0.5f   /* ground counts as seen if something this tall on it would show */
#define DOOR_AJAR 0.5f /* the opening from which one sees past a door */
enum { RAYS_A_TICK = 24, TICKS_A_ROUND = 16, RAYS_A_ROUND = RAYS_A_TICK * TICKS_A_ROUND };
enum { TICK_STRIDE = 7 }; /* shares no factor with a round, so each tick fills the widest gaps */

static bool is_within(int column, int row) {
    return column >= 0 && row >= 0 && column < LEVEL_MAX_SIDE && row < LEVEL_MAX_SIDE;
}

bool explored_has(const Explored *explored, int column, int row) {
    return is_within(column, row) &&
           explored->bits[row][column / CHAR_BIT] >> column % CHAR_BIT & 1;
}

void explored_mark(Explored *explored, int column, int row) {
    if (!is_within(column, row) || explored_has(explored, column, row)) return;
    explored->bits[row][column / CHAR_BIT] |= (uint8_t)(1 << column % CHAR_BIT);
    bool first = explored->count++ == 0;
    if (first || column < explored->left) explored->left = column;
    if (first || column > explored->right) explored->right = column;
    if (first || row < explored->top) explored->top = row;
    if (first || row > explored->bottom) explored->bottom = row;
}

static bool is_barred(const Game *game, const Cell *cell) {
    return cell->kind == CELL_DOOR &&
           door_slide(&game->level->doors[cell->door], game->door_openings[cell->door]) < DOOR_AJAR;
}

/* What can still be seen along a ray lies between two slopes from the eye. The ground raises the
 * lower, ceilings lower the upper, and the ray ends when they meet. */
static void look_along(Explored *explored, const Game *game, Vec3 eye, float angle) {
    Walk walk = walk_start(game->level, vec3_plan(eye), angle_direction(angle));
    float low = -INFINITY, high = INFINITY;
    for (; walk.enter < REACH && low < high; walk_step(&walk)) {
        const Cell *cell = walk.cell;
        if (cell_looks_solid(game->level, cell, game->door_openings)) return;
        float near = max_float(walk.enter, NEAREST), far = max_float(walk.leave, NEAREST);
        float near_ground = ground_height_in(cell, walk_within(&walk, walk.enter)) - eye.z;
        float far_ground = ground_height_in(cell, walk_within(&walk, walk.leave)) - eye.z;
        if (max_float((near_ground + GLIMPSE) / near, (far_ground + GLIMPSE) / far) >= low)
            explored_mark(explored, walk.column, walk.row);
        if (is_barred(game, cell)) return;
        low = max_float(low, max_float(near_ground / near, far_ground / far));
        float ceiling = cell->ceiling - eye.z;
        if (!cell->sky) high = min_float(high, min_float(ceiling / near, ceiling / far));
    }
}

void explored_observe(Explored *explored, const Game *game) {
    int step = explored->count == 0 ? 1 : TICKS_A_ROUND;
    Vec3 eye = player_eye(&game->player);
    for (int ray = game->tick % step * TICK_STRIDE % step; ray < RAYS_A_ROUND; ray += step)
        look_along(explored, game, eye, 360 * ((float)ray + 0.5f) / RAYS_A_ROUND);
}
