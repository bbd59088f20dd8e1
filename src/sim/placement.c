#include "sim/placement.h"

#include "sim/doors.h"
#include "sim/player_control.h"
#include "world/door.h"
#include "world/ground.h"
#include "world/path/queue.h"

/* A player who leans on a wall just touches it, and must not be moved for that. */
#define TOUCHING 0.01f
enum { SPOTS_ACROSS_CELL = 8 };

static bool cell_blocks(const Level *level, int column, int row, Circle body) {
    const Cell *cell = level_cell(level, column, row);
    Vec2 nearest = vec2(clamp_float(body.center.x, (float)column, (float)column + 1),
                        clamp_float(body.center.y, (float)row, (float)row + 1));
    if (vec2_distance(nearest, body.center) >= body.radius) return false;
    return level_cell_pillars_overlap(level, cell, body) || cell_looks_solid(level, cell, NULL);
}

static bool has_room(const Game *game, Vec2 spot) {
    const ThingType *shape = &thing_types[THING_PLAYER];
    const Cell *cell = level_cell_at(game->level, spot);
    Circle body = {spot, shape->radius - TOUCHING};
    if (cell->kind == CELL_WALL || cell->kind == CELL_EXIT || cell->harm > 0) return false;
    if (!cell->sky && cell->ceiling < ground_height(game->level, spot) + shape->height)
        return false;
    int column = floor_to_int(spot.x), row = floor_to_int(spot.y);
    for (int index = 0; index < 3 * 3; index++)
        if (cell_blocks(game->level, column + index % 3 - 1, row + index / 3 - 1, body))
            return false;
    BodySearch search = bodies_search(&game->bodies, body);
    for (int id; bodies_next(&search, &id);)
        if (id != ID_PLAYER) return false;
    return true;
}

/* Returns a spot in the cell that has room and is nearer to the wish than `best`, or else that. */
static Vec2 improve_in_cell(const Game *game, Vec2 corner, Vec2 wish, Vec2 best) {
    for (int down = 0; down < SPOTS_ACROSS_CELL; down++)
        for (int across = 0; across < SPOTS_ACROSS_CELL; across++) {
            Vec2 spot =
                vec2_along(corner, vec2((float)across, (float)down), 1.0f / SPOTS_ACROSS_CELL);
            if (vec2_distance(spot, wish) < vec2_distance(best, wish) && has_room(game, spot))
                best = spot;
        }
    return best;
}

/* Looks in ever larger square rings of cells, until they lie further off than the best so far. */
static Vec2 nearest_room(const Game *game, Vec2 wish) {
    const Level *level = game->level;
    Vec2 best = vec3_plan(level->start);
    wish = vec2(clamp_float(wish.x, 0, (float)level->width),
                clamp_float(wish.y, 0, (float)level->height));
    for (int ring = 0; (float)ring - 1 < vec2_distance(best, wish); ring++)
        for (int down = -ring; down <= ring; down++) {
            int stride = down == -ring || down == ring ? 1 : 2 * ring;
            for (int across = -ring; across <= ring; across += stride) {
                int column = floor_to_int(wish.x) + across, row = floor_to_int(wish.y) + down;
                if (level_cell(level, column, row)->kind == CELL_FLOOR)
                    best = improve_in_cell(game, vec2((float)column, (float)row), wish, best);
            }
        }
    return best;
}

/* The signal that the way through a cell waits for, if any. */
static Signal signal_at(const Level *level, const Cell *cell) {
    if (cell->kind == CELL_DOOR) return level->doors[cell->door].waits;
    return cell->lift ? cell_lift(level, cell)->waits : SIGNAL_NONE;
}

static bool can_enter(const Level *level, const Cell *from, const Cell *to) {
    float top = from->lift ? lift_highest(cell_lift(level, from)) : ground_highest(from);
    float foot = to->lift ? lift_lowest(cell_lift(level, to)) : ground_lowest(to);
    return to->kind != CELL_WALL && motion_can_step(top, foot);
}

/* For each cell, the one before it on the way from the start that needs the fewest signals. It is
 * 0, a corner of the ring of walls, where there is no way. */
static const int *find_ways(const Level *level, Arena *arena) {
    int stride = level_stride(level), count = stride * (level->height + 2);
    int start = (int)(level_cell_at(level, vec3_plan(level->start)) - level->cells);
    const int sides[] = {-1, 1, -stride, stride};
    int *before = ARENA_NEW(arena, int, count);
    Queue shore = {ARENA_NEW(arena, QueueEntry, count), 0};
    queue_add(&shore, (QueueEntry){0, start});
    while (shore.count > 0) {
        QueueEntry at = queue_take_least(&shore);
        for (int side = 0; side < COUNT_OF(sides); side++) {
            int next = at.node + sides[side];
            const Cell *cell = &level->cells[next];
            if (next == start || before[next] || !can_enter(level, &level->cells[at.node], cell))
                continue;
            before[next] = at.node;
            queue_add(
                &shore,
                (QueueEntry){at.estimate + (float)(signal_at(level, cell) != SIGNAL_NONE), next});
        }
    }
    return before;
}

/* Whoever got this far has opened the gates and powered the lifts on the way. */
static void fire_signals_on_way(Game *game, const Cell *goal) {
    const Level *level = game->level;
    Arena scratch = {0};
    const int *before = find_ways(level, &scratch);
    for (int at = (int)(goal - level->cells); at != 0; at = before[at]) {
        Signal signal = signal_at(level, &level->cells[at]);
        if (!game_has_fired(game, signal)) game->signals_fired[signal] = true;
    }
    arena_free(&scratch);
}

void placement_put_player(Game *game, Stance stance) {
    Vec2 spot = has_room(game, stance.place) ? stance.place : nearest_room(game, stance.place);
    const Cell *cell = level_cell_at(game->level, spot);
    if (cell->kind == CELL_DOOR) doors_fling_open(game, cell->door);
    if (game->level->signal_count > 1) fire_signals_on_way(game, cell);
    player_stand(game, ground_point(game->level, spot), stance.facing);
    game->player.pitch = clamp_float(stance.pitch, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
}
