#include "world/cast.h"

#include "world/walk.h"

/* The walk's direction is the whole line, so its t is the share of the way. */
typedef struct {
    const Level *level;
    const float *door_openings;
    Walk walk;
    float start_height, climb;
} Cast;

static float height_at(const Cast *cast, float share) {
    return cast->start_height + cast->climb * share;
}

static Vec3 facing_back(Vec2 direction, bool across_x) {
    return across_x ? vec3(direction.x > 0 ? -1 : 1, 0, 0) : vec3(0, direction.y > 0 ? -1 : 1, 0);
}

static bool is_stopped_at_edge(const Cast *cast) {
    const float rounding = 1e-4f; /* so that the seam of a smooth hill is no step */
    const Walk *walk = &cast->walk;
    float height = height_at(cast, walk->enter);
    return walk->cell->kind == CELL_WALL || height > walk->cell->ceiling + rounding ||
           height < ground_height_in(walk->cell, walk_within(walk, walk->enter)) - rounding;
}

static void meet_pillars(const Cast *cast, Hit *hit) {
    const Pillar *pillar = NULL;
    float share = walk_pillar(&cast->walk, cast->level, &pillar);
    if (!pillar || share >= hit->share) return;
    Vec2 point = vec2_along(cast->walk.origin, cast->walk.direction, share);
    Vec2 outward = vec2_normalize(vec2_subtract(point, pillar->circle.center));
    *hit = (Hit){HIT_PILLAR, share, .normal = vec3_at(outward, 0),
                 .index = (int)(pillar - cast->level->pillars)};
}

static void meet_door(const Cast *cast, Hit *hit) {
    if (cast->walk.cell->kind != CELL_DOOR) return;
    int index = cast->walk.cell->door;
    const Door *door = &cast->level->doors[index];
    float along = 0, opening = door_opening(cast->door_openings, index);
    float share = walk_door(&cast->walk, door, opening, &along);
    if (share >= hit->share) return;
    *hit = (Hit){HIT_DOOR, share, .normal = facing_back(cast->walk.direction, !door->along_x),
                 .index = index};
}

static void meet_ceiling(const Cast *cast, Hit *hit) {
    const Walk *walk = &cast->walk;
    float until = min_float(walk->leave, hit->share);
    if (cast->climb <= 0 || height_at(cast, until) <= walk->cell->ceiling) return;
    float share = max_float(walk->enter, (walk->cell->ceiling - cast->start_height) / cast->climb);
    *hit = (Hit){walk->cell->sky ? HIT_SKY : HIT_CEILING, share, .normal = {0, 0, -1}};
}

static void meet_ground(const Cast *cast, Hit *hit) {
    const Walk *walk = &cast->walk;
    GroundPiece pieces[2];
    int count = walk_ground(walk, min_float(walk->leave, hit->share), pieces);
    for (int index = 0; index < count; index++) {
        GroundPiece piece = pieces[index];
        float gap = cast->start_height - piece.base, closing = piece.rise - cast->climb;
        if (closing <= 0 || gap >= closing * piece.until) continue;
        Vec2 slope = ground_triangle_slope(walk->cell, piece.north_east);
        *hit = (Hit){HIT_GROUND, max_float(walk->enter, gap / closing),
                     .normal = ground_normal_of_slope(slope)};
        return;
    }
}

/* A line that starts inside one, as when its cell is being lit, gets out. */
static bool is_stopped_by_push_wall(const Cast *cast) {
    const Walk *walk = &cast->walk;
    return walk->cell->kind == CELL_DOOR && walk->enter > 0 &&
           cell_looks_solid(cast->level, walk->cell, cast->door_openings);
}

/* Each test shortens the line for the next, so the nearest hit is the one that is left. */
static Hit meet_cell(const Cast *cast) {
    const Walk *walk = &cast->walk;
    if (is_stopped_by_push_wall(cast))
        return (Hit){HIT_DOOR, walk->enter, .normal = facing_back(walk->direction, walk->crossed_x),
                     .index = walk->cell->door};
    if (is_stopped_at_edge(cast))
        return (Hit){HIT_WALL, walk->enter,
                     .normal = facing_back(walk->direction, walk->crossed_x)};
    Hit hit = {.kind = HIT_NOTHING, .share = 1};
    meet_pillars(cast, &hit);
    meet_door(cast, &hit);
    meet_ceiling(cast, &hit);
    meet_ground(cast, &hit);
    return hit;
}

Hit cast_line(const Level *level, const float *door_openings, Vec3 from, Vec3 to) {
    Vec3 line = vec3_subtract(to, from);
    Cast cast = {level, door_openings, walk_start(level, vec3_plan(from), vec3_plan(line)), from.z,
                 line.z};
    for (;; walk_step(&cast.walk)) {
        Hit hit = meet_cell(&cast);
        if (hit.kind == HIT_NOTHING && cast.walk.leave < 1) continue;
        hit.point = vec3_along(from, line, hit.share);
        return hit;
    }
}
