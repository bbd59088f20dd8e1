#include "editor/cover.h"

#include "sim/firing_line.h"
#include "sim/player_control.h"
#include "sim/senses.h"
#include "world/ground.h"

enum { REACH = (int)SENSES_SIGHT_RANGE * COVER_POINTS_PER_CELL + 1, SIDE = 2 * REACH + 1 };

/* A point of the lattice, counted from the gunner's. */
typedef struct {
    int east, south;
} Point;

struct Cover {
    Game game; /* whose arena holds the cover too */
    Actor *gunner;
    Point origin;   /* the gunner's, counted from the level's corner */
    int ring, step; /* the next to work out: which square round the gunner, and how far round it */
    uint8_t exposures[SIDE][SIDE];
};

static Point point_at(Vec2 position) {
    return (Point){floor_to_int(position.x * COVER_POINTS_PER_CELL),
                   floor_to_int(position.y * COVER_POINTS_PER_CELL)};
}

static Vec2 position_of(const Cover *cover, Point point) {
    return vec2(((float)(cover->origin.east + point.east) + 0.5f) / COVER_POINTS_PER_CELL,
                ((float)(cover->origin.south + point.south) + 0.5f) / COVER_POINTS_PER_CELL);
}

Cover *cover_new(const Level *level, int thing) {
    if (thing < 0 || thing >= level->thing_count || level->things[thing].kind != THING_GUNNER)
        return NULL;
    Game game;
    game_start(&game, level, GAME_DEFAULT_OPTIONS);
    Cover *cover = ARENA_NEW(&game.arena, Cover, 1);
    int id = 0;
    for (int index = 0; index <= thing; index++)
        id += thing_types[level->things[index].kind].role == ROLE_MACHINE;
    cover->game = game;
    cover->gunner = game_actor(&game, id);
    cover->gunner->senses.awake = true; /* so that it watches all round */
    cover->origin = point_at(vec3_plan(level->things[thing].position));
    cover->game.tick = -id; /* which is its turn to look, whatever the period */
    return cover;
}

void cover_free(Cover *cover) {
    if (!cover) return;
    Game game = cover->game;
    game_free(&game);
}

/* The rules of motion ease a body out of whatever it overlaps, so one that stays put has room. */
static bool stand_player(Game *game, Vec2 position) {
    const ThingType *body = &thing_types[THING_PLAYER];
    const Cell *cell = level_cell_at(game->level, position);
    Vec3 feet = ground_point(game->level, position);
    Mover mover = {feet, body->radius, body->height, .on_ground = true};
    player_stand(game, feet, 0);
    bodies_move(&game->bodies, ID_PLAYER, &mover, vec2(0, 0), game_surroundings(game));
    return vec2_distance(vec3_plan(mover.position), position) == 0 &&
           (cell->sky || cell->ceiling >= feet.z + body->height);
}

/* A gunner fires only at what it sees, and then only along a line that gets through. */
static Exposure exposure_at(Cover *cover, Vec2 position) {
    Game *game = &cover->game;
    if (!stand_player(game, position)) return EXPOSURE_UNKNOWN;
    senses_tick(game, cover->gunner);
    if (!cover->gunner->senses.sees) return EXPOSURE_SAFE;
    FiringLine line = firing_line_to_player(game, cover->gunner);
    if (!line.exists) return EXPOSURE_SAFE;
    return line.aim == AIM_DIRECT ? EXPOSURE_DIRECT : EXPOSURE_TANGENT;
}

/* The square that is `ring` points out has four sides of 2 * ring points each. */
static Point next_point(Cover *cover) {
    int ring = cover->ring, side_length = max_int(2 * ring, 1);
    Point point = {cover->step % side_length - ring, -ring};
    for (int turns = cover->step / side_length; turns > 0; turns--)
        point = (Point){-point.south, point.east};
    if (++cover->step >= 8 * ring) {
        cover->ring++;
        cover->step = 0;
    }
    return point;
}

bool cover_advance(Cover *cover, int points) {
    while (points > 0 && cover->ring <= REACH) {
        Point point = next_point(cover);
        Vec2 position = position_of(cover, point);
        if (level_cell_at(cover->game.level, position)->kind == CELL_WALL) continue;
        points--;
        cover->exposures[REACH + point.south][REACH + point.east] =
            (uint8_t)exposure_at(cover, position);
    }
    return cover->ring <= REACH;
}

Exposure cover_at(const Cover *cover, Vec2 position) {
    Point point = point_at(position);
    int column = REACH + point.east - cover->origin.east,
        row = REACH + point.south - cover->origin.south;
    if (column >= 0 && column < SIDE && row >= 0 && row < SIDE)
        return (Exposure)cover->exposures[row][column];
    bool is_wall = level_cell_at(cover->game.level, position)->kind == CELL_WALL;
    return is_wall ? EXPOSURE_UNKNOWN : EXPOSURE_SAFE; /* out of its sight */
}
