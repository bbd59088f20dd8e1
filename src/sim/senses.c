#include "sim/senses.h"

#include "math/angle.h"
#include "world/cast.h"
#include "world/ground.h"

enum {
    LOOK_PERIOD_TICKS = 6,
    EARSHOT = 16, /* cells, counted along rows and columns */
    EARSHOT_SIDE = 2 * EARSHOT + 1,
};
#define HALF_FIELD_OF_VIEW 80.0f /* until it wakes; then it watches all round */
#define TOUCH_RANGE 1.0f         /* it notices this much behind it too */

/* Where it looks for the player: shares of the body's radius to the side, and of its height. */
static const Vec2 body_points[] = {{0, 0.7f}, {-0.98f, 0.7f}, {0.98f, 0.7f}, {0, 0.98f}, {0, 0.2f}};

void senses_alert(Game *game, Actor *actor, Vec3 place) {
    if (!actor->senses.awake || actor->dormant)
        game_report(game, (Event){EVENT_ALERT, actor->id, actor->kind, .position = actor->muzzle,
                                  .detail = actor->dormant});
    actor->dormant = false;
    actor->senses.awake = true;
    actor->senses.last_known = place;
    actor->senses.ticks_unseen = 0;
}

static bool is_in_view(const Actor *actor, Vec2 offset) {
    float distance = vec2_length(offset);
    if (distance > SENSES_SIGHT_RANGE) return false;
    if (actor->senses.awake || distance < TOUCH_RANGE) return true;
    return fabsf(angle_difference(actor->pose.facing, angle_of(offset))) <= HALF_FIELD_OF_VIEW;
}

static bool sees_player(const Game *game, const Actor *actor) {
    const ThingType *body = &thing_types[THING_PLAYER];
    Vec3 feet = game->player.position;
    Vec2 offset = vec3_plan(vec3_subtract(feet, actor->muzzle));
    if (game->outcome != OUTCOME_PLAYING || !is_in_view(actor, offset)) return false;
    Vec2 side = vec2_right(vec2_normalize(offset));
    for (int index = 0; index < COUNT_OF(body_points); index++) {
        Vec2 plan = vec2_along(vec3_plan(feet), side, body_points[index].x * body->radius);
        Vec3 point = vec3_at(plan, feet.z + body_points[index].y * body->height);
        if (cast_is_clear(game->level, game->door_openings, actor->muzzle, point) &&
            !bodies_block_sight(&game->bodies, actor->muzzle, point))
            return true;
    }
    return false;
}

void senses_tick(Game *game, Actor *actor) {
    actor->senses.ticks_unseen = ticks_later(actor->senses.ticks_unseen);
    if (!senses_is_turn(game, actor, LOOK_PERIOD_TICKS)) return;
    actor->senses.sees = sees_player(game, actor);
    if (actor->senses.sees) senses_alert(game, actor, game->player.position);
}

/* A breadth-first flood over the square of cells that a sound could reach. */
typedef struct {
    int8_t east, south, distance;
} Ripple;

typedef struct {
    int column, row; /* of its source */
    bool reached[EARSHOT_SIDE][EARSHOT_SIDE];
    Ripple queue[EARSHOT_SIDE * EARSHOT_SIDE];
    int count;
} Flood;

static bool carries_sound(const Cell *cell) {
    if (cell->kind == CELL_WALL) return false;
    return cell->sky || cell->ceiling > ground_lowest(cell);
}

static void reach(const Game *game, Flood *flood, int east, int south, int distance) {
    bool *reached = &flood->reached[EARSHOT + south][EARSHOT + east];
    const Cell *cell = level_cell(game->level, flood->column + east, flood->row + south);
    if (*reached || !carries_sound(cell)) return;
    *reached = true;
    bool shut = distance > 0 && cell->kind == CELL_DOOR && game->door_openings[cell->door] == 0;
    if (!shut)
        flood->queue[flood->count++] = (Ripple){(int8_t)east, (int8_t)south, (int8_t)distance};
}

static void alert_cell(Game *game, int column, int row, Vec3 place) {
    const Bodies *bodies = &game->bodies;
    for (int id = bodies->first[row * bodies->width + column]; id != ID_NOBODY;
         id = bodies->list[id].next) {
        Actor *actor = game_actor(game, id);
        if (actor && !actor->dormant && !actor->senses.sees) senses_alert(game, actor, place);
    }
}

void senses_make_noise(Game *game, Vec3 place) {
    Flood flood = {.column = floor_to_int(place.x), .row = floor_to_int(place.y)};
    reach(game, &flood, 0, 0, 0);
    for (int index = 0; index < flood.count; index++) {
        Ripple at = flood.queue[index];
        alert_cell(game, flood.column + at.east, flood.row + at.south, place);
        if (at.distance == EARSHOT) continue;
        for (int step = -1; step <= 1; step += 2) {
            reach(game, &flood, at.east + step, at.south, at.distance + 1);
            reach(game, &flood, at.east, at.south + step, at.distance + 1);
        }
    }
}
